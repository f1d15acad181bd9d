<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { getRoom, type Handout } from "../room.svelte";
  import Address from "./Address.svelte";
  import { tablePathIn, wayOut } from "./browsers";
  import Copyable from "../../share/Copyable.svelte";

  let { handout }: { handout: Handout } = $props();
  const room = getRoom();
  const { kind, link, name = "" } = $derived(handout);
  // Another browser on this device finds the server where this one does.
  const nearby = $derived(location.origin + tablePathIn(link.url));
  const reminder = $derived(room.game.proposal ? "online-reminder-vote" : "online-reminder-turn");
</script>

{#snippet warning()}<p class="secret">{t("online-private")}</p>{/snippet}

<Dialog name={kind} title={t(`online-handout-${kind}`, { name })} onclose={() => (room.handout = null)}>
  <div class="stack">
    {#if kind === "outside"}
      {const exit = $derived(wayOut(nearby))}
      {#if exit}<a class="button primary" data-do="leave-app" href={exit}>{t("online-open-outside")}</a>{/if}
      <p>{t(exit ? "online-outside-or-paste" : "online-outside-paste")}</p>
      <Copyable text={nearby} primary={!exit} />
      {#if link.url.includes("#")}{@render warning()}{/if}
    {:else if kind === "reminder"}
      <p>{t("online-handout-reminder-about")}</p>
      <Copyable text={`${t(reminder, { name, title: room.title })}\n${link.url}`} />
      {#each room.awaited.filter(room.mayStandIn) as seat (seat.seat)}
        <button class="button" data-do="stand-in" onclick={() => ((room.handout = null), room.standIn(seat))}>
          <Icon name="bot" />{t("online-stand-in-for", { name: seat.name })}
        </button>
      {/each}
    {:else}
      <p>{t(`online-handout-${kind}-about`, { name })}</p>
      {@render warning()}
      <Address {link} />
    {/if}
  </div>
</Dialog>

<style>
  .secret {
    padding: 0.5rem 0.7rem;
    border-radius: 0.45rem;
    background: var(--caution);
    font-size: 0.86rem;
  }
</style>
