import { untrack } from "svelte";
import { on } from "svelte/events";
import { server } from "../../api/status.svelte";
import { language } from "../../text/text.svelte";
import type { Room } from "../room.svelte";
import { clearNotifications, renewPush } from "./push.svelte";
import { play, wake } from "./sound.svelte";

/** Chime whenever `signal` becomes something new, but not for what it is when the page opens. */
function chime(tune: Parameters<typeof play>[0], signal: () => unknown): void {
  const now = $derived(signal());
  let before = untrack(() => now);
  $effect(() => {
    if (now && now !== before) untrack(() => play(tune));
    before = now;
  });
}

/** The sounds and notifications of one table, for as long as the calling component lives. */
export function callForAttention(room: Room): void {
  const { id } = room.game;
  if (navigator.userActivation?.hasBeenActive) wake();
  $effect(() => on(window, "click", wake));
  $effect(() => on(window, "keydown", wake));

  chime("turn", () => room.game.you.to_move && `turn ${room.game.version}`);
  chime("turn", () => room.mustVote && room.game.proposal?.id);
  chime("arrival", () => room.talk.news?.notice?.key === "notice-joined" && room.talk.news.number);

  $effect(() => {
    if (server.status) void renewPush(server.status.push_key, language());
  });
  $effect(() => {
    const clear = () => !document.hidden && void clearNotifications(id);
    clear();
    return on(document, "visibilitychange", clear);
  });
}
