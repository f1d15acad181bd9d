<!-- The four regions, each with its contenders' influence and points. -->
<script lang="ts">
  import type { Standing } from "../../api/types";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { label, signed, t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";

  /** `pace` is the milliseconds from one region's turning up to the next. */
  let { standings, pace = 0 }: { standings: Standing[]; pace?: number } = $props();
  const table = getTable();
  const shipped = $derived(standings.some(({ ranks }) => ranks.some((rank) => rank.ship_points)));
  const most = $derived(
    Math.max(1, ...standings.flatMap(({ ranks }) => ranks.map((rank) => rank.influence))),
  );
</script>

<div class={["regions", { shipped }]}>
  {#each standings as { region, ranks }, index (region)}
    <table data-standing={region} class={{ paced: pace }} style:--delay="{index * pace}ms">
      <thead style:background="var(--{region})">
        <tr>
          <th colspan="2"><h3>{label("region", region)}</h3></th><th>{t("scores-influence")}</th><th>
            {t("scores-points")}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each ranks.filter((rank) => rank.place) as { seat, place, influence, points, ship_points } (seat)}
          <tr>
            <td class="place">{place}</td>
            <th>
              <span class="who">
                {#if seat}<Crest colour={table.colour(seat)} />{:else}<Icon
                    name="foreign"
                    size="1.4em"
                  />{/if}
                <span>{seat ? table.name(seat) : t("table-foreign")}</span>
              </span>
            </th>
            <td>
              <span class="who">
                <i
                  style:width="calc({influence / most} * var(--bar, 3.6em))"
                  style:background={seat ? `var(--${table.colour(seat)})` : "#8b94a1"}
                ></i>{influence}
              </span>
            </td>
            <td class="points">
              {seat ? signed(points) : "–"}
              {#if ship_points}
                <span role="img" aria-label="{t('source-ships')} {signed(ship_points)}">
                  <Icon name="ships" colour={table.colour(seat!)} />{signed(ship_points)}
                </span>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .regions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    align-items: start;
    gap: 0.7rem;
  }
  table {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    border-spacing: 0;
    background: var(--card);
  }
  thead {
    color: #1b1613;
    font-size: 0.8em;
  }
  h3 {
    font-size: 1.4em;
  }
  th,
  td {
    padding: 0.3rem 0.45rem;
    font-weight: 600;
    text-align: start;
    white-space: nowrap;
  }
  tbody th {
    width: 100%;
    max-width: 0;
    padding-left: 0;
  }
  .place {
    color: var(--soft);
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  /* Room for the longest bar, so that the regions' columns line up. */
  td .who {
    min-width: 5.3em;
  }
  .who span {
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  i {
    flex: none;
    height: 0.6em;
    border-radius: 0.2em;
  }
  .shipped .points {
    min-width: 5.8em;
  }
  .points {
    min-width: 3.1em;
    color: var(--gain);
    font-weight: 800;
  }
  .paced tbody {
    animation: turn-up 0.4s var(--delay) backwards;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .regions {
      gap: 0.4rem;
    }
    th,
    td {
      padding: 0.15rem 0.3rem;
    }
    td .who {
      min-width: 3.7em;
      --bar: 2em;
    }
  }
  @keyframes turn-up {
    from {
      opacity: 0;
      translate: 0 0.5rem;
    }
  }
</style>
