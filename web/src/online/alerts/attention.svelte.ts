import { on } from "svelte/events";
import { server } from "../../api/status.svelte";
import { language } from "../../text/text.svelte";
import { cueOn } from "../../ui/sound.svelte";
import type { Room } from "../room.svelte";
import { clearNotifications, renewPush } from "./push.svelte";

/** The sounds and notifications of one table, for as long as the calling component lives. */
export function callForAttention(room: Room): void {
  const { id } = room.game;
  cueOn("turn", () => room.game.you.to_move && `turn ${room.game.version}`);
  cueOn("turn", () => room.mustVote && room.game.proposal?.id);
  cueOn("arrival", () => room.talk.news?.notice?.key === "notice-joined" && room.talk.news.number);

  $effect(() => {
    if (server.status) void renewPush(server.status.push_key, language());
  });
  $effect(() => {
    const clear = () => !document.hidden && void clearNotifications(id);
    clear();
    return on(document, "visibilitychange", clear);
  });
}
