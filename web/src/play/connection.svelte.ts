import ReconnectingWebSocket from "partysocket/ws";
import { api, ask, refusalOf, Refused } from "../api/client";
import type { GameView, LogEntry, ServerMessage } from "../api/types";
import { keepAlive, patience } from "./lifeline";

/** One game as the server last told it, kept fresh over a socket that reopens by itself. */
export class Connection {
  view = $state.raw<GameView | null>(null);
  /** Every turn so far; a view holds only the new ones. */
  log: LogEntry[] = [];
  /** When the view came, which is when its clocks were read. */
  receivedAt = 0;
  lost = $state(false);
  /** Why the game cannot be shown any more. */
  refused = $state.raw<Refused | null>(null);
  #socket: ReconnectingWebSocket;
  #letGo: () => void;

  constructor(
    readonly id: string,
    readonly onview: (view: GameView) => void,
    onmessage?: (message: ServerMessage) => void,
  ) {
    const address = () =>
      `${location.origin.replace(/^http/, "ws")}/api/games/${id}/socket?since=${this.view?.version ?? 0}`;
    this.#socket = new ReconnectingWebSocket(address, [], {
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
    });
    this.#letGo = keepAlive(this.#socket, () => void this.refresh().catch(() => {}));
    this.#socket.onclose = () => (this.lost = true);
    this.#socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.lost = false;
      if (message.type === "view") this.#receive(message.view);
      if (message.type === "closed" && message.problem.code === "not-found")
        this.close(refusalOf(message.problem));
      onmessage?.(message);
    };
  }

  /** Catch up at once, whether or not the socket is open. */
  async refresh(since = this.view?.version ?? 0): Promise<void> {
    const params = { path: { id: this.id }, query: { since } };
    this.#receive(await ask(api.GET("/api/games/{id}", { params, signal: patience() })));
  }

  close(why: Refused | null = null): void {
    this.refused = why;
    this.#letGo();
    this.#socket.close();
  }

  #receive(view: GameView): void {
    if (this.view && view.revision < this.view.revision) return;
    if (view.version !== this.view?.version) this.log = this.log.slice(0, view.log_start).concat(view.log);
    this.receivedAt = Date.now();
    this.view = view;
    this.onview(view);
  }
}
