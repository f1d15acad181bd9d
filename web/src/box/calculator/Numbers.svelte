<!-- The printed numbers that this stage depends on, and how sure each is. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";
  import OriginMark from "../OriginMark.svelte";
  import SetChoice from "../../play/SetChoice.svelte";
  import type { SetPicker } from "../../play/sets.svelte";
  import type { SavedSet, TableName } from "../types";
  import { getSheet } from "./sheet.svelte";

  let { picker, saved }: { picker: SetPicker; saved: SavedSet } = $props();
  const sheet = getSheet();
  const set = $derived(saved.components);
  const lines = $derived.by((): [TableName, string][] => {
    if (sheet.stage === "end") return [["achievements", t("calc-uses-achievements")]];
    const { train_influence: train, ship_points: ship } = set.transport;
    return [
      ["scoring", t("calc-uses-scoring", { points: set.scoring.points[sheet.stage - 1].join(" · ") })],
      ["transport", t("calc-uses-transport", { train, ship })],
      [
        "foreign",
        Object.keys(set.foreign.cities ?? {}).length
          ? t("calc-uses-foreign-cities")
          : t("calc-uses-foreign", { values: set.foreign.values.join(" · ") }),
      ],
    ];
  });
  const unsure = $derived(lines.find(([table]) => ["likely", "stand-in"].includes(set[table].source)));
</script>

<SetChoice {picker} />
<ul>
  {#each lines as [table, text] (table)}
    <li data-uses={table}>{text} <OriginMark origin={set[table].source} /></li>
  {/each}
</ul>
{#if unsure}<a class="thumb-sized" data-do="own-numbers" href="/box/sets/{saved.id}#{unsure[0]}">
    {t("calc-own-numbers")}
  </a>{/if}

<style>
  ul {
    display: grid;
    gap: 0.25rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }
  li,
  a {
    font-size: 0.85rem;
  }
</style>
