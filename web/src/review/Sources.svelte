<!-- Where each seat's points came from, against what master averages. -->
<script lang="ts">
  import Crest from "../art/Crest.svelte";
  import { sourcesOf } from "../table/scores/rows";
  import { label, number, t } from "../text/text.svelte";
  import type { GameReview } from "./review.svelte";
  import { whole, wholeSigned } from "./figures";

  let { analysis }: { analysis: GameReview } = $props();
  const { seats, scene, status } = $derived(analysis.game!);
  const master = $derived(analysis.course!.master);
  const rows = $derived(
    sourcesOf(scene.scores)
      .map((source) => ({
        name: label("source", source),
        points: scene.scores.map((score) => score.sources[source] ?? 0),
        usual: Math.round(master?.sources[source] ?? 0),
      }))
      .filter(({ points, usual }) => usual || points.some(Boolean)),
  );
  const total = $derived({
    name: t("scores-total"),
    points: scene.scores.map((score) => score.total),
    usual: Math.round(Object.values(master?.sources ?? {}).reduce((sum, points) => sum + points, 0)),
  });
</script>

{#snippet row({ name, points, usual }: (typeof rows)[number])}
  <tr>
    <th scope="row">{name}</th>
    {#each points as own, index (index)}
      <td>
        {number(own)}
        {#if master}
          <small class={{ above: own - usual >= 5, below: usual - own >= 5 }}>
            {own === usual ? "" : wholeSigned(own - usual)}
          </small>
        {/if}
      </td>
    {/each}
    {#if master}<td class="master">{whole(usual)}</td>{/if}
  </tr>
{/snippet}

<h2>{t("review-sources")}</h2>
<table class="figures" data-sources>
  <thead>
    <tr>
      <th scope="col">{t("scores-source")}</th>
      {#each seats as { seat, name, colour } (seat)}<th scope="col">
          <Crest {colour} /><span>{name}</span>
        </th>{/each}
      {#if master}<th scope="col" class="master">{t("review-master")}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as each (each.name)}{@render row(each)}{/each}
  </tbody>
  <tfoot>{@render row(total)}</tfoot>
</table>
<p>
  {master
    ? t("review-master-about", { games: master.games, players: seats.length })
    : t(status === "finished" ? "review-no-master" : "review-not-over")}
</p>

<style>
  h2 {
    font-size: 1.25rem;
  }
  table {
    table-layout: fixed;
    font-size: 0.92rem;
  }
  thead th {
    vertical-align: bottom;
  }
  thead th:first-child {
    width: 8.4em;
    color: var(--soft);
  }
  th span {
    display: block;
    font-size: min(0.85em, 2.7vw);
    white-space: normal;
    overflow-wrap: anywhere;
  }
  small {
    display: inline-block;
    min-width: 2.4em;
    color: var(--soft);
    text-align: start;
  }
  .above {
    color: var(--gain);
    font-weight: 750;
  }
  .below {
    color: var(--loss);
    font-weight: 750;
  }
  .master {
    background: var(--paper-deep);
  }
  tfoot {
    font-weight: 800;
  }
  p {
    color: var(--soft);
    font-size: 0.82rem;
  }
  @media (max-width: 699px) {
    table {
      font-size: 0.82rem;
    }
    thead th:first-child {
      width: 7.2em;
    }
    .figures :is(th, td) {
      padding-inline: 0.1em;
    }
    small {
      display: block;
      min-height: 1lh;
      text-align: center;
    }
  }
</style>
