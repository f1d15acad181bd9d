<script lang="ts">
  import { api, ask, newKey, report } from "../../api/client";
  import { server } from "../../api/status.svelte";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text/text.svelte";
  import { keepName } from "../name";
  import NameInput from "../NameInput.svelte";
  import { getRoom } from "../room.svelte";

  let { onsend }: { onsend: () => void } = $props();
  const room = getRoom();
  let field: HTMLInputElement;
  const { typed } = room;
  /** A message that got no answer may have arrived. Sent again under its key, it is said once. */
  let unanswered = { text: "", key: "" };

  async function send(event: SubmitEvent) {
    event.preventDefault();
    // Leaving the field ends a syllable in the making, which would else begin the next message.
    field.blur();
    const text = field.value.trim();
    field.value = typed.message = "";
    field.focus();
    if (!text) return;
    const key = text === unanswered.text ? unanswered.key : newKey();
    if (!room.mine) keepName(typed.name);
    onsend();
    try {
      const body = { text, key, name: room.mine ? null : typed.name };
      await ask(api.POST("/api/games/{id}/chat", { params: room.params, body }));
      unanswered = { text: "", key: "" };
    } catch (error) {
      unanswered = { text, key };
      typed.message = `${text} ${typed.message}`.trim();
      report(error);
    }
  }
</script>

<!-- A form's own submission waits for Korean composition to end, as a key handler would not. -->
<form onsubmit={send}>
  {#if !room.mine}
    <NameInput name="speaker" placeholder={t("online-name")} bind:value={typed.name} />
  {/if}
  <input
    bind:this={field}
    bind:value={typed.message}
    type="text"
    name="message"
    autocomplete="off"
    enterkeyhint="send"
    aria-label={t("online-message")}
    placeholder={t("online-message")}
    maxlength={server.status?.chat_length}
  />
  <button class="button" data-do="send" aria-label={t("online-send")} title={t("online-send")}>
    <Icon name="send" />
  </button>
</form>

<style>
  form {
    display: flex;
    gap: 0.3em;
  }
  form :global(input) {
    flex: 3;
    width: 0;
  }
  form :global(input[name="speaker"]) {
    flex: 1.4;
  }
  form :global(input::placeholder) {
    color: var(--soft);
  }
  .button {
    padding: 0 0.7em;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    form {
      font-size: 1rem;
    }
  }
</style>
