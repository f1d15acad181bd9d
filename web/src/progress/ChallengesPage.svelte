<script lang="ts">
  import { openBoard, treeOf } from "../review/to-board";
  import { changed, lineFrom } from "../review/tree";
  import { api, ask, report } from "../api/client";
  import Icon from "../art/Icon.svelte";
  import { levelName } from "../play/starting";
  import StudyNav from "../review/StudyNav.svelte";
  import { t } from "../text/text.svelte";
  import Page from "../ui/Page.svelte";
  import { command } from "../ui/presses.svelte";
  import { inChallenge, startChallenge, type Challenge } from "./challenges";
  import "../ui/lists.css";

  let challenges = $state.raw<Challenge[]>([]);
  ask(api.GET("/api/challenges")).then((all) => (challenges = all), report);
  const start = command(startChallenge);
  const show = command(async ({ id, facts }: Challenge) => {
    const record = await ask(
      api.GET("/api/challenges/{challenge}/solution", { ...inChallenge(id), parseAs: "text" }),
    );
    const tree = { ...(await treeOf(record)), title: t(`challenge-${id}`) };
    const at = lineFrom(tree, 0)[Number(facts.start)];
    const comment = `${t(`challenge-${id}-goal`, facts)} ${t("challenges-solution-how")}`;
    await openBoard({ tree: changed(tree, at, { comment }), at });
  });
  const due = $derived(challenges.find(({ result }) => result !== "met"));
</script>

<Page title={t("study-tab-challenges")}>
  <StudyNav />
  <section class="board listing">
    <h2>{t("study-tab-challenges")}</h2>
    <p class="about">{t("challenges-about")}</p>
    <ol>
      {#each challenges as challenge (challenge.id)}
        {const { id, facts, turns, level, result } = $derived(challenge)}
        <li class="row" data-challenge={id} data-result={result}>
          <div>
            <b>
              {#if result === "met"}<Icon name="check" /><span class="unseen">{t("challenge-met")}</span>{/if}
              {t(`challenge-${id}`)}
            </b>
            <p>{t(`challenge-${id}-goal`, facts)}</p>
            <small>{t("challenges-size", { turns, level: levelName(level) })}</small>
          </div>
          <span class="buttons">
            <button class="button" data-do="solution" onclick={() => show(challenge)}>
              {t("challenges-solution")}
            </button>
            <button
              class={["button", { primary: challenge === due }]}
              data-do="start"
              onclick={() => start(id)}
            >
              {t("new-start")}
            </button>
          </span>
        </li>
      {/each}
    </ol>
  </section>
</Page>

<style>
  /* On a phone the buttons go below the goal. */
  .board.listing .row > div {
    flex-basis: 16rem;
  }
</style>
