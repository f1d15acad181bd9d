<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { report } from "../api/client";
  import type { Schemas } from "../api/types";
  import { go } from "../ui/router.svelte";
  import { narrow } from "../ui/settings.svelte";
  import Table from "../table/Table.svelte";
  import { t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import Coach from "./Coach.svelte";
  import { startFirstGame } from "./first-game";
  import { Lesson } from "./lesson.svelte";
  import { finish, progress, reach } from "./progress";
  import "./lesson.css";

  interface Props {
    chapter: Schemas["Lesson"];
    chapters: string[];
    /** For a room: larger, led by the arrow keys, and nobody's progress. */
    teaching: boolean;
  }
  let { chapter, chapters, teaching }: Props = $props();

  const lesson = untrack(() => {
    const left = progress();
    const beat = teaching ? Number(location.hash.slice(1)) - 1 : left.chapter === chapter.id ? left.beat : 0;
    return new Lesson(chapter, Number.isInteger(beat) && beat > 0 ? beat : 0);
  });
  onDestroy(() => lesson.close());
  const place = $derived(chapters.indexOf(chapter.id));
  const following = $derived(chapters.at(place + 1));
  const open = (id: string) => go(`/${teaching ? "teach" : "learn"}/${id}`);
  const exit = $derived(following ? "tutorial-next-chapter" : teaching ? "tutorial-to-setup" : "first-start");
  let starting = false;

  $effect.pre(() => {
    const classes = teaching ? ["at-lesson", "to-a-room"] : ["at-lesson"];
    document.documentElement.classList.add(...classes);
    return () => document.documentElement.classList.remove(...classes);
  });
  $effect(() => {
    if (teaching) history.replaceState(null, "", `#${lesson.index + 1}`);
    else if (lesson.last && lesson.solved) finish(chapter.id);
    else reach(chapter.id, lesson.index);
  });

  async function onnext() {
    if (!lesson.last) return lesson.onward();
    if (following) return open(following);
    if (teaching || !lesson.solved) return go(teaching ? "/rules/setup" : "/learn");
    if (starting) return;
    starting = true;
    await startFirstGame(1).catch(report);
    starting = false;
  }

  function onback() {
    if (lesson.solved) lesson.turnTo(lesson.index);
    else if (lesson.index) lesson.turnTo(lesson.index - 1);
    else open(chapters[place - 1]);
  }

  function fillScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.body.parentElement!.requestFullscreen();
    change.catch(() => {}); // A browser may refuse; the lesson goes on in its window.
  }
</script>

<svelte:head><title>{t(`chapter-${chapter.id}`)} · {t("app-name")}</title></svelte:head>

<Table view={lesson.view} controller={lesson} highlights={lesson.highlights} enlarged={teaching}>
  {#snippet tools()}
    <BarButton icon="list" label={t("tutorial-chapters")} data-do="chapters" onclick={() => go("/learn")} />
    {#if teaching && document.fullscreenEnabled && !narrow.current}
      <BarButton icon="up" label={t("tutorial-full-screen")} onclick={fillScreen} />
    {:else if following && !narrow.current}
      <BarButton
        icon="skip"
        label={t("tutorial-skip-chapter")}
        data-do="skip-chapter"
        onclick={() => open(following)}
      />
    {/if}
  {/snippet}
  {#snippet coach()}
    <Coach
      {lesson}
      {teaching}
      place="{place + 1} / {chapters.length}"
      exit={t(exit)}
      {onnext}
      onback={place || lesson.index ? onback : undefined}
    />
  {/snippet}
</Table>
