<!-- On a laptop the chat takes the log's place, so that the whole table stays in sight. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import Chat from "../chat/Chat.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const focus = (section: HTMLElement) => section.querySelector<HTMLElement>("[name=message]")?.focus();
</script>

<section class="board" aria-label={t("online-chat")} {@attach focus}>
  <header>
    <h2 class="caption">{t("online-chat")}</h2>
    <button onclick={onclose}><Icon name="list" />{t("table-tab-log")}</button>
  </header>
  <Chat />
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 0 0.35rem 0.4rem;
    font-size: 0.8rem;
  }
  header,
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem;
  }
  button {
    padding: 0.3rem 0.1rem;
    color: var(--link);
    font-size: 0.72rem;
    font-weight: 650;
  }
</style>
