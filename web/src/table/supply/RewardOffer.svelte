<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { amountsText } from "../../text/amounts";
  import { cap, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import { rewardText } from "../log/sentences";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";

  const table = getTable();
  const groups = $derived(
    [...new Set(table.position.rewards.map((pile) => pile.bonus))].map((bonus) => ({
      bonus,
      piles: table.position.rewards.filter((pile) => pile.bonus === bonus),
    })),
  );
</script>

<section class="board" aria-label={t("table-rewards")}>
  <Caption text={t("table-rewards")} note={t("board-rewards-note")} origin={table.set.rewards.source} />
  <div class="groups">
    {#each groups as { bonus, piles } (bonus)}
      <div class="group" style:--piles={piles.length}>
        <span class="bonus">
          {#if bonus}
            <Icon name={bonus} />{amountsText(table.set.rewards.bonus[bonus])}
          {:else}{t("board-reward-extra")}{/if}
        </span>
        {#each piles as pile (pile.multiplier)}
          <Piece
            id="reward:{pile.multiplier}:{bonus ?? 'extra'}"
            class={["pile", { gone: !pile.count, stack: pile.count > 1 }]}
            label={cap(rewardText(pile, table.set))}
            about={() => [t("table-reward-about", { count: pile.count })]}
            origin={table.set.rewards.source}
          >
            {#if pile.count}×{pile.multiplier}{/if}
          </Piece>
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 0.3rem 0.4rem 0.45rem;
  }
  .groups {
    display: flex;
    gap: 0.45rem;
    margin-top: 0.15rem;
  }
  .group {
    display: grid;
    flex: var(--piles) 1 0.3rem;
    grid-template: auto 1.6rem / repeat(var(--piles), minmax(0, 1fr));
    gap: 0.15rem;
    min-width: 0;
    font-size: 0.72rem;
  }
  .bonus {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    height: 0.95rem;
    font-size: 0.68rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .group :global(.pile) {
    border: 1px solid #a97f22;
    border-radius: 0.3rem;
    background: #f6dd94;
    color: #3a2705;
    font-weight: 800;
  }
  .group :global(.stack) {
    border-bottom: 0.25rem double #8d6512;
  }
  .group :global(.pile[data-refused]) {
    border-color: #9a958a;
    background: #dfdbd0;
  }
  .group :global(.piece.pile.gone) {
    border: 1px dashed var(--line);
    background: none;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .groups {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
      gap: 0.4rem 0.8rem;
    }
    .group {
      grid-template: 2.5rem / 6rem repeat(4, minmax(0, 1fr));
      gap: 0.35rem;
      font-size: 1rem;
    }
    .bonus {
      grid-column: auto;
      align-self: center;
      justify-content: start;
      font-size: 0.76rem;
    }
  }
</style>
