<!-- All about the table that is not the game. -->
<script module lang="ts">
  export type Part = "chat" | "people" | "alerts";
</script>

<script lang="ts">
  import { narrow } from "../../ui/settings.svelte";
  import { t } from "../../text/text.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Alerts from "../alerts/Alerts.svelte";
  import Chat from "../chat/Chat.svelte";
  import { getRoom } from "../room.svelte";
  import People from "./People.svelte";

  let { part = $bindable() }: { part: Part | null } = $props();
  const room = getRoom();
  const parts = $derived<Part[]>([
    ...(narrow.current ? (["chat"] as const) : []),
    "people",
    ...(room.mine || room.game.you.host ? (["alerts"] as const) : []),
  ]);
  const close = () => (part = null);
</script>

<!-- The table lies hidden under the sheet, so the sheet says when it is wanted. -->
<Dialog
  name="table"
  title={room.call ? `● ${t(room.call)}` : t("online-table")}
  width="30rem"
  onclose={close}
>
  <div class="sheet">
    <nav aria-label={t("online-table")} hidden={parts.length < 2}>
      {#each parts as each (each)}
        <button data-sheet={each} aria-pressed={each === part} onclick={() => (part = each)}>
          {t(`online-${each}`)}
        </button>
      {/each}
    </nav>
    {#if part === "chat"}
      <Chat />
    {:else}
      <div class="stack">
        {#if part === "alerts"}<Alerts />{:else}<People ondone={close} />{/if}
      </div>
    {/if}
  </div>
</Dialog>

<style>
  /* One height for every part, so that the tabs stay under the thumb. */
  .sheet {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: min(38rem, 100dvh - 7rem);
  }
  nav:not([hidden]) {
    display: flex;
    margin: -0.7rem 0 0.6rem;
    border-bottom: 1px solid var(--line);
  }
  button {
    flex: 1;
    min-height: 2.75rem;
    color: var(--soft);
    font-weight: 650;
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 -0.2rem var(--vermilion);
    color: var(--ink);
  }
  .stack {
    position: relative;
    grid-row: 2;
    margin: 0 -0.4rem;
    padding: 0 0.4rem 0.4rem;
    overflow: hidden auto;
  }
</style>
