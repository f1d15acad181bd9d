<!-- The lesson's words and buttons, just above the turn bar. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Icon from "../art/Icon.svelte";
  import Prose from "../rules/Prose.svelte";
  import RuleLink from "../ui/RuleLink.svelte";
  import { narrow } from "../ui/settings.svelte";
  import { getTable } from "../table/state.svelte";
  import { tabOf } from "../table/tabs";
  import { say, t } from "../text/text.svelte";
  import type { Lesson } from "./lesson.svelte";
  import Magnifier from "./Magnifier.svelte";
  import NextStep from "./NextStep.svelte";

  interface Props {
    lesson: Lesson;
    /** Such as "3/10". */
    place: string;
    teaching: boolean;
    /** The words of the button that leaves the chapter at its end. */
    exit: string;
    onnext: () => void;
    onback?: () => void;
  }
  let { lesson, place, teaching, exit, onnext, onback }: Props = $props();
  const table = getTable();
  // A phone needs the room for the table once the turn is under way.
  const brief = $derived(narrow.current && (!!lesson.draft?.steps.length || !!table.picked));
  let onward = $state<HTMLElement>();

  $effect(() => {
    if (lesson.due || table.scoring || table.dialog) return;
    void tick().then(() => document.querySelector("dialog[open]") || onward?.focus({ preventScroll: true }));
  });

  // The table turns to the first piece that may be touched, but a task is read beside its subject.
  $effect(() => {
    const { due, task } = lesson;
    if (due) untrack(() => void show(task.subject));
  });

  async function show(piece: string) {
    await tick();
    table.tab = tabOf(piece);
    await tick();
    if (narrow.current)
      document.querySelector(`[data-piece="${piece}"]`)?.scrollIntoView({ block: "nearest" });
  }

  /** A presenter's remote sends these keys. */
  function onkeydowncapture(event: KeyboardEvent) {
    const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
    if (!teaching || !step || event.altKey || document.querySelector('[data-dialog="rules"]')) return;
    if (table.dialog && table.dialog !== "scores") return;
    event.preventDefault();
    event.stopPropagation();
    if (table.scoring) lesson.dismissScoring();
    else if (table.dialog) table.dialog = null;
    else if (step < 0) onback?.();
    else if (lesson.due) void lesson.demonstrate(true);
    else onnext();
  }
</script>

<svelte:window {onkeydowncapture} />

