<!-- Setting up a real table, a tick at a time. -->
<script lang="ts">
  import { RULES } from "../api/rules";
  import type { ComponentSet } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import Warming from "../ui/Warming.svelte";
  import { recall, remember } from "../ui/stored";
  import { t } from "../text/text.svelte";
  import Choice from "../ui/Choice.svelte";
  import Legend from "./Legend.svelte";
  import { marked, numbersOf } from "./numbers";
  import Prose from "./Prose.svelte";
  import { tableCounts } from "./loading.svelte";

  let { set }: { set: ComponentSet } = $props();
  const GROUPS = {
    table: {
      cities: "regions",
      factories: "factories",
      rewards: "reward",
      bag: "bag",
      workers: "worker-red",
      supply: "yen",
    },
    player: { stock: "coal", pieces: "trains", tracks: "knowledge", order: "points" },
    remember: { limits: "market" },
  };
  const PLAYERS = RULES.players;
  const counts = tableCounts();
  let players = $state(PLAYERS.find((count) => count === recall("players")) ?? 4);
  let ticked = $state<string[]>([]);
  const count = $derived(counts.all.find((each) => each.players === players));
  const numbers = $derived(
    count && {
      ...numbersOf(set),
      players,
      workers: count.workers_of_a_colour,
      slots: set.slots.actions.length,
      slotSize: count.slot_size,
      rows: count.rows,
      rowSize: count.row_size,
      removed: count.rewards_removed,
      cityLimit: count.city_tiles,
      trains: count.trains,
      ships: count.ships,
      points: marked(set.start, set.start.points.slice(0, players)),
      spaces: marked(set.transport, set.transport.spaces[PLAYERS.indexOf(players)]),
    },
  );

  function seat(count: number) {
    [players, ticked] = [count, []];
    remember("players", count);
  }
</script>

<div class="unprinted choices">
  <Choice
    name="players"
    legend={t("new-players")}
    options={PLAYERS}
    value={players}
    label={(count) => t("new-count", { count })}
    onchange={seat}
  />
  <button class="button primary" data-do="print" onclick={() => print()}>{t("rules-print")}</button>
</div>

{#if numbers}
  <div class="board" data-checklist>
    <h2>{t("setup-title", { players })}</h2>
    {#each Object.entries(GROUPS) as [group, items] (group)}
      <h3>{t(`setup-group-${group}`)}</h3>
      {#each Object.entries(items) as [item, icon] (item)}
        <label data-item={item}>
          <input type="checkbox" value={item} bind:group={ticked} />
          <Icon name={icon} size="2rem" colour="pine" />
          <span><Prose text={t(`setup-${item}`, numbers)} /></span>
        </label>
      {/each}
    {/each}
    <Legend {set} />
  </div>
{:else}
  <Warming />
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 1rem;
  }
  button {
    min-height: 2.8rem;
  }
  .board {
    display: grid;
    gap: 0.5rem;
    padding: 1rem;
  }
  h3 {
    margin-top: 0.5rem;
    border-bottom: 0.13rem solid var(--vermilion);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.75rem;
    line-height: 1.45;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
  }
  label:has(:checked) span {
    color: var(--soft);
    text-decoration: line-through;
  }
  @media print {
    .board {
      border: 0;
      box-shadow: none;
    }
  }
</style>
