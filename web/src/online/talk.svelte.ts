import type { ServerMessage } from "../api/types";
import { notify } from "../api/notices.svelte";
import type { ChatLine } from "./types";

/** What a table's socket says besides the game: who is there, and the chat. */
export class Talk {
  lines = $state.raw<ChatLine[]>([]);
  /** The last line that came while this page was open. */
  news = $state.raw<ChatLine | null>(null);
  present = $state.raw<number[]>([]);
  spectators = $state(0);
  /** A socket opens with the old lines, if there are any, and then says who is present. */
  #caughtUp = false;

  hear = (message: ServerMessage): void => {
    if (message.type === "presence") {
      [this.present, this.spectators] = [message.seats, message.spectators];
      this.#caughtUp = true;
    }
    if (message.type === "closed" && message.problem.code !== "not-found") notify(message.problem.message);
    if (message.type !== "chat") return;
    // A reconnection repeats every line.
    const last = this.lines.at(-1)?.number ?? 0;
    const fresh = message.lines.filter((line) => line.number > last);
    if (this.#caughtUp && fresh.length) this.news = fresh.at(-1)!;
    this.lines = [...this.lines, ...fresh];
  };
}
