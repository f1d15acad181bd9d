<!-- What your reviewed games have in common, and where to work on it. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import type { Schemas, Theme } from "../api/types";
  import { amount, gained } from "../review/figures";
  import { openNextDrill } from "../review/practice";
  import { label, t } from "../text/text.svelte";
  import { command } from "../ui/presses.svelte";
  import Trend from "./Trend.svelte";

  let insights = $state.raw<Schemas["Insights"]>();
  ask(api.GET("/api/insights")).then((answer) => (insights = answer), report);
  const practise = command(openNextDrill);
</script>

{#snippet ways(theme: Theme)}
  <a class="button" href="/learn/{insights!.chapters[theme]}">{t("insights-chapter")}</a>
  <button class="button" onclick={() => practise(theme)}>{t("drills-practise")}</button>
{/snippet}

<section class="board listing" data-insights={insights?.reviewed}>
  <h2>{t("insights")}</h2>
  {#if !insights}
    <p class="about">{t("page-loading")}</p>
  {:else if !insights.games.length}
    <p class="about">{t("insights-too-few", { needed: insights.needed, reviewed: insights.reviewed })}</p>
  {:else}
    <h3>{t("insights-mistakes", { count: insights.reviewed })}</h3>
    <ol>
      {#each insights.weaknesses.slice(0, 4) as { theme, loss, turns, worst } (theme)}
        <li class="row" data-weakness={theme}>
          <div>
            <b>{t(`theme-${theme}`)}</b><small>
              {t("insights-cost", { loss: amount(loss), turns })}
              {t(`theme-${theme}-advice`)}
            </small>
          </div>
          <a class="button" href="/drills/{worst}">{t("insights-worst")}</a>
          {@render ways(theme)}
        </li>
      {/each}
    </ol>
    <h3>{t("insights-loss")}</h3>
    <Trend values={insights.games.map(({ loss }) => loss)} label={t("insights-loss")} />
    {#if insights.sources.length}<h3>{t("insights-sources")}</h3>{/if}
    <ul>
      {#each insights.sources.toSorted((a, b) => a.own - a.master - (b.own - b.master)) as { source, own, master, theme } (source)}
        <li class="row">
          <div>
            <b>{label("source", source)} {gained(own - master)}</b><small>
              {t("insights-source", { own: amount(own), master: amount(master) })}
            </small>
          </div>
          {#if own < master - 2}{@render ways(theme)}{/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if insights?.unreviewed.length}
    <div class="buttons">
      <a class="button" href="/games/{insights.unreviewed[0]}/review">{t("insights-review")}</a>
    </div>
  {/if}
</section>
