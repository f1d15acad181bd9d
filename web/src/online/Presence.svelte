<!-- A full dot for somebody who is here, a ring for somebody who is away, a robot for a stand-in. -->
<script lang="ts">
  import type { SeatView } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";
  import { getRoom } from "./room.svelte";

  let { seat, worded = false }: { seat: SeatView; worded?: boolean } = $props();
  const room = getRoom();
  const standIn = $derived(seat.stand_in === "away" ? "stood-in" : seat.stand_in);
  const state = $derived(standIn ?? (seat.open ? "invited" : room.isHere(seat) ? "here" : "away"));
  const words = $derived(t(`online-seat-${state}`));
</script>

<span class="presence" data-presence={state} data-of={seat.seat} title={words}>
  <span class={seat.stand_in ? "robot" : "dot"}>
    {#if seat.stand_in}<Icon name="bot" size="0.8rem" />{/if}
  </span>
  <span class={{ unseen: !worded }}>{words}</span>
</span>

<style>
  .presence {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
  }
  .dot,
  .robot {
    display: flex;
    flex: none;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 0 0.1rem var(--paper);
  }
  .dot {
    width: 0.55rem;
    height: 0.55rem;
    border: 0.11rem solid var(--soft);
  }
  [data-presence="here"] .dot {
    border: 0;
    background: #2fa33a;
  }
</style>
