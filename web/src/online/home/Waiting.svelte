<!-- At the head of the home page: the tables that wait for you, the longest waiting first. -->
<script lang="ts">
  import Crest from "../../art/Crest.svelte";
  import Icon from "../../art/Icon.svelte";
  import { titleOf } from "../../play/titles";
  import { date, t } from "../../text/text.svelte";
  import { inbox, watchInbox } from "./inbox.svelte";
  import { callOf } from "./standing";

  watchInbox(15_000);
</script>

{#if inbox.waiting.length}
  <section class="board" data-waiting>
    <h2>{t("online-waiting-for-you", { count: inbox.waiting.length })}</h2>
    {#each inbox.waiting.toReversed() as game (game.id)}
      <a href="/games/{game.id}">
        {#if game.my_seats.length}<Crest colour={game.seats[game.my_seats[0] - 1].colour} size="2rem" />{/if}
        <span>
          <b>{titleOf(game)}</b>
          <small>{t(callOf(game)!)} · {date(game.updated)}</small>
        </span>
        <Icon name="next" />
      </a>
    {/each}
  </section>
{/if}

<style>
  section {
    border-color: var(--lit);
    background: var(--caution);
  }
  h2 {
    padding: 0.7rem 0.9rem;
    font-size: 1.15rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.55rem 0.9rem;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }
  span {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
