<!-- A modal sheet of paper, open for as long as it is mounted. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";
  import { giveFocusBack, lastUsed } from "./focus";

  interface Props {
    /** Its `data-dialog`. */
    name: string;
    title: string;
    width?: string;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }
  let { name, title, width = "28rem", onclose, children, actions }: Props = $props();
  const id = $props.id();

  /** A drag that begins inside, as in selecting text, ends in a click on the backdrop too. */
  let pressedOutside = false;

  function open(dialog: HTMLDialogElement) {
    const opener = lastUsed();
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    return () => void tick().then(() => giveFocusBack(opener));
  }
</script>

<dialog
  {@attach open}
  data-dialog={name}
  aria-labelledby={id}
  style:width
  {onclose}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onpointerup={(event) => (pressedOutside &&= event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
>
  <header>
    <h2 {id}>{title}</h2>
    <button data-do="close" aria-label={t("ui-close")} onclick={onclose}><Icon name="close" /></button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body" role="group" aria-labelledby={id} tabindex="0">{@render children()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1.5rem);
    padding: 0;
    border: 0;
    border-radius: 0.8rem;
    background: var(--paper);
    box-shadow: 0 1rem 3rem #0008;
    color: var(--ink);
    animation: rise 0.2s ease-out;
  }
  dialog::backdrop {
    background: #0b142499;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem 0.5rem 0.4rem 1.1rem;
    border-bottom: 0.2rem solid var(--gold);
    background: var(--indigo);
    color: var(--on-indigo);
    --link: var(--gold);
  }
  h2 {
    font-size: 1.2rem;
  }
  header button {
    padding: 0.6rem;
    line-height: 1;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    padding: 1rem 1.1rem;
    overflow: auto;
    outline-offset: -0.2rem;
    font-size: 0.92rem;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.5rem;
    padding: 0.6rem 1.1rem;
    border-top: 1px solid var(--line);
    font-size: 0.95rem;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    .body {
      gap: 0.6rem;
      padding: 0.7rem;
    }
    footer > :global(*) {
      flex: auto;
    }
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
