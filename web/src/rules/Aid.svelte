<!-- The whole game on one sheet of A4. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { defaultOptions, optionWords, type Options } from "../api/options";
  import type { ComponentSet } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import { ACTION_ICONS } from "../table/workers/icons";
  import { label, t } from "../text/text.svelte";
  import RuleOptions from "../ui/RuleOptions.svelte";
  import FigureTable from "./FigureTable.svelte";
  import Legend from "./Legend.svelte";
  import { numbersOf } from "./numbers";
  import Prose from "./Prose.svelte";
  import { achievementsTable, levelsTable, regionsTable, scoringTable } from "./tables";

  let { set, options }: { set: ComponentSet; options?: Options } = $props();
  let chosen = $state.raw(untrack(() => options ?? defaultOptions()));
  const numbers = $derived({ ...numbersOf(set), ...optionWords(chosen) });
</script>

{#snippet block(name: string, icon: string)}
  <h3><Icon name={icon} />{t(`aid-${name}`)}</h3>
  {#each t(`aid-${name}-text`, numbers).split("\n") as text, index (index)}<p><Prose {text} /></p>{/each}
{/snippet}

<div class="unprinted choices">
  <RuleOptions bind:options={chosen} />
  <button class="button primary" data-do="print" onclick={() => print()}>{t("rules-print")}</button>
</div>

<div class="sheet board" data-aid>
  <header>
    <h2>{t("aid-title")}</h2>
    <p>{t("aid-goal")}</p>
  </header>
  <div>
    {@render block("turn", "worker-red")}
    <h3><Icon name="factories" />{t("rules-section-actions")}</h3>
    {#each set.slots.actions as actions, slot (slot)}
      <dl>
        {#each actions as action (action)}
          <dt><Icon name={ACTION_ICONS[action]} size="1.7em" colour="pine" />{label("action", action)}</dt>
          <dd><Prose text={t(`aid-${action}`, numbers)} /></dd>
        {/each}
      </dl>
    {/each}
    <FigureTable figures={levelsTable(set)} />
    <FigureTable figures={regionsTable(set)} />
  </div>
  <div>
    {@render block("consolidating", "consolidate")}
    {@render block("rounds", "bag")}
    {@render block("scoring", "regions")}
    <FigureTable figures={scoringTable(set)} />
    {@render block("end", "points")}
    <FigureTable figures={achievementsTable(set)} />
  </div>
  <footer>
    <Legend {set} />
    <p>{t("credits")}</p>
  </footer>
</div>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.7rem 1rem;
    font-size: 0.85rem;
  }
  .choices > :global(fieldset) {
    flex: 1 1 19rem;
  }
  .choices button {
    min-height: 2.8rem;
    font-size: 1rem;
  }
  .sheet {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.5em 1.6em;
    padding: 1em;
    font-size: 0.9rem;
    line-height: 1.36;
  }
  .sheet > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3em;
  }
  header,
  footer {
    grid-column: 1 / -1;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 1em;
  }
  h2 {
    font-size: 1.8em;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin-top: 0.3em;
    border-bottom: 0.13em solid var(--vermilion);
    font-size: 1.2em;
  }
  dl {
    display: grid;
    grid-template-columns: 7.7em minmax(0, 1fr);
    gap: 0.3em;
    padding-bottom: 0.3em;
    border-bottom: 1px solid var(--line);
  }
  dt {
    display: flex;
    align-items: center;
    align-self: start;
    gap: 0.2em;
    font-weight: 750;
  }
  .sheet :global(table) {
    margin-top: 0.3em;
  }
  .sheet :global(.figures :is(th, td)) {
    padding-block: 0.12em;
  }
  footer {
    color: var(--soft);
  }
  footer > p {
    font-size: 0.75em;
  }
  @media print {
    .sheet {
      grid-template-columns: 1fr 1fr;
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
      font-size: 9.6pt;
      print-color-adjust: exact;
    }
  }
</style>
