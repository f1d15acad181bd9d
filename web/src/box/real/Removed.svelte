<!-- The reward tiles of the box. A touch puts one back into it, or brings it out again. -->
<script lang="ts">
  import type { ComponentSet, Schemas } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import RewardTile from "../../art/RewardTile.svelte";
  import { t } from "../../text/text.svelte";

  type Tile = Schemas["RemovedReward"];
  interface Props {
    removed: Tile[];
    set: ComponentSet;
    multipliers: number[];
    removals: number;
  }
  let { removed = $bindable(), set, multipliers, removals }: Props = $props();
  const bonuses = $derived(Object.keys(set.rewards.bonus) as Tile["bonus"][]);
  const like = (tile: Tile) =>
    removed.filter(({ multiplier, bonus }) => multiplier === tile.multiplier && bonus === tile.bonus);

  function toggle(tile: Tile, gone: boolean) {
    const back = gone && like(tile)[0];
    const all = back ? removed.filter((each) => each !== back) : [...removed, tile];
    // One too many takes the place of the first.
    const same = all.filter((each) => each.multiplier === tile.multiplier).slice(-removals);
    removed = [...all.filter((each) => each.multiplier !== tile.multiplier), ...same];
  }
</script>

<section class="board">
  <h2>{t("real-removed")}</h2>
  <p>{t("real-removed-about", { count: removals })}</p>
  {#each multipliers as multiplier (multiplier)}
    <div>
      <RewardTile {multiplier} />
      {#each bonuses as bonus (bonus)}
        {#each { length: set.rewards.copies }, copy}
          {const gone = $derived(copy < like({ multiplier, bonus }).length)}
          <button
            data-reward="{multiplier}:{bonus}"
            aria-pressed={gone}
            aria-label={t("table-reward", { multiplier, bonus: t(`bonus-${bonus}`) })}
            onclick={() => toggle({ multiplier, bonus }, gone)}
          >
            <Icon name={bonus} size="1.7rem" />
            {#if gone}<span><Icon name="close" size="2.4rem" /></span>{/if}
          </button>
        {/each}
      {/each}
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.9rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  p {
    color: var(--soft);
    font-size: 0.88rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
  }
  button {
    position: relative;
    width: 2.7rem;
    height: 2.75rem;
    border: 1px solid #8d6512;
    border-radius: 0.4rem;
    background: var(--card);
  }
  [aria-pressed="true"] {
    border-style: dashed;
    background: var(--paper-deep);
  }
  span {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--loss);
  }
</style>
