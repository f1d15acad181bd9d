<!-- The other way to spend a turn, with what it would bring now. -->
<script lang="ts">
  import Amounts from "../../art/Amounts.svelte";
  import Icon from "../../art/Icon.svelte";
  import RewardTile from "../../art/RewardTile.svelte";
  import { amountsText } from "../../text/amounts";
  import { label, number, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";
  import { factoryName } from "../supply/factories";
  import Key from "./Key.svelte";

  const table = getTable();
  const outlook = $derived(table.scene.consolidations[table.home - 1]);
  const budget = $derived({ yen: outlook.yen, coal: outlook.coal });
  const best = $derived(Math.max(0, ...outlook.rewards.map((reward) => reward.multiplier)));

  const preview = () => [
    t("table-discards", {
      amounts: amountsText({ yen: outlook.yen_discarded, coal: outlook.coal_discarded }),
    }),
    t("table-budget", { budget: amountsText(budget) }),
    t("table-wages", { yen: outlook.wages, count: outlook.colours - outlook.unpaid }),
    outlook.points_lost > 0 && t("table-unpaid", { count: outlook.points_lost }),
    best ? t("table-reach", { multiplier: best }) : t("table-no-reach"),
    ...table.scene.position.companies[table.home - 1].factories.map(({ id }) => {
      const gain = table.set.factories.entries[id].when?.consolidate;
      return !!gain && t("table-then-gives", { factory: factoryName(id), gain: amountsText(gain) });
    }),
  ];
  const about = () => [t("about-consolidate"), ...(table.over ? [] : preview())];
</script>

<div>
  <Piece id="consolidate" class="consolidate" label={label("action", "consolidate")} {about}>
    <Icon name="consolidate" size="2.3em" />
    <span class="sums">
      <b>{label("action", "consolidate")}</b>
      {#if !table.over}<Amounts of={budget} style="plain" />
        <span>{t("table-wages-short")} {number(-outlook.wages || 0)}</span>{/if}
    </span>
    {#if best && !table.over}<RewardTile multiplier={best} />{/if}
    <Key digit={0} />
  </Piece>
</div>

<style>
  div {
    display: grid;
  }
  div :global(.consolidate) {
    gap: 0.4em;
    min-height: 3.3rem;
    padding: 0.3em 0.45em;
    border-radius: 0.5rem;
    background: var(--indigo);
    color: var(--on-indigo);
    font-size: 0.74rem;
  }
  .sums {
    display: grid;
    flex: 1;
    justify-items: start;
    gap: 0.1em;
  }
  b {
    font: 800 1.2em/1.1 var(--serif);
  }
  @media (max-width: 1099px), (max-height: 499px) {
    /* However little room there is, it stays in sight. */
    div {
      position: sticky;
      z-index: 3;
      bottom: 0.2rem;
    }
    div :global(.consolidate) {
      min-height: 3rem;
      font-size: 0.85rem;
    }
    .sums {
      display: flex;
      flex-wrap: wrap;
      gap: 0.2em 0.8em;
    }
    b {
      width: 100%;
      text-align: start;
    }
  }
</style>
