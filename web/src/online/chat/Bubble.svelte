<!-- The newest line, for a moment, while the chat is closed. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { say } from "../../text/text.svelte";
  import { getRoom } from "../room.svelte";
  import type { ChatLine } from "../types";
  import Said from "./Said.svelte";

  /** A banner tells of these for as long as they matter. */
  const TOLD = ["notice-proposed", "notice-paused", "notice-abandoned"];

  const room = getRoom();
  const before = room.talk.news;
  let line = $state.raw<ChatLine | null>(null);

  $effect(() => {
    const { news } = room.talk;
    if (news === before || TOLD.includes(news?.notice?.key ?? "")) return;
    untrack(() => (line = news));
    const timer = setTimeout(() => (line = null), 6000);
    return () => (clearTimeout(timer), (line = null));
  });
</script>

<div role="status">
  {#if line}
    <p data-bubble>
      <span>
        {#if line.notice}{say(line.notice)}{:else}<Said {line} />{/if}
      </span>
    </p>
  {/if}
</div>

<style>
  div {
    pointer-events: none;
  }
  p {
    width: fit-content;
    margin: auto;
    padding: 0.35rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--card);
    box-shadow: var(--raised);
    font-size: 0.86rem;
    overflow-wrap: anywhere;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (max-width: 1099px), (max-height: 499px) {
    div {
      position: fixed;
      z-index: 9;
      inset: 0.4rem 0.5rem auto;
    }
  }
</style>
