<!-- Find the best turn. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../art/Icon.svelte";
  import NotFound from "../ui/NotFound.svelte";
  import { go } from "../ui/router.svelte";
  import Table from "../table/Table.svelte";
  import { say, t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import { Drill } from "./drill.svelte";
  import DrillPanel from "./DrillPanel.svelte";
  import Loading from "../ui/Loading.svelte";

  let { id }: { id: string } = $props();
  const drill = untrack(() => new Drill(id));
  const { view, highlights, over, next } = $derived(drill);
  const game = $derived(drill.given?.then?.game);
  const list = $derived(game ? `/games/${game}/review` : "/drills");
  const focus = (element: HTMLElement) => element.focus({ preventScroll: true });
</script>

<svelte:head>
  {#if view}<title>{view.title} · {t("app-name")}</title>{/if}
</svelte:head>

{#snippet ending()}
  <section class="board">
    <b class={{ right: drill.answer?.right }}>
      {#if drill.answer?.right}<Icon name="check" />{/if}
      {t(drill.answer?.right ? "drill-solved" : "drill-solution-shown")}
    </b>
    <button class="button" data-do="restart" onclick={drill.restart}>{t("drill-restart")}</button>
    <a class="button primary" data-do="next-drill" href={next ? `/drills/${next}` : list} {@attach focus}>
      {t(next ? "drill-next" : game ? "drill-to-review" : "drills")}<Icon name="next" />
    </a>
  </section>
{/snippet}

{#if drill.refused}
  <NotFound reason={say(drill.refused.said)} />
{:else if view}
  <Table {view} controller={drill} {highlights} bar={over ? ending : undefined}>
    {#snippet tools()}
      <BarButton
        icon={game ? "review" : "list"}
        label={t(game ? "review" : "drills")}
        data-do="to-list"
        onclick={() => go(list)}
      />
    {/snippet}
    {#snippet panel()}<DrillPanel {drill} />{/snippet}
  </Table>
{:else}
  <Loading />
{/if}

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 100%;
    padding: 0 0.4rem 0 0.8rem;
    font-size: 0.88rem;
  }
  b {
    flex: 1;
    font-size: 1.05rem;
  }
  .right {
    color: var(--gain);
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section {
      padding: 0.45rem;
    }
    b {
      font-size: 0.95rem;
    }
    .button {
      min-height: 2.75rem;
      padding: 0 0.6em;
    }
  }
</style>
