<script lang="ts">
  import type { Schemas } from "../api/types";
  import { list, t } from "../text/text.svelte";
  import Banner from "./Banner.svelte";
  import { timeLeft } from "./clocks";
  import { elapsed } from "./elapsed.svelte";
  import { getRoom } from "./room.svelte";

  const ICONS = {
    "take-back": "undo",
    pause: "pause",
    resume: "next",
    abandon: "flag",
    "stand-in": "bot",
    "take-over": "people",
  };

  let { proposal }: { proposal: Schemas["ProposalView"] } = $props();
  const room = getRoom();
  const nameOf = (seat: number) => room.game.seats[seat - 1].name;
  const own = $derived(proposal.seat === room.mine?.seat);
  const text = $derived.by(() => {
    const { kind, target, turns, waiting } = proposal;
    const what =
      target && target === room.mine?.seat
        ? t("online-proposal-stand-in-you")
        : t(`online-proposal-${kind}`, {
            count: room.game.turns - (turns ?? 0),
            name: target ? nameOf(target) : "",
          });
    const asked = t(own ? "online-you-ask" : "online-asks", { name: nameOf(proposal.seat), what });
    if (room.mustVote || !waiting.length) return asked;
    return `${asked} ${t("online-votes-due", { names: list(waiting.map(nameOf)) })}`;
  });
  const spent = elapsed(room, () => proposal.seconds !== null);
  const timer = $derived(
    proposal.seconds === null
      ? undefined
      : t("online-passes-in", { time: timeLeft(proposal.seconds - spent()) }),
  );
</script>

<Banner name="proposal" icon={ICONS[proposal.kind]} {text} {timer}>
  {#if own}
    <button class="button" data-do="withdraw" onclick={() => room.vote(false)}>{t("online-withdraw")}</button>
  {:else if room.may("vote")}
    <!-- Also after a yes, so that a proposal whose maker has gone does not block the next. -->
    <button class="button" data-do="decline" onclick={() => room.vote(false)}>{t("online-decline")}</button>
  {/if}
  {#if room.mustVote}
    <button class="button primary" data-do="agree" onclick={() => room.vote(true)}>
      {t("online-agree")}
    </button>
  {/if}
</Banner>
