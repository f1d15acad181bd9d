<!-- One company's whole board: the reader's own, or one that they asked to see. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { getTable } from "../state.svelte";
  import Achievements from "./Achievements.svelte";
  import Contracts from "./Contracts.svelte";
  import Hand from "./Hand.svelte";
  import Plants from "./Plants.svelte";
  import Purse from "./Purse.svelte";
  import Tracks from "./Tracks.svelte";

  const table = getTable();
  const company = $derived(table.company);
  const inert = $derived(company.seat !== table.position.to_move);
</script>

<section
  class="board"
  data-company={company.seat}
  aria-label={t("table-company", { name: table.name(company.seat) })}
  style:--company="var(--{table.colour(company.seat)})"
>
  <div><Purse {company} /></div>
  <div><Tracks {company} {inert} /><Hand {company} {inert} /></div>
  <div><Plants {company} {inert} /></div>
  <div><Contracts {company} {inert} /></div>
  <div><Achievements {company} {inert} /></div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 10.2fr 16.6fr 15.8fr 14.4fr 13fr;
    min-height: 100%;
    border: 0.14rem solid var(--company);
  }
  div {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
    padding: 0.3rem 0.4rem 0.4rem;
  }
  div:first-child {
    padding: 0;
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
    div + div {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
    @container part (width > 29rem) {
      section {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      div:nth-child(even) {
        border-left: 1px solid var(--line);
      }
      div:last-child {
        grid-column: span 2;
      }
    }
  }
</style>
