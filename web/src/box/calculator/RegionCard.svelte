<!-- One region: its two cities, everybody's trains and ships, and what they score. -->
<script lang="ts">
  import type { ComponentSet, Region } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import InfluenceTile from "../../art/InfluenceTile.svelte";
  import { label, signed, t } from "../../text/text.svelte";
  import { foreignOf } from "../../table/foreign";
  import CityFace from "../CityFace.svelte";
  import OriginMark from "../OriginMark.svelte";
  import type { City } from "../types";
  import { getSheet } from "./sheet.svelte";
  import Stepper from "./Stepper.svelte";
  import TileDialog from "./TileDialog.svelte";

  let { region, set, fleet }: { region: Region; set: ComponentSet; fleet: number } = $props();
  const sheet = getSheet();
  const KINDS = ["trains", "ships"] as const;
  let open = $state<{ city: City; space: number } | null>(null);
  const ranks = $derived(sheet.result?.standings.find((each) => each.region === region)?.ranks ?? []);
  const rankOf = (seat: number | null) => ranks.find((rank) => rank.seat === seat);
  const sum = (built: object) => Object.values(built).reduce((a, b) => a + b, 0);
  const spaceName = (city: City, space: number) =>
    t("calc-space", { city: label("city", city), value: foreignOf(set, city)[space] });
</script>

{#snippet standing(seat: number | null)}
  {const rank = $derived(rankOf(seat))}
  <td data-influence>
    {#if rank?.place}
      {const tied = $derived(ranks.filter((other) => other.place === rank.place).length > 1)}
      <b>{rank.influence}</b><small>{t(tied ? "calc-tied" : "calc-place", { place: rank.place })}</small>
    {:else}–{/if}
  </td>
  <td class={{ gain: seat }} data-points>
    {#if seat && rank?.place}
      <b>{signed(rank.points)}</b>
      {#if rank.ship_points}
        <small role="img" aria-label="{t('source-ships')} {signed(rank.ship_points)}">
          <Icon name="ships" colour={sheet.colour(seat)} />{signed(rank.ship_points)}
        </small>
      {/if}
    {:else if rank?.points}
      <s>{rank.points}</s><small>{t("calc-lost")}</small>
    {/if}
  </td>
{/snippet}

<section class="board" data-region={region}>
  <h2 style:background="var(--{region})">
    {label("region", region)}<OriginMark origin={set.scoring.source} brief />
  </h2>
  <div class="cities">
    {#each set.regions[region].cities as city (city)}
      <CityFace
        title={label("city", city)}
        colour={region}
        foreign={foreignOf(set, city).map((value, space) => (sheet.tileOn(city, space) ? null : value))}
      >
        {#snippet space(space)}
          {const placed = $derived(sheet.tileOn(city, space))}
          <button
            data-space="{city}:{space}"
            aria-label={spaceName(city, space) +
              (placed ? `: ${sheet.name(placed.seat)} ${placed.tile}` : "")}
            onclick={() => (open = { city, space })}
          >
            {#if placed}
              <InfluenceTile colour={sheet.colour(placed.seat)} value={placed.tile} />
            {:else}
              <Icon name="plus" size="1.1rem" />
            {/if}
          </button>
        {/snippet}
      </CityFace>
    {/each}
  </div>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each KINDS as kind (kind)}
          <th><Icon name={kind} colour="vermilion" size="1.3rem" /> {label("action", kind)}</th>
        {/each}
        <th>{t("scores-influence")}</th>
        <th>{t("scores-points")}</th>
      </tr>
    </thead>
    <tbody>
      {#each sheet.players as player, index (index)}
        {const seat = $derived(index + 1)}
        <tr data-seat={seat}>
          <th scope="row">
            <Crest colour={sheet.colour(seat)} size="1.3rem" /><small>{sheet.name(seat)}</small>
          </th>
          {#each KINDS as kind (kind)}
            {const value = $derived(player[kind][region] ?? 0)}
            <td>
              <Stepper
                name={kind}
                label="{sheet.name(seat)}: {label('region', region)} {t(`action-${kind}`)}"
                {value}
                most={value + fleet - sum(player[kind])}
                onchange={(count) => sheet.build(player, kind, region, count)}
              />
            </td>
          {/each}
          {@render standing(seat)}
        </tr>
      {/each}
      <tr data-seat="foreign">
        <th scope="row" colspan="3" class="foreign">
          <Icon name="foreign" size="1.5rem" />
          {t("table-foreign")}
        </th>
        {@render standing(null)}
      </tr>
    </tbody>
  </table>
</section>

{#if open}
  <TileDialog
    {...open}
    title={spaceName(open.city, open.space)}
    tiles={set.influence.tiles}
    onclose={() => (open = null)}
  />
{/if}

<style>
  h2 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.35rem 0.7rem;
    border-radius: 0.5rem 0.5rem 0 0;
    color: #1b1613;
    font-size: 1.15rem;
  }
  .cities {
    display: flex;
    justify-content: space-evenly;
    padding: 0.6rem 0 0.4rem;
  }
  .cities button {
    color: #9a8a6a;
    font-size: 1.7rem;
  }
  table {
    width: calc(100% - 0.6rem);
    margin: 0 0.3rem 0.4rem;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    height: 2.8rem;
    padding: 0 0.1rem;
    text-align: center;
    white-space: nowrap;
  }
  thead :is(th, td) {
    height: auto;
    padding: 0 0.2rem;
    color: var(--soft);
    font-size: 0.7rem;
  }
  tbody th {
    width: 100%;
    max-width: 0;
    font-weight: 600;
  }
  .foreign {
    padding-left: 0.6rem;
    font-size: 0.85rem;
    text-align: start;
  }
  [data-influence],
  [data-points] {
    min-width: 2.8rem;
  }
  small {
    display: block;
    font-size: min(0.7rem, 2.8vw);
    line-height: 1.2;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .gain {
    color: var(--gain);
    font-weight: 750;
  }
</style>
