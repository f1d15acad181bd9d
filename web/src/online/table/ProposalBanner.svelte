<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { list, t } from "../../text/text.svelte";
  import Banner from "../Banner.svelte";
  import { getRoom } from "../room.svelte";

  const ICONS = { "take-back": "undo", pause: "pause", resume: "next", abandon: "flag" };

  let { proposal }: { proposal: Schemas["ProposalView"] } = $props();
  const room = getRoom();
  const nameOf = (seat: number) => room.game.seats[seat - 1].name;
  const own = $derived(proposal.seat === room.mine?.seat);
  const text = $derived.by(() => {
    const count = room.game.turns - (proposal.turns ?? 0);
    const what = t(`online-proposal-${proposal.kind}`, { count });
    const asked = t(own ? "online-you-ask" : "online-asks", { name: nameOf(proposal.seat), what });
    return room.mustVote
      ? asked
      : `${asked} ${t("online-votes-due", { names: list(proposal.waiting.map(nameOf)) })}`;
  });
</script>

<Banner name="proposal" icon={ICONS[proposal.kind]} {text}>
  {#if room.mustVote}
    <button class="button" data-do="decline" onclick={() => room.vote(false)}>{t("online-decline")}</button>
    <button class="button primary" data-do="agree" onclick={() => room.vote(true)}>
      {t("online-agree")}
    </button>
  {:else if own}
    <button class="button" data-do="withdraw" onclick={() => room.vote(false)}>{t("online-withdraw")}</button>
  {/if}
</Banner>
