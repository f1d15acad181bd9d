<!-- What a rated game did to your rating. -->
<script lang="ts">
  import { api, ask } from "../api/client";
  import { signed, t } from "../text/text.svelte";

  let { id }: { id: string } = $props();

  async function words(): Promise<string | undefined> {
    const { history, games } = (await ask(api.GET("/api/profile"))).rating;
    const result = history.find((each) => each.game === id);
    if (!result) return;
    const rating = String(result.rating);
    // Before the first game there was no rating to lose.
    if (result === history[0] && games === history.length) return t("rated-first", { rating });
    if (!result.change) return t("rated-unchanged", { rating });
    return t("rated-result", { rating, change: signed(result.change) });
  }
</script>

{#await words().catch(() => null) then result}
  {#if result}
    <p data-rating-change><a href="/profile"><b>{result}</b></a></p>
  {/if}
{/await}
