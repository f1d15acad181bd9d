<!-- Anything on the table that can be touched or asked about. It is lit when the draft offers it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ClassValue } from "svelte/elements";
  import { notesOn } from "./notes";
  import { getTable } from "./state.svelte";

  interface Props {
    /** Its `data-piece`. */
    id: string;
    label: string;
    /** Its explanation, a line each, worked out only when shown. */
    about?: () => (string | false | null | undefined)[];
    /** The `source` of the component table that its numbers come from. */
    origin?: string;
    /** It lies on a board that is not the mover's, or has left it. */
    inert?: boolean;
    class?: ClassValue;
    /** For a piece that does something other than a step. */
    ontouch?: () => void;
    children: Snippet;
  }
  let {
    id,
    label,
    about = () => [],
    origin,
    inert = false,
    class: kind,
    ontouch,
    children,
  }: Props = $props();

  const table = getTable();
  const lit = $derived(inert ? undefined : table.light(id));
  const refused = $derived(!inert && !lit && table.offers.has(id));
  const picked = $derived(table.picked === id);
  const highlighted = $derived(table.highlights.includes(id) || table.pending === id);
  let anchor = $state<HTMLButtonElement>();
  // Changing the focused element's tabindex makes Chromium lay the page out in the middle of a step.
  let focused = $state(false);
  const explained = $derived(!!anchor && table.tips.open?.anchor === anchor);

  function explain(delay = 0, asked = false) {
    const lines = () => [...about(), ...notesOn(id, table.set)].filter((line) => typeof line === "string");
    table.tips.show(
      {
        anchor: anchor!,
        piece: inert ? "" : id,
        label: () => label,
        about: lines,
        origin: () => origin,
        asked,
      },
      delay,
    );
  }

  // Safari on a phone sends no `contextmenu`, so a long press is timed here too.
  const HOLD = 500;
  let pressedAt: number | undefined;
  let holding: ReturnType<typeof setTimeout> | undefined;
  let held = false;

  function onpointerdown(event: PointerEvent) {
    held = false;
    if (event.pointerType === "mouse") return;
    pressedAt = event.timeStamp;
    holding = setTimeout(() => anchor && explain(0, true), HOLD);
  }

  function release(event: PointerEvent) {
    clearTimeout(holding);
    held = event.timeStamp - (pressedAt ?? Infinity) >= HOLD;
    pressedAt = undefined;
  }

  function onclick(event: MouseEvent) {
    if (held && event.detail) return;
    if (!lit && !ontouch) return explain(0, refused);
    table.tips.hide();
    if (ontouch) ontouch();
    else table.touch(id);
  }
</script>

<button
  bind:this={anchor}
  class={["piece", kind]}
  data-piece={id}
  data-lit={lit}
  data-refused={refused || undefined}
  data-picked={picked || undefined}
  data-highlighted={highlighted || undefined}
  tabindex={lit || ontouch || focused ? 0 : -1}
  aria-disabled={!lit && !ontouch}
  aria-describedby={explained ? "tip" : undefined}
  {onclick}
  {onpointerdown}
  onpointerup={release}
  onpointercancel={release}
  onpointerenter={(event) => {
    if (lit) table.approach(id);
    if (event.pointerType === "mouse") explain(table.tips.open ? 60 : 300);
  }}
  onpointerleave={(event) => event.pointerType === "mouse" && table.tips.leave()}
  onfocus={() => {
    focused = true;
    if (anchor!.matches(":focus-visible")) explain();
  }}
  onblur={(event) => {
    // Not at once: a piece also loses the focus by being removed, while the table is being drawn.
    queueMicrotask(() => (focused = document.activeElement === anchor));
    if (explained && event.relatedTarget) table.tips.hide();
  }}
  oncontextmenu={(event) => {
    // A long press asks about a lit piece without playing it.
    event.preventDefault();
    explain(0, true);
  }}
>
  <!-- The face is a picture, numbers and all; the label says it in words. -->
  <span class="unseen">{label}</span>
  <span class="face" aria-hidden="true">{@render children()}</span>
</button>

<style>
  :where(.piece) {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    border-radius: 0.35rem;
    line-height: 1.1;
    cursor: help;
    user-select: none;
    -webkit-touch-callout: none;
    scroll-margin: 2.5rem;
  }
  .face {
    display: contents;
  }
  .piece[aria-disabled="false"] {
    cursor: pointer;
  }
  .piece[data-lit="next"] {
    z-index: 1;
    box-shadow:
      0 0 0 0.13rem var(--lit),
      0 0 0.45rem 0.16rem var(--glow);
  }
  .piece[data-lit="also"] {
    box-shadow: 0 0 0 0.09rem var(--lit);
  }
  .piece[data-lit]:hover {
    z-index: 2;
    scale: 1.05;
  }
  .piece[data-picked] {
    z-index: 2;
    box-shadow: 0 0 0 0.18rem var(--vermilion);
  }
  .piece[data-highlighted]::after {
    content: "";
    position: absolute;
    z-index: 3;
    inset: -0.2rem;
    border: 0.18rem solid #e8341c;
    border-radius: inherit;
    box-shadow:
      0 0 0 0.1rem #fff,
      0 0 0.6rem 0.2rem #e8341c99;
    pointer-events: none;
  }
  .piece:focus-visible {
    z-index: 4;
    outline-color: var(--ink);
    box-shadow: 0 0 0 0.42rem var(--paper);
  }
  @media (forced-colors: active) {
    .piece[data-lit] {
      border: 0.2rem solid Highlight;
    }
  }
</style>
