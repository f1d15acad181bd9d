<!-- The turn bar's buttons while it is not your turn. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import { inbox } from "../home/inbox.svelte";
  import { getRoom } from "../room.svelte";
  import type { Plan } from "./plan.svelte";

  let { plan }: { plan: Plan } = $props();
  const room = getRoom();
  const next = $derived(inbox.waiting.findLast(({ id }) => id !== room.game.id));
  const absent = $derived(room.mine && room.awaited.some((seat) => !seat.open && !room.isHere(seat)));
</script>

{#if plan.view}
  <button class="button" data-do="keep-plan" onclick={plan.confirm}>
    <Icon name="check" />{t(plan.steps.length ? "online-plan-keep" : "ui-close")}
  </button>
{:else}
  {#if next}
    <a class="button" data-do="next-game" href="/games/{next.id}" aria-label={t("online-next-game")}>
      <Icon name="skip" /><span class={{ spare: absent }}>{t("online-next-game")}</span>
    </a>
  {/if}
  {#if absent}
    <button class="button" data-do="remind" aria-label={t("online-remind")} onclick={room.remind}>
      <Icon name="bell" /><span class="spare">{t("online-remind")}</span>
    </button>
  {/if}
  {#if plan.possible}
    <button class="button" data-do="plan" onclick={plan.open}>
      <Icon name="pencil" />{t(plan.steps.length ? "online-plan-see" : "online-plan")}
    </button>
  {:else if !room.mine}
    <span class="watching" data-watching><Icon name="eye" />{t("online-watching")}</span>
  {/if}
{/if}

<style>
  .watching {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0 0.4rem;
    color: var(--soft);
    font-weight: 600;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .button {
      min-width: 2.75rem;
      min-height: 2.75rem;
      padding: 0 0.7em;
    }
    .spare {
      display: none;
    }
  }
</style>
