<!-- The ways onto the analysis board, and your studies. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import { chosenFile } from "../api/files";
  import { RULES } from "../api/rules";
  import type { Schemas } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import Confirm from "../box/Confirm.svelte";
  import { preferredSet } from "../play/sets.svelte";
  import StudyNav from "../review/StudyNav.svelte";
  import { date, t } from "../text/text.svelte";
  import Page from "../ui/Page.svelte";
  import { command } from "../ui/presses.svelte";
  import { recall, remember } from "../ui/stored";
  import { openBoard, treeOf } from "../review/to-board";
  import { inStudy } from "./saving.svelte";
  import "../ui/lists.css";

  let studies = $state.raw<Schemas["StudySummary"][]>();
  let toDelete = $state.raw<Schemas["StudySummary"]>();
  const load = () => ask(api.GET("/api/studies")).then((all) => (studies = all), report);
  void load();

  const deal = command(async (players: number) => {
    const body = { players, set: (await preferredSet()).id };
    await openBoard({ tree: await ask(api.POST("/api/analysis/deal", { body })), at: 0 });
  });
  const open = command(async (file?: File) => file && openBoard({ tree: await treeOf(file), at: 0 }));
  const remove = command(async (key: string) => {
    await ask(api.DELETE("/api/studies/{key}", inStudy(key)));
    remember(`study.${key}`, null);
    await load();
  });
</script>

<Page title={t("study-tab-studies")}>
  <StudyNav />
  <section class="board listing">
    <h2>{t("analysis")}</h2>
    <p class="about">{t("analysis-about")}</p>
    <div class="buttons">
      {#if recall("board")}<a class="button primary" data-do="resume-board" href="/analysis">
          {t("analysis-resume")}
        </a>{/if}
      {#each RULES.players as count (count)}
        <button class="button" data-do="deal-{count}" onclick={() => deal(count)}>
          {t("analysis-deal", { count })}
        </button>
      {/each}
      <label class="button">
        <Icon name="upload" />{t("analysis-import")}
        <input
          class="unseen"
          type="file"
          data-do="import"
          onchange={(event) => open(chosenFile(event.currentTarget))}
        />
      </label>
    </div>
  </section>
  <section class="board listing">
    <h2>{t("analysis-mine")}</h2>
    {#if studies && !studies.length}<p class="about">{t("analysis-none")}</p>{/if}
    <ul>
      {#each studies ?? [] as study (study.key)}
        <li class="row" data-study-row>
          <div>
            <a class="thumb-sized" href="/studies/{study.key}">{study.title || t("analysis-untitled")}</a>
            <small>
              {t("analysis-size", { turns: study.turns, chapters: study.chapters })} · {date(study.updated)}
            </small>
          </div>
          <a class="button" href="/studies/{study.key}/teach">{t("analysis-teach")}</a>
          <button
            class="button"
            data-do="delete"
            aria-label={t("home-delete")}
            onclick={() => (toDelete = study)}
          >
            <Icon name="trash" />
          </button>
        </li>
      {/each}
    </ul>
  </section>
</Page>
{#if toDelete}
  <Confirm
    topic="analysis-delete"
    name={toDelete.title || t("analysis-untitled")}
    yes={t("home-delete")}
    onyes={() => remove(toDelete!.key)}
    onclose={() => (toDelete = undefined)}
  />
{/if}
