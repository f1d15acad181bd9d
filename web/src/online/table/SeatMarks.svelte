<!-- On a company's card: whether its player is here, and their time. -->
<script lang="ts">
  import type { SeatView } from "../../api/types";
  import { t } from "../../text/text.svelte";
  import { cue } from "../../ui/sound.svelte";
  import { timeLeft } from "../clocks";
  import { elapsed } from "../elapsed.svelte";
  import Presence from "../Presence.svelte";
  import { getRoom, isPerson } from "../room.svelte";

  const HURRY = 30;

  let { seat }: { seat: SeatView } = $props();
  const room = getRoom();
  const { clock, status } = $derived(room.game);
  const running = $derived(clock?.running === seat.seat);

  const spent = elapsed(room, () => running);
  const left = $derived(Math.ceil((clock?.remaining[seat.seat - 1] ?? 0) - spent()));
  // A hidden tab's timer is slowed, and may miss any one second.
  const hurried = $derived(running && seat === room.mine && left > 0 && left <= HURRY);
  $effect(() => {
    if (hurried) cue("hurry");
  });
</script>

{#if !seat.bot}<span class="presence"><Presence {seat} /></span>{/if}
{#if clock && status === "playing" && isPerson(seat)}
  <span
    class={["clock", { running, low: left <= HURRY }]}
    role="timer"
    aria-label={t("online-time-of", { name: seat.name })}
    data-clock={seat.seat}
    data-running={running || undefined}
  >
    {timeLeft(left)}
  </span>
{/if}

<style>
  .presence {
    position: absolute;
    top: 1.02rem;
    left: 0.2rem;
    display: flex;
    pointer-events: none;
  }
  .clock {
    position: absolute;
    right: 0.3rem;
    bottom: 0.17rem;
    padding: 0 0.3rem;
    border-radius: 0.3rem;
    background: var(--paper-deep);
    font-size: 0.74rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }
  .running {
    background: var(--ink);
    color: var(--paper);
  }
  .low {
    color: var(--loss);
  }
  .low.running {
    background: var(--vermilion);
    color: #fff;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .presence {
      top: 0.9rem;
      left: 0.14rem;
    }
    .clock {
      position: static;
      margin: 0 0.2rem 0.15rem;
      padding: 0;
    }
  }
</style>
