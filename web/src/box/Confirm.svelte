<!-- Asks before something that was entered is thrown away. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    /** The start of the keys of its title and text. */
    topic: string;
    name?: string;
    yes: string;
    onyes: () => void;
    onclose: () => void;
  }
  let { topic, name = "", yes, onyes, onclose }: Props = $props();

  function agree() {
    onyes();
    onclose();
  }
</script>

<Dialog name="confirm" title={t(`${topic}-title`)} {onclose}>
  <p>{t(`${topic}-about`, { name })}</p>
  {#snippet actions()}
    <button class="button" data-first onclick={onclose}>{t("ui-cancel")}</button>
    <button class="button primary" data-do="yes" onclick={agree}>{yes}</button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