{#if teaching && !narrow.current && !lesson.due}<Magnifier />{/if}
<section
  class={["board", { teaching, missed: lesson.miss, solved: lesson.solved }]}
  aria-label={t("tutorial-coach")}
  data-coach={lesson.due ? "task" : lesson.playing ? "rival" : lesson.solved ? "solved" : "card"}
  data-begun={brief || undefined}
  data-beat={lesson.beat.key}
  data-confirm-next={lesson.next === "confirm" || undefined}
>
  <header class={{ unseen: brief }}>
    <span class="place">{place}</span>
    <h2>{t(`chapter-${lesson.chapter.id}`)}</h2>
    <span
      class="dots"
      role="img"
      aria-label={t("tutorial-beat", { beat: lesson.index + 1, beats: lesson.chapter.beats.length })}
    >
      {#each lesson.chapter.beats.keys() as index (index)}<i class={{ past: index <= lesson.index }}
        ></i>{/each}
    </span>
  </header>

  <div class="words" aria-live="polite">
    {#if lesson.playing}
      <p>{t("tutorial-rival")}</p>
    {:else if lesson.solved}
      <p>
        <b class="right"><Icon name="check" />{t("tutorial-right")}</b>
        <Prose text={say(lesson.words)} />
      </p>
      {#if lesson.diverged}<p class="aside">{t("tutorial-diverged")}</p>{/if}
    {:else}
      {#if lesson.miss}
        <p class="miss" data-miss={lesson.miss.key}><Icon name="warning" /> {say(lesson.miss)}</p>
      {:else if !brief}
        <p><Prose text={say(lesson.words)} /></p>
        {#if lesson.skipped}<p class="aside">{t("tutorial-skipped", { count: lesson.skipped })}</p>{/if}
      {/if}
      {#if lesson.due}<p class="task"><Prose text={say(lesson.assignment)} /></p>{/if}
      {#if lesson.due && !lesson.miss}<NextStep next={lesson.next} />{/if}
    {/if}
  </div>

  <div class={["buttons", { gone: brief && !lesson.miss && lesson.next }]}>
    {#if lesson.solved && lesson.last && !teaching}<RuleLink rule={lesson.chapter.rule} />{/if}
    {#if onback && !lesson.miss}
      <button class="button" data-do="lesson-back" aria-label={t("tutorial-back")} onclick={onback}>
        <Icon name="back" />
      </button>
    {/if}
    {#if lesson.due}
      {#if !teaching}<button class="button" data-do="lesson-skip" onclick={onnext}>
          {t("turn-skip")}
        </button>{/if}
      {#if lesson.miss || (!lesson.next && lesson.guided)}
        <button class="button primary" data-do="lesson-retry" onclick={() => lesson.help()}>
          {t("tutorial-retry")}
        </button>
      {:else if lesson.guided || teaching}
        <button
          class={["button", { primary: teaching }]}
          data-do="lesson-show"
          disabled={lesson.busy}
          onclick={() => lesson.demonstrate(teaching)}
        >
          {t("tutorial-show")}
        </button>
      {:else}
        <button class="button" data-do="lesson-hint" onclick={() => lesson.help()}>
          {t("tutorial-hint")}
        </button>
      {/if}
    {:else}
      <button class="button primary" data-do="lesson-next" bind:this={onward} onclick={onnext}>
        {lesson.last ? exit : t("tutorial-next")}<Icon name="next" />
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: 13.5rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 1.3rem;
    min-height: 0;
    padding-right: 0.8rem;
    overflow: clip;
    border: 0.14rem solid var(--indigo);
    background: var(--card);
    font-size: 1.3rem;
  }
  .missed {
    background: var(--caution);
  }
  .teaching {
    font-size: 2rem;
    line-height: 1.25;
  }
  header {
    display: grid;
    align-content: center;
    align-self: stretch;
    gap: 0.2rem;
    padding: 0 0.9rem;
    background: var(--indigo);
    color: var(--on-indigo);
  }
  h2 {
    font-size: 1.2rem;
  }
  .teaching h2 {
    font-size: 1.5rem;
  }
  .place {
    color: var(--gold);
    font-size: 0.95rem;
    font-weight: 750;
  }
  .dots {
    display: flex;
    gap: 0.3rem;
  }
  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 1px solid var(--gold);
    border-radius: 50%;
  }
  .past {
    background: var(--gold);
  }
  .words {
    display: grid;
    gap: 0.15em;
  }
  [data-coach="task"] .words {
    font-size: 0.85em;
  }
  .teaching[data-coach="task"] .words {
    gap: 0;
    font-size: 0.82em;
  }
  .task {
    font-weight: 800;
  }
  .right {
    color: var(--gain);
  }
  .aside {
    color: var(--soft);
    font-size: 0.8em;
  }
  .teaching .aside {
    font-size: max(0.6em, 0.75rem);
  }
  .buttons {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: 1.05rem;
  }
  .buttons :global(a) {
    margin-right: 0.5rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    section,
    .teaching {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
      font-size: 0.94rem;
    }
    section {
      flex: none;
      padding: 0;
    }
    header {
      display: flex;
      align-items: center;
      gap: 0.5rem;
      padding: 0.15rem 0.55rem 0.25rem;
    }
    h2,
    .teaching h2 {
      flex: 1;
      font-size: 0.92rem;
    }
    .place {
      font-size: 0.8rem;
    }
    .words {
      padding: 0.35rem 0.55rem;
    }
    [data-coach="task"] .words {
      font-size: 0.94em;
    }
    .buttons {
      gap: 0.35rem;
      padding: 0 0.45rem 0.4rem;
      font-size: 0.88rem;
    }
    .buttons .button {
      min-height: 2.5rem;
      padding: 0 0.7em;
    }
    .buttons .button:last-child {
      flex: 1;
    }
    .gone {
      display: none;
    }
  }
</style>
