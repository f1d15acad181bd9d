<!-- Says what was taken back, for as long as it can be brought back. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { command } from "../../ui/presses.svelte";

  let { name, said, onredo }: { name: string; said: string; onredo: () => unknown } = $props();
  const redo = command(() => onredo());
</script>

<p data-taken-back>
  <span role="status">{said}</span>
  <button data-do={name} onclick={redo}>{t("undo-redo")}</button>
</p>

<style>
  p {
    font-size: 0.8rem;
  }
  button {
    /* A thumb's worth of room, without making the bar taller. */
    margin: -0.6rem 0;
    padding: 0.6rem 0.4rem;
    color: var(--link);
    font-weight: 700;
    text-decoration: underline;
  }
</style>
