<script lang="ts">
  import type { Pile } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { cap, t } from "../../text/text.svelte";
  import Caption from "../Caption.svelte";
  import { rewardText } from "../log/sentences";
  import Piece from "../Piece.svelte";
  import { getTable } from "../state.svelte";

  const table = getTable();
  const ROWS = { yen: 1, coal: 2, blueprints: 3 };
  const area = ({ multiplier, bonus }: Pile) => (bonus ? `${ROWS[bonus]} / ${multiplier}` : "1 / 1");
</script>

<section class="board" aria-label={t("table-rewards")}>
  <Caption text={t("table-rewards")} origin={table.set.rewards.source} />
  <div class="piles">
    {#each table.position.rewards as pile (`${pile.multiplier} ${pile.bonus}`)}
      <div style:grid-area={area(pile)} class={{ gone: !pile.count, stack: pile.count > 1 }}>
        <Piece
          id="reward:{pile.multiplier}:{pile.bonus ?? 'extra'}"
          class="pile"
          label={cap(rewardText(pile, table.set))}
          about={() => [t("table-reward-about", { count: pile.count })]}
          origin={table.set.rewards.source}
        >
          {#if pile.count}
            ×{pile.multiplier}
            {#if pile.bonus}<Icon name={pile.bonus} size="1.2em" />{/if}
          {/if}
        </Piece>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 0.35rem 0.4rem 0.55rem;
  }
  .piles {
    display: grid;
    grid-template: repeat(3, 1.5rem) / 0.65fr repeat(4, minmax(0, 1fr));
    gap: 0.35rem 0.25rem;
    margin-top: 0.25rem;
    font-size: 0.74rem;
    font-weight: 800;
  }
  .piles > div {
    display: grid;
    border-radius: 0.3rem;
    box-shadow: 0 0.06rem 0 #8d6512;
  }
  .piles > .stack {
    box-shadow:
      0 0.06rem 0 #8d6512,
      0.06rem 0.17rem 0 #e4bb4f,
      0.06rem 0.23rem 0 #8d6512;
  }
  .piles :global(.pile) {
    gap: 0.1em;
    border: 1px solid #a97f22;
    border-radius: 0.3rem;
    background: #f6dd94;
    color: #3a2705;
  }
  .piles :global(.pile[data-refused]) {
    filter: grayscale(0.9);
  }
  .piles > .gone {
    box-shadow: none;
  }
  .gone :global(.pile) {
    border: 1px dashed var(--line);
    background: none;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .piles {
      grid-template-rows: repeat(3, 2.5rem);
      gap: 0.5rem;
      font-size: 1.05rem;
    }
  }
</style>
