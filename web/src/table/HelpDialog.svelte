<!-- How the table works, and the two printed tables: influence and scoring. -->
<script lang="ts">
  import { RULES } from "../api/rules";
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import { label, t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { rulebook } from "../ui/rulebook.svelte";
  import StandIn from "./StandIn.svelte";
  import { getTable } from "./state.svelte";
  import { goodsOf } from "./supply/factories";

  let { extra }: { extra?: Snippet } = $props();
  const table = getTable();
  const { levels, scoring } = $derived(table.set);
  const KEYS = {
    actions: ["1–9"],
    consolidate: ["0"],
    lit: ["Tab"],
    pieces: ["←", "↑", "↓", "→"],
    touch: ["Enter"],
    confirm: ["C"],
    back: ["Backspace"],
    cancel: ["Esc"],
    hint: ["H"],
    rules: ["?"],
  };

  function openRules() {
    table.dialog = null;
    rulebook.at = "";
  }
</script>

<Dialog name="help" title={t("table-help")} width="36rem" onclose={() => (table.dialog = null)}>
  <p>{t("help-turn")}</p>
  <p>{t("help-touch")}</p>
  <p>{t("help-marks")}</p>
  <h3>{t("help-influence")} <StandIn origin={levels.source} /></h3>
  <table class="figures">
    <thead>
      <tr>
        <th>{t("help-goods")}</th>{#each levels.influence[0].keys() as index (index)}<th>
            ×{index + 1}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each RULES.levels as level (level)}
        <tr>
          <th>
            {#each goodsOf(level) as good (good)}<span>
                <Icon name={good} size="1.5em" />
                {label("good", good)}
              </span>{/each}
          </th>
          {#each levels.influence[level - 1] as tile, index (index)}<td>{tile}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <h3>{t("scores-table")} <StandIn origin={scoring.source} /></h3>
  <table class="figures">
    <thead>
      <tr>
        <th>{t("scores-table-short")}</th>{#each scoring.points[0].keys() as index (index)}<th>
            {t("scores-place", { place: index + 1 })}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.position.rounds.filter((round) => round.scoring) as round (round.number)}
        <tr>
          <th>{t("scores-after-round", { round: round.number })}</th>
          {#each scoring.points[round.scoring! - 1] as points, index (index)}<td>{points}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="keys">
    <h3>{t("board-keys")}</h3>
    <dl>
      {#each Object.entries(KEYS) as [name, keys] (name)}
        <dt>
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dt>
        <dd>{t(`board-key-${name}`)}</dd>
      {/each}
    </dl>
  </div>
  {#snippet actions()}
    {@render extra?.()}
    <button class="button primary" data-do="help-rules" onclick={openRules}>{t("learn-rules")}</button>
  {/snippet}
</Dialog>

<style>
  h3 {
    margin-bottom: -0.6rem;
    font-size: 1rem;
  }
  span {
    margin-right: 0.8em;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.25rem 0.8rem;
    margin-top: 1rem;
  }
  kbd {
    margin-right: 0.2em;
    padding: 0 0.35em;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 0.3em;
    background: var(--card);
    font: inherit;
    font-size: 0.9em;
  }
  @media (any-hover: none) {
    .keys {
      display: none;
    }
  }
</style>
