<!-- A grade, with chess's signs, and the loss that earned it. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import { lost } from "./figures";
  import type { Grade } from "./types";
  import "./study.css";

  let { grade, loss }: { grade: Grade; loss?: number } = $props();
  const SIGNS = { good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };
</script>

<span class="grade" data-grade={grade} style:--grade="var(--{grade})">
  <i aria-hidden="true">{SIGNS[grade]}</i>
  {t(`grade-${grade}`)}
  {#if loss}<span data-loss>{lost(loss)}</span>{/if}
</span>

<style>
  .grade {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    color: var(--grade);
    font-weight: 700;
    white-space: nowrap;
  }
  i {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--grade);
    color: var(--paper);
    font-size: 0.8em;
    font-style: normal;
    font-weight: 800;
  }
</style>
