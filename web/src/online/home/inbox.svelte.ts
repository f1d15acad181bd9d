import { on } from "svelte/events";
import { api, ask } from "../../api/client";
import type { GameSummary } from "../../api/types";
import { callOf } from "./standing";

/** Your games as the server last listed them, and the online ones that wait for you. */
class Inbox {
  games = $state.raw<GameSummary[]>([]);
  waiting = $derived(this.games.filter((game) => game.online && callOf(game)));

  /** A listed game, or what has become of it since. */
  newest = (game: GameSummary) =>
    this.games.find(({ id, updated }) => id === game.id && updated > game.updated) ?? game;

  async refresh(): Promise<void> {
    const games: GameSummary[] = [];
    let before: number | undefined;
    // A slow game that waits for you may lie beyond the first page.
    do {
      const page = await ask(api.GET("/api/games", { params: { query: { before } } }));
      games.push(...page.games);
      const missing = page.my_turns.some((wanted) => !games.some(({ id }) => id === wanted));
      before = (missing && page.next) || undefined;
    } while (before);
    this.games = games;
    navigator.setAppBadge?.(this.waiting.length).catch(() => {});
  }
}

export const inbox = new Inbox();

/** Keep it fresh while the calling component lives. A hidden tab asks too, for its title's sake. */
export function watchInbox(milliseconds: number): void {
  const refresh = () => void inbox.refresh().catch(() => {});
  $effect(() => {
    refresh();
    const live = () =>
      inbox.games.some(({ online, status }) => online && ["lobby", "playing"].includes(status));
    const timer = setInterval(() => live() && refresh(), milliseconds);
    const stop = on(document, "visibilitychange", () => !document.hidden && refresh());
    return () => {
      clearInterval(timer);
      stop();
      // The next page must not call you to a game in which you have just moved.
      inbox.games = [];
    };
  });
}
