<!-- What a rated game did to your rating. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import { signed, t } from "../text/text.svelte";

  let { id }: { id: string } = $props();
  const rated = async () =>
    (await ask(api.GET("/api/profile"))).rating.history.find((each) => each.game === id);
</script>

{#await rated().catch(() => null) then result}
  {#if result}
    <p data-rating-change>
      <a href="/profile">
        <b>{t("rated-result", { rating: String(result.rating), change: signed(result.change) })}</b>
      </a>
    </p>
  {/if}
{/await}
