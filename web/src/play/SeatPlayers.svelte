<!-- Who plays each seat: a person, or a bot of some level. -->
<script lang="ts">
  import { server } from "../api/status.svelte";
  import type { SeatView } from "../api/types";
  import Crest from "../art/Crest.svelte";
  import { localSeats } from "../text/names";
  import { t } from "../text/text.svelte";
  import { levelName } from "./starting";

  /** A person's entry in `bots` is empty. */
  let { seats, bots = $bindable() }: { seats: SeatView[]; bots: string[] } = $props();
  const levels = $derived([
    ...new Set([...(server.status?.bots ?? []), ...seats.flatMap(({ bot }) => bot ?? [])]),
  ]);
</script>

{#each localSeats(seats) as { seat, name, colour }, index (seat)}
  <label>
    <Crest {colour} size="1.7rem" /><b>{name}</b>
    <select data-seat={seat} aria-label={t("seats-player", { name })} bind:value={bots[index]}>
      <option value="">{t("new-person")}</option>
      {#each levels as bot (bot)}<option value={bot}>{t("new-bot", { level: levelName(bot) })}</option>{/each}
    </select>
  </label>
{/each}

<style>
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
