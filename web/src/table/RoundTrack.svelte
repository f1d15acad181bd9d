<script lang="ts">
  import type { Round } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";
  import Piece from "./Piece.svelte";
  import { getTable } from "./state.svelte";

  const table = getTable();
  const { round, rounds, scorings, takes_left, turns_left, last_turns } = $derived(table.position);
  const points = (scoring: number) => table.set.scoring.points[scoring - 1];
  const clock = $derived.by(() => {
    if (table.over) return t("table-over");
    if (table.position.draws_due) return t("table-draw-due");
    if (last_turns) return t("table-last-consolidations");
    return turns_left === null
      ? t("table-takes-left", { count: takes_left ?? 0 })
      : t("table-turns-left", { count: turns_left });
  });
  const about = ({ gold, scoring }: Round) => [
    t(gold ? "table-round-gold" : "table-round-about"),
    scoring !== null && t("table-round-scoring", { points: points(scoring).join(" / ") }),
  ];
</script>

<div class="room">
  <div class="track" role="group" aria-label={t("table-round", { round, rounds: rounds.length })}>
    <div class="rounds">
      {#each rounds as each (each.number)}
        <Piece
          id="round:{each.number}"
          class={[
            "round",
            each.gold && "gold",
            each.number < round && "past",
            each.number === round && "now",
          ]}
          label={t("table-round-name", { round: each.number })}
          about={() => about(each)}
        >
          {each.number}
        </Piece>
        {#if each.scoring}
          <Piece
            id="scoring:{each.scoring}"
            class={["scoring", each.scoring <= scorings && "past"]}
            label={t("scores-scoring", { number: each.scoring, count: table.set.scoring.points.length })}
            about={() => about(each).slice(1)}
            origin={table.set.scoring.source}
          >
            <Icon name="points" size="1.25em" /><span>{points(each.scoring).join("·")}</span>
          </Piece>
        {/if}
      {/each}
    </div>
    <Piece
      id="clock"
      class="clock"
      label={clock}
      about={() => [takes_left !== null && t("table-takes-about"), ...about(rounds[round - 1])]}
    >
      {clock}
    </Piece>
  </div>
</div>

<style>
  .track,
  .rounds {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    font-size: 0.76rem;
    font-weight: 650;
  }
  .track :global(.round) {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px solid #f8f1df77;
    border-radius: 50%;
  }
  .track :global(.gold) {
    border: 0.12rem solid var(--gold);
    color: #f3d27e;
  }
  .track :global(.past) {
    border-color: transparent;
    color: #aab4c6;
  }
  .track :global(.now) {
    background: var(--on-indigo);
    color: #1b2f4e;
    font-size: 1.2em;
    font-weight: 800;
  }
  .track :global(.gold.now) {
    background: var(--gold);
  }
  .track :global(.scoring) {
    gap: 0.2em;
    padding: 0.2rem;
    font-size: 0.92em;
  }
  .track :global(.clock) {
    margin-left: 0.6rem;
    padding: 0.3rem 0.65rem;
    border-radius: 1rem;
    background: #fff2;
    white-space: nowrap;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .room {
      flex: 1;
      container: rounds / inline-size;
    }
  }
  @container rounds (width < 36rem) {
    .track {
      flex-direction: column;
      align-items: start;
      gap: 0.1rem;
      font-size: 0.66rem;
    }
    .rounds {
      gap: 0.06rem;
    }
    .track :global(.round) {
      width: 1.15rem;
      height: 1.15rem;
    }
    .track :global(.scoring) {
      padding: 0;
    }
    .rounds span {
      display: none;
    }
    .track :global(.clock) {
      margin: 0;
      padding: 0.1rem;
      background: none;
      font-size: 0.7rem;
    }
  }
  /* With little room beside the buttons, only this round and how near its end is. */
  @container rounds (width < 13rem) {
    .track {
      flex-direction: row;
      align-items: center;
      gap: 0.35rem;
    }
    .rounds :global(.piece:not(.now)) {
      display: none;
    }
    .track :global(.now) {
      width: 1.6rem;
      height: 1.6rem;
    }
    .track :global(.clock) {
      text-align: start;
      white-space: normal;
    }
  }
</style>
