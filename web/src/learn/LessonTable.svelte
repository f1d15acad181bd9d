<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Schemas } from "../api/types";
  import { go, here, rename } from "../ui/router.svelte";
  import { narrow } from "../ui/settings.svelte";
  import Table from "../table/Table.svelte";
  import { t } from "../text/text.svelte";
  import BarButton from "../ui/BarButton.svelte";
  import { command, pressOnce } from "../ui/presses.svelte";
  import Coach from "./Coach.svelte";
  import { Course } from "./course";
  import { startFirstGame } from "./first-game";
  import { Lesson } from "./lesson.svelte";
  import "./lesson.css";

  interface Props {
    chapter: Schemas["Lesson"];
    chapters: string[];
    /** For a room: larger, led by the arrow keys, and nobody's progress. */
    teaching: boolean;
  }
  let { chapter, chapters, teaching }: Props = $props();

  const course = untrack(() => new Course(chapters, chapter.id, teaching));
  const lesson = untrack(
    () =>
      new Lesson(chapter, course.start(here().hash, chapter.beats.length), ({ index, solved, last }) =>
        course.save(index, !!solved, last),
      ),
  );
  onDestroy(() => lesson.close());
  const { place, following } = course;
  const play = command(() => startFirstGame(1));
  const exit = $derived(following ? "tutorial-next-chapter" : teaching ? "tutorial-to-setup" : "first-start");

  $effect.pre(() => {
    const classes = teaching ? ["at-lesson", "to-a-room"] : ["at-lesson"];
    document.documentElement.classList.add(...classes);
    return () => document.documentElement.classList.remove(...classes);
  });
  $effect(() => rename(teaching ? `#${lesson.index + 1}` : here().pathname));

  function onnext() {
    pressOnce();
    if (!lesson.last) void lesson.onward();
    else if (following) go(course.leave());
    else if (teaching || !lesson.solved) go(teaching ? "/rules/setup" : "/learn");
    else void play();
  }

  function onback() {
    if (!lesson.backward()) go(course.addressBefore!);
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
        onclick={() => go(course.leave())}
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
