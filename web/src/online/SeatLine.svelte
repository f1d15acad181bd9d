<!-- A seat in a list: who has it and whether they are here, then what can be done with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { SeatView } from "../api/types";
  import Crest from "../art/Crest.svelte";
  import { levelName } from "../play/starting";
  import { t } from "../text/text.svelte";
  import Presence from "./Presence.svelte";
  import { getRoom } from "./room.svelte";

  let { seat, children }: { seat: SeatView; children: Snippet } = $props();
  const room = getRoom();
  const empty = $derived(!seat.name);
</script>

<li data-seat={seat.seat} class={{ empty }}>
  <span class="crest"><Crest colour={seat.colour} size="2.2rem" /></span>
  <div class="who">
    <b>{seat.name || t("online-open-seat")}</b>
    <small>
      {#if seat.bot}{t("new-bot", { level: levelName(seat.bot) })}{:else if !empty}<Presence
          {seat}
          worded
        />{/if}
      {#if seat.host}<span class="tag">{t("online-host")}</span>{/if}
      {#if seat === room.mine}<span class="tag">{t("table-you")}</span>{/if}
    </small>
  </div>
  <div class="controls">{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
    min-height: 3.4rem;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--line);
  }
  .who {
    display: grid;
    flex: 1 1 6rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .empty b {
    color: var(--soft);
    font-weight: 450;
  }
  .empty .crest {
    opacity: 0.35;
  }
  small {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.35rem;
    color: var(--soft);
    font-size: 0.78rem;
  }
  .tag {
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--paper-deep);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--ink);
    font-weight: 650;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.3rem;
    margin-left: auto;
    font-size: 0.86rem;
  }
  .controls :global(.button) {
    padding: 0 0.7em;
  }
</style>
