<script lang="ts">
  import { tick } from "svelte";
  import { date, say, t } from "../../text/text.svelte";
  import { getRoom } from "../room.svelte";
  import ChatForm from "./ChatForm.svelte";
  import Said from "./Said.svelte";
  import { getUnread } from "./unread.svelte";

  const room = getRoom();
  const unread = getUnread();
  const { lines } = $derived(room.talk);
  let list: HTMLElement;
  let following = true;

  /** A time stands over a line that follows a long silence. */
  const afterSilence = (index: number) => lines[index].at - (lines[index - 1]?.at ?? 0) > 1800;

  $effect(() => {
    void lines;
    unread.readAll();
    if (following) void tick().then(() => list?.scrollTo(0, list.scrollHeight));
  });
</script>

<div class="chat" data-chat>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    bind:this={list}
    class="lines"
    role="log"
    aria-label={t("online-chat")}
    tabindex="0"
    onscroll={() => (following = list.scrollHeight - list.scrollTop - list.clientHeight < 40)}
  >
    {#each lines as line, index (line.number)}
      {#if afterSilence(index)}<time>{date(line.at)}</time>{/if}
      {#if line.notice}
        <p class="notice">{say(line.notice)}</p>
      {:else}
        <p data-said title={date(line.at)}><Said {line} /></p>
      {/if}
    {:else}
      <p class="notice">{t("online-chat-empty")}</p>
    {/each}
  </div>
  {#if room.may("chat")}<ChatForm onsend={() => (following = true)} />{/if}
</div>

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    height: var(--chat-height);
    min-height: 0;
  }
  .lines {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.35em;
    min-height: 0;
    padding: 0.5em;
    overflow: hidden auto;
    overscroll-behavior: contain;
    border-radius: 0.45em;
    background: var(--paper-deep);
    overflow-wrap: anywhere;
  }
  .lines > :global(:first-child) {
    margin-top: auto;
  }
  .notice,
  time {
    color: var(--soft);
    font-size: 0.86em;
    text-align: center;
  }
  time {
    font-weight: 650;
  }
</style>
