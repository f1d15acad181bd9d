<script lang="ts">
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { getRoom, type Question } from "./room.svelte";

  let { question }: { question: Question } = $props();
  const room = getRoom();
  const key = $derived(`online-${question.kind}`);
  const args = $derived({
    name: question.name ?? "",
    status: room.game.status,
    role: room.game.you.host ? "host" : "guest",
  });
  const close = () => room.answer(false);
</script>

<Dialog name="question" title={t(`${key}-question`, args)} onclose={close}>
  <p>{t(`${key}-about`, args)}</p>
  {#snippet actions()}
    <button class="button" data-first onclick={close}>{t("ui-cancel")}</button>
    <button class="button primary" data-do="yes" onclick={() => room.answer(true)}>{t(key)}</button>
  {/snippet}
</Dialog>
