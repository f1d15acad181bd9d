<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text/text.svelte";
  import type { Kind } from "./links";

  let { kind, load }: { kind: Kind; load: () => Promise<string> } = $props();
  let open = $state(false);
</script>

<button class="button" data-do="share-{kind}" onclick={() => (open = true)}>
  <Icon name="link" />{t(`share-${kind}`)}
</button>
{#if open}
  {#await import("./ShareDialog.svelte") then { default: ShareDialog }}
    <ShareDialog {kind} {load} onclose={() => (open = false)} />
  {/await}
{/if}
