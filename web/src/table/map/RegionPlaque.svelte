<!-- A region's bonus, its standing with what that would score, and its trains and ships. -->
<script lang="ts">
  import type { Rank, Region } from "../../api/types";
  import Amounts from "../../art/Amounts.svelte";
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { amountsText } from "../../text/amounts";
  import { label, signed, t } from "../../text/text.svelte";
  import Piece from "../Piece.svelte";
  import PrintedName from "../PrintedName.svelte";
  import StandIn from "../StandIn.svelte";
  import { getTable } from "../state.svelte";

  let { region }: { region: Region } = $props();
  const table = getTable();
  const ranks = $derived(
    table.scene.standings.find((each) => each.region === region)!.ranks.filter((rank) => rank.place),
  );
  const built = $derived(
    (["trains", "ships"] as const).flatMap((kind) =>
      table.position.companies.flatMap(({ seat, [kind]: counts }) =>
        Array.from({ length: counts[region] ?? 0 }, () => ({ kind, seat })),
      ),
    ),
  );
  const scoringAhead = $derived(table.position.scorings < table.set.scoring.points.length);
  const spaces = $derived(table.position.transport_spaces);

  const line = ({ seat, place, influence, points, ship_points }: Rank) =>
    seat
      ? t(scoringAhead ? "table-standing-line" : "board-standing-line", {
          place: place!,
          name: table.name(seat),
          influence,
          points: points + ship_points,
        })
      : t("table-standing-foreign", { place: place!, influence });
  const about = () => [
    t("table-region-bonus", { bonus: amountsText(table.set.regions[region].bonus) }),
    t(scoringAhead ? "table-standing-about" : "board-standing-over"),
    ...ranks.map(line),
    t("table-region-transport", { count: built.length, limit: spaces }),
    ...table.position.companies.map(({ seat, ...company }) => {
      const [trains, ships] = [company.trains[region] ?? 0, company.ships[region] ?? 0];
      return trains + ships > 0 && t("table-region-built", { name: table.name(seat), trains, ships });
    }),
  ];
</script>

<div class="region" style:--tint="var(--{region})">
  <Piece
    id="region:{region}"
    class="plaque"
    label={label("region", region)}
    {about}
    origin={table.set.regions.source}
  >
    <span class="head">
      <b><PrintedName room={9} name={label("region", region)} /></b>
      <Amounts of={table.set.regions[region].bonus} />
      <StandIn origin={table.set.regions.source} />
    </span>
    <span class="ranks">
      {#each ranks as { seat, place, influence, points, ship_points } (seat)}
        <span class="rank">
          <span>
            {#if seat}<Crest colour={table.colour(seat)} size="1.1em" />{:else}<Icon
                name="foreign"
                size="1.15em"
              />{/if}{influence}
          </span>
          {#if seat && scoringAhead}
            <small data-promise>{signed(points + ship_points)}</small>
          {:else}
            <small class="plain">
              {seat ? t("scores-place", { place: place! }) : t("table-foreign-short")}
            </small>
          {/if}
        </span>
      {/each}
    </span>
    <span class="docks">
      {#each { length: spaces }, index}
        <span class={{ empty: !built[index] }}>
          {#if built[index]}<Icon
              name={built[index].kind}
              colour={table.colour(built[index].seat)}
              size="1.65em"
            />{/if}
        </span>
      {/each}
    </span>
  </Piece>
</div>

<style>
  .region {
    height: 100%;
    border-radius: 0.6em;
    box-shadow:
      0 0 0 1px var(--outline),
      0 0.2em 0.4em #0a1830aa;
  }
  .region :global(.plaque) {
    flex-direction: column;
    align-items: stretch;
    justify-content: space-between;
    width: 100%;
    height: 100%;
    border-radius: 0.6em;
    background: var(--paper);
  }
  .region :global(.piece.plaque[data-lit]) {
    box-shadow:
      0 0 0 0.12rem #fff,
      0 0 0 0.32rem var(--lit),
      0 0 1rem 0.4rem var(--glow);
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.2em;
    height: 1.55em;
    padding: 0 0.45em;
    border-radius: 0.6em 0.6em 0 0;
    background: var(--tint);
    color: #1b1613;
  }
  b {
    display: flex;
    min-width: 0;
    margin-right: auto;
    font: 800 1.12em/1.3 var(--serif);
    text-align: start;
  }
  .ranks,
  .docks {
    display: flex;
    justify-content: center;
    padding: 0 0.2em;
  }
  .rank {
    display: grid;
    flex: 0 1 3.2em;
    justify-items: center;
    font-weight: 800;
    line-height: 1;
  }
  .rank + .rank {
    border-left: 1px solid var(--line);
  }
  .rank > span {
    display: flex;
    align-items: center;
    gap: 0.08em;
  }
  small {
    color: var(--loss);
    font-size: max(0.9em, 8px);
    font-weight: 700;
  }
  .plain {
    color: var(--soft);
    font-size: max(0.78em, 8px);
    font-weight: 500;
  }
  .docks {
    padding-bottom: 0.1em;
    border-radius: 0 0 0.6em 0.6em;
  }
  :global([data-theme="dark"]) .docks {
    background: #b4b2a6;
    --paper-deep: #a3a196;
    --line: #86847b;
  }
  .docks > span {
    display: grid;
    flex: 0 1 1.75em;
    place-content: center;
    min-width: 0;
    height: 1.55em;
  }
  .empty::before {
    content: "";
    width: 1.25em;
    height: 0.8em;
    border-radius: 0.25em;
    background: var(--paper-deep);
    box-shadow: inset 0 0 0 1px var(--line);
  }
</style>
