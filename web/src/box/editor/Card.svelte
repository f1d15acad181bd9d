<!-- One piece: its picture, its fields, and what is wrong with them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import Confirm from "../Confirm.svelte";
  import type { Path } from "./drafts";
  import { getEditing } from "./editing.svelte";
  import Faults from "./Faults.svelte";

  interface Props {
    title: string;
    paths: Path[];
    /** In place of a `picture`. */
    icon?: string;
    wide?: boolean;
    picture?: Snippet;
    children: Snippet;
    /** Below the fields, as wide as the card. */
    labels?: Snippet;
    onremove?: () => void;
  }
  let { title, paths, icon, wide = false, picture, children, labels, onremove }: Props = $props();
  const editing = getEditing();
  let removing = $state(false);
</script>

<div
  class={["card", { wide, wrong: editing.faultsIn(...paths).length }]}
  role="group"
  aria-label={title}
  data-card={paths[0].join(".")}
>
  <header>
    {#if icon && wide}<Icon name={icon} colour="vermilion" size="1.8rem" />{/if}
    <h3>{title}</h3>
    {#if onremove}
      <button
        data-do="remove"
        aria-label={t("box-remove", { what: title })}
        onclick={() => (removing = true)}
      >
        <Icon name="trash" />
      </button>
    {/if}
  </header>
  {#if picture || (icon && !wide)}
    <div class="picture" aria-hidden="true">
      {#if picture}{@render picture()}{:else}<Icon name={icon!} colour="vermilion" size="3rem" />{/if}
    </div>
  {/if}
  <div class="fields">{@render children()}</div>
  <Faults {paths} />
  {@render labels?.()}
</div>
{#if removing}
  <Confirm
    topic="box-remove-piece"
    name={title}
    yes={t("home-delete")}
    onyes={onremove!}
    onclose={() => (removing = false)}
  />
{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem 0;
    padding: 0.5rem 0.6rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--paper-deep);
  }
  .wide,
  header {
    grid-column: 1 / -1;
  }
  .wrong {
    border-color: var(--loss);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  h3 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    font:
      750 0.95rem/1.3 "Pretendard Variable",
      sans-serif;
  }
  header button {
    margin: -0.5rem;
    padding: 0.55rem;
    color: var(--soft);
  }
  .picture {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.3rem;
    margin-right: 0.7rem;
  }
  .fields {
    display: grid;
    grid-column: 2;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3rem;
  }
</style>
