<!-- The score calculator. The reader copies the board, and the server's engine scores it. -->
<script lang="ts">
  import { api, ask, Refused, report } from "../../api/client";
  import { REGIONS } from "../../api/types";
  import Page from "../../ui/Page.svelte";
  import Warming from "../../ui/Warming.svelte";
  import { t, useNames, type Message } from "../../text/text.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { SetPicker } from "../../play/sets.svelte";
  import type { Bounds } from "../types";
  import EndCard from "./EndCard.svelte";
  import Numbers from "./Numbers.svelte";
  import Players from "./Players.svelte";
  import RegionCard from "./RegionCard.svelte";
  import { setSheet, Sheet, STAGES } from "./sheet.svelte";
  import Totals from "./Totals.svelte";
  import Track from "./Track.svelte";

  const sheet = setSheet(new Sheet());
  const picker = new SetPicker();
  useNames(() => picker.chosen?.components);
  let bounds = $state.raw<Bounds | null>(null);
  let problem = $state.raw<Message | null>(null);
  let busy = $state(true);
  let asked = 0;

  void ask(api.GET("/api/calculator")).then((answer) => (bounds = answer), report);

  async function calculate() {
    if (!picker.chosen) return;
    const [body, turn] = [sheet.request(picker.chosen.id), ++asked];
    busy = true;
    let [result, said]: [Sheet["result"], Message | null] = [null, body ? null : { key: "calc-unreadable" }];
    try {
      if (body) result = await ask(api.POST("/api/calculator", { body }));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      said = error.code === "no-answer" ? { key: "calc-no-answer" } : error.said;
    }
    if (turn !== asked) return;
    [problem, busy] = [said, false];
    sheet.settle(result);
  }

  $effect(() => sheet.keep());
  $effect(() => void calculate());
</script>

<Page title={t("box-way-calculator")}>
  <Warming />
  {#if bounds && picker.chosen}
    {const set = $derived(picker.chosen.components)}
    <div class="cards">
      <section class="board">
        <Choice
          name="stage"
          legend={t("box-way-calculator")}
          options={STAGES}
          value={sheet.stage}
          label={(stage) => (stage === "end" ? t("calc-end") : t("calc-stage", { number: stage }))}
          onchange={(stage) => sheet.goTo(stage)}
        />
        <p>{t(sheet.stage === "end" ? "calc-end-about" : "calc-about")}</p>
        <Players {set} />
      </section>
      <section class="board"><Numbers {picker} saved={picker.chosen} /></section>
      {#if sheet.stage === "end"}
        {#each sheet.players.keys() as index (index)}<EndCard seat={index + 1} {set} {bounds} />{/each}
      {:else}
        {#each REGIONS as region (region)}<RegionCard {region} {set} fleet={bounds.fleet} />{/each}
        <Track />
      {/if}
    </div>
    <Totals {problem} {busy} onretry={calculate} />
  {/if}
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 0.7rem;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
    padding: 0.7rem;
  }
  p {
    color: var(--soft);
    font-size: 0.85rem;
  }
</style>
