import ReconnectingWebSocket from "partysocket/ws";
import { api, ask, refusalOf, Refused } from "../api/client";
import { host } from "../api/host";
import type { GameView, LogEntry, ServerMessage } from "../api/types";
import { keepAlive, requestTimeout } from "./keep-alive";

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
  #letGo: () => void;

  constructor(
    readonly id: string,
    readonly onview: (view: GameView) => void,
    onmessage?: (message: ServerMessage) => void,
  ) {
    const catchUp = () =>
      void this.refresh().catch((error) => error.code === "not-found" && this.close(error));
    this.#letGo =
      host.watchGame?.(id, (view) => this.#receive(view), catchUp) ?? this.#listen(catchUp, onmessage);
  }

  #listen(catchUp: () => void, onmessage?: (message: ServerMessage) => void): () => void {
    const address = () =>
      `${location.origin.replace(/^http/, "ws")}/api/games/${this.id}/socket?since=${this.view?.version ?? 0}`;
    const socket = new ReconnectingWebSocket(address, [], {
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
    });
    const letGo = keepAlive(socket, catchUp);
    socket.onclose = () => (this.lost = true);
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.lost = false;
      if (message.type === "view") this.#receive(message.view);
      if (message.type === "closed" && message.problem.code === "not-found")
        this.close(refusalOf(message.problem));
      onmessage?.(message);
    };
    return () => {
      letGo();
      socket.close();
    };
  }

  /** Catch up at once, whether or not the socket is open. */
  async refresh(since = this.view?.version ?? 0): Promise<void> {
    const params = { path: { id: this.id }, query: { since } };
    this.#receive(await ask(api.GET("/api/games/{id}", { params, signal: requestTimeout() })));
  }

  close(why: Refused | null = null): void {
    this.refused = why;
    this.#letGo();
  }

  #receive(view: GameView): void {
    if (this.view && view.revision < this.view.revision) return;
    // It continues a log that this page does not have.
    if (view.log_start > this.log.length) return void this.refresh(0).catch(() => {});
    if (view.version !== this.view?.version) this.log = this.log.slice(0, view.log_start).concat(view.log);
    this.receivedAt = Date.now();
    this.view = view;
    this.onview(view);
  }
}
