<!-- The chapters, the first game and the teaching mode. -->
<script lang="ts">
  import { RULES } from "../api/rules";
  import { api, ask, report } from "../api/client";
  import Icon from "../art/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import Warming from "../ui/Warming.svelte";
  import { t } from "../text/text.svelte";
  import Choice from "../ui/Choice.svelte";
  import { command } from "../ui/presses.svelte";
  import { startFirstGame } from "./first-game";
  import { chapterDue, progress } from "./progress";

  const ICONS: Record<string, string> = {
    workers: "worker-red",
    factories: "factories",
    market: "market",
    exports: "contracts",
    tracks: "blueprints",
    machines: "machines",
    transport: "trains",
    consolidating: "consolidate",
    scoring: "regions",
    end: "points",
  };
  const saved = progress();
  const { done } = saved;
  let chapters = $state<string[]>([]);
  let rivals = $state(1);
  const due = $derived(chapterDue(chapters, saved));
  const fresh = !done.length && !saved.chapter;

  ask(api.GET("/api/tutorial")).then((outline) => (chapters = outline.chapters), report);

  const play = command(() => startFirstGame(rivals));
</script>

<Page title={t("learn-home")}>
  <section class="board lead">
    <div>
      <h2>{t("tutorial-title")}</h2>
      <p>{t(due || !chapters.length ? "tutorial-about" : "tutorial-all-done")}</p>
    </div>
    {#if due}
      <a class="button primary" data-do="learn-on" href="/learn/{due}">
        {fresh ? t("tutorial-begin") : t("tutorial-resume", { number: chapters.indexOf(due) + 1 })}
      </a>
    {/if}
  </section>
  <Warming />
  <ol>
    {#each chapters as id, index (id)}
      <li>
        <a class="board" href="/learn/{id}" data-chapter={id} data-done={done.includes(id) || undefined}>
          <Icon name={ICONS[id]} size="2.3rem" colour="pine" />
          <span><b>{index + 1}. {t(`chapter-${id}`)}</b>{t(`chapter-${id}-about`)}</span>
          {#if done.includes(id)}
            <span class="done" role="img" aria-label={t("tutorial-done")}><Icon name="check" /></span>
          {/if}
        </a>
      </li>
    {/each}
  </ol>
  <div class="pair">
    <section class="board">
      <h2>{t("first-title")}</h2>
      <p>{t("first-about")}</p>
      <Choice
        name="rivals"
        legend={t("first-rivals")}
        options={RULES.players.map((count) => count - 1)}
        value={rivals}
        label={String}
        onchange={(count) => (rivals = count)}
      />
      <button class={["button", { primary: !due }]} data-do="first-game" disabled={play.busy} onclick={play}>
        {t("first-start")}
      </button>
    </section>
    <section class="board">
      <h2>{t("teach-title")}</h2>
      <p>{t("teach-about")}</p>
      <p class="links">
        {#each chapters as id, index (id)}
          <a
            href="/teach/{id}"
            aria-label="{t('teach-title')}: {index + 1} {t(`chapter-${id}`)}"
            title={t(`chapter-${id}`)}
          >
            {index + 1}
          </a>
        {/each}
      </p>
      <a class="button" data-do="teach" href="/teach/workers">{t("teach-start")}</a>
    </section>
  </div>
  <a class="button" href="/rules">{t("learn-rules")} · {t("learn-rules-about")}</a>
</Page>

<style>
  section {
    display: grid;
    align-content: space-between;
    gap: 0.7rem;
    padding: 1rem;
  }
  .lead {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .lead div {
    flex: 9 1 20rem;
  }
  .lead h2 {
    margin-bottom: 0.3rem;
    font-size: 1.7rem;
  }
  .lead .button {
    flex: 1 0 auto;
    font-size: 1.15rem;
  }
  ol,
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.5rem 1rem;
  }
  li a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    height: 100%;
    padding: 0.5rem 0.8rem;
    color: inherit;
    font-size: 0.88rem;
    text-decoration: none;
  }
  li a:hover {
    background: var(--card);
  }
  li b {
    display: block;
    font-size: 1.02rem;
  }
  .done {
    display: flex;
    margin-left: auto;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--pine);
    color: #fff;
  }
  .links {
    display: flex;
  }
  .links a {
    flex: 1;
    padding: 0.6rem 0;
    text-align: center;
  }
</style>
