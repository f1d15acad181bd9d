<!-- The whole table. It draws a view and tells a controller what was touched; it holds no rule. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from "svelte";
  import { paintFromBitmaps } from "../art/images";
  import { useNames } from "../text/text.svelte";
  import { narrow, prefersStill, settings } from "../ui/settings.svelte";
  import { cueOn } from "../ui/sound.svelte";
  import { getAdditions } from "./additions";
  import { arrangement } from "./arrangement";
  import Companies from "./company/Companies.svelte";
  import CompanyBoard from "./company/CompanyBoard.svelte";
  import Dialogs from "./Dialogs.svelte";
  import { fly } from "./flight";
  import { focusNext, isShown, pressNumbered, walk } from "./keyboard";
  import Announcer from "./log/Announcer.svelte";
  import Log from "./log/Log.svelte";
  import MapBoard from "./map/MapBoard.svelte";
  import { flightsOf } from "./pieces";
  import { setTable, TableState, type TableProps } from "./state.svelte";
  import FactoryOffer from "./supply/FactoryOffer.svelte";
  import RewardOffer from "./supply/RewardOffer.svelte";
  import TabBar from "./TabBar.svelte";
  import { tabOf, type Tab } from "./tabs";
  import Tip from "./Tip.svelte";
  import TopBar from "./TopBar.svelte";
  import TurnBar from "./turn/TurnBar.svelte";
  import WorkerBoard from "./workers/WorkerBoard.svelte";
  import "./table.css";

  interface Props extends TableProps {
    /** On a whole table, the map takes the room of the supply and the company's board, unless the turn or a highlight is there. */
    enlarged?: boolean;
    /** An extra panel: above the log on a laptop, above the turn bar on a phone. */
    panel?: Snippet;
    /** Extra buttons for the top bar. */
    tools?: Snippet;
    /** Words of guidance, just above the turn bar. */
    coach?: Snippet;
    /** Extra buttons for the turn bar, while a turn is being made. */
    aids?: Snippet;
    /** In place of the turn bar. */
    bar?: Snippet;
    /** Extra controls at the foot of the help sheet. */
    help?: Snippet;
    /** Under the winner of a finished game. */
    outcome?: Snippet;
  }
  let {
    view,
    controller,
    highlights,
    enlarged = false,
    panel,
    tools,
    coach,
    aids,
    bar,
    help,
    outcome,
  }: Props = $props();

  const table = new TableState(() => ({ view, controller, highlights }));
  setTable(table);
  useNames(() => table.set);
  cueOn("step", () => table.draft?.steps.length && table.moment);
  cueOn("rival", () => table.playing?.entry.number);
  const additions = getAdditions();
  let root: HTMLElement;
  let byKeyboard = false;
  let keysUsed = $state(false);
  const next = $derived([...table.offers.keys()].filter((piece) => table.light(piece) === "next"));

  const COVERED: Tab[] = ["supply", "company"];
  // A tile is also offered in the turn bar.
  const isCovered = (piece: string) => !piece.startsWith("tile:") && COVERED.includes(tabOf(piece));
  const mapEnlarged = $derived(
    enlarged && !narrow.current && !table.visiting && ![...next, ...table.shownHighlights].some(isCovered),
  );
  // A tablet always shows the map, so turning to the map leaves the part beside it alone.
  let lastBeside: Tab = "workers";
  const beside = $derived((lastBeside = table.tab === "map" ? lastBeside : table.tab));
  const tab = $derived(arrangement() === "tablet" ? beside : table.tab);
  function shows(part: Tab) {
    if (!narrow.current) return !(mapEnlarged && COVERED.includes(part));
    return part === tab || (part === "map" && arrangement() === "tablet");
  }

  async function reveal(pieces: readonly string[]) {
    // A tile is chosen in the turn bar, so the map stays in sight.
    if (pieces.length && !pieces[0].startsWith("tile:")) table.tab = tabOf(pieces[0]);
    await tick();
    if (!narrow.current) return;
    const found = pieces
      .flatMap((piece) => [...root.querySelectorAll(`[data-piece="${piece}"]`)])
      .filter(isShown);
    for (const piece of [found.at(-1), found[0]]) piece?.scrollIntoView({ block: "nearest" });
  }

  $effect.pre(() => {
    document.documentElement.classList.add("at-table");
    return () => document.documentElement.classList.remove("at-table");
  });

  // After the first frames, which have enough to do.
  $effect(() => {
    const timer = setTimeout(() => void paintFromBitmaps("[data-table] .part"), 1000);
    return () => clearTimeout(timer);
  });

  // Each step brings the reader to where the turn goes on.
  $effect.pre(() => {
    void table.moment;
    untrack(() => {
      table.picked = null;
      if (table.pointed.length) table.pointed = [];
      table.tips.hide();
      if (!table.draft) return;
      table.visiting = null;
      void reveal(table.ahead);
    });
  });
  $effect(() => {
    void [table.moment, table.picked];
    // A dialog that closes gives the focus back to its own button.
    if (byKeyboard && !table.scoring && !untrack(() => table.dialog)) void tick().then(() => focusNext(root));
  });
  $effect(() => {
    if (table.shownHighlights.length) untrack(() => reveal(table.shownHighlights));
  });

  $effect(() => {
    if (!table.playing) return;
    const { entry, duration } = table.playing;
    return untrack(() => {
      const landing = reveal(table.played.toReversed()).then(() =>
        prefersStill.current
          ? undefined
          : fly(root, flightsOf(entry, table.position, table.colour(entry.seat)), duration),
      );
      return () => void landing.then((land) => land?.());
    });
  });

  function onkeydown(event: KeyboardEvent) {
    const target = event.target as Element;
    // Somebody who is typing keeps their place when the table moves on.
    byKeyboard = !target.closest("input, textarea, select");
    if (
      !byKeyboard ||
      target.closest("dialog") ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.isComposing
    )
      return;
    keysUsed = true;
    if (/^\d$/.test(event.key)) void pressAction(event);
    else if (event.key === "Escape" && table.tips.open) table.tips.hide();
    else if (event.key === "Escape") table.cancel();
    else if (event.key === "Backspace") table.back();
    else if (event.code === "KeyC") table.confirm(settings.warnings === "on");
    else walk(root, event);
  }

  async function pressAction({ key, repeat }: KeyboardEvent) {
    if (repeat) return;
    table.tab = "workers";
    await tick();
    pressNumbered(root, key);
  }

  function onpointerdown() {
    byKeyboard = false;
    table.tips.hide();
  }
