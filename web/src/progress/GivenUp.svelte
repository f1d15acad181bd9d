<!-- In place of the turn bar, once a rated game was given up. -->
<script lang="ts">
  import { t } from "../text/text.svelte";
  import RatingChange from "./RatingChange.svelte";

  let { id }: { id: string } = $props();
</script>

<section class="board" data-given-up>
  <b>{t("rated-given-up")}</b>
  <RatingChange {id} />
  <span>
    <a class="button" href="/games/{id}/review">{t("review-game")}</a>
    <a class="button primary" href="/">{t("rated-home")}</a>
  </span>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.8rem;
    min-height: 100%;
    padding: 0.2rem 0.6rem;
  }
  span {
    display: flex;
    gap: 0.3rem;
    margin-left: auto;
  }
</style>