</script>

<svelte:window {onkeydown} {onpointerdown} />

<div
  bind:this={root}
  class="table"
  data-table
  data-arrangement={arrangement()}
  data-enlarged={mapEnlarged || undefined}
  data-keys={keysUsed || undefined}
  data-phase={table.position.phase}
  data-turns={table.position.turns}
  data-steps={table.draft?.steps.length}
  data-busy={view.busy || undefined}
>
  <TopBar {tools} />
  <main>
    {#if narrow.current}<div class="companies">
        <Companies />{@render additions?.banners()}
      </div>{:else}{@render additions?.banners()}{/if}
    <div class="part workers" data-part="workers" hidden={!shows("workers")}><WorkerBoard /></div>
    <div class="part map" data-part="map" hidden={!shows("map")}><MapBoard /></div>
    <div class="part supply" data-part="supply" hidden={!shows("supply")}>
      <FactoryOffer /><RewardOffer />
    </div>
    <div class="part company" data-part="company" hidden={!shows("company")}><CompanyBoard /></div>
    {#if narrow.current && panel}<div class="panel board">{@render panel()}</div>{/if}
    <div class="turn">
      {@render coach?.()}{#if bar}{@render bar()}{:else}<TurnBar {aids} />{/if}
    </div>
    <div class="part log" data-part="log" hidden={!shows("log")}>
      {#if !narrow.current}
        <Companies />
        {#if panel}<div class="panel board">{@render panel()}</div>{/if}
      {/if}
      {#if additions?.aside}
        {@render additions.aside()}
      {:else}
        <Log onscoring={(scoring) => (table.recalled = scoring)} />
      {/if}
    </div>
    <Announcer />
    {#if table.tips.open}{#key table.tips.open}<Tip source={table.tips.open} />{/key}{/if}
  </main>
  {#if narrow.current}<TabBar current={tab} {next} />{/if}
  <Dialogs {help} {outcome} />
</div>
