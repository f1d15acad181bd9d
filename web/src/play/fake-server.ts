/**
 * For tests: one table behind `fetch` and `WebSocket`, whose answers can be held back or lost. Any
 * steps make a turn. Import it before the client, which takes `fetch` as it loads.
 */
import { vi } from "vitest";

const END = 0;
interface Turn {
  number: number;
  version: number;
  seat: number;
  steps: number[];
  events: [];
}
type Asked = { version: number; steps: number[] };

export class FakeSocket extends EventTarget {
  readyState = 0;
  /** It looks open, and carries nothing. */
  dead = false;
  sent: string[] = [];

  constructor(readonly url: string) {
    super();
    table.sockets.push(this);
    setTimeout(() => {
      if (table.down) return this.close();
      this.readyState = 1;
      this.dispatchEvent(new Event("open"));
      this.push();
    });
  }

  #since = () => Number(new URL(this.url).searchParams.get("since"));
  push = () => this.deliver({ type: "view", view: table.view(this.#since()) });

  deliver(message: object): void {
    if (this.readyState === 1 && !this.dead)
      this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  send(text: string): void {
    const { type } = JSON.parse(text);
    this.sent.push(type);
    if (type === "ping") setTimeout(() => this.deliver({ type: "pong" }));
  }

  close(): void {
    this.readyState = 3;
    this.dispatchEvent(new CloseEvent("close"));
  }
}

class FakeTable {
  version = 1;
  turns: Turn[] = [];
  undone: Turn[] = [];
  sockets: FakeSocket[] = [];
  /** The last part of each path that was posted to. */
  posted: string[] = [];
  down = false;
  /** The next request is carried out, and its answer does not arrive. */
  loseAnswer = false;
  /** Answers wait for this. */
  held: Promise<void> | undefined;

  get socket(): FakeSocket {
    return this.sockets.at(-1)!;
  }

  play(steps: number[]): void {
    const number = this.turns.length + 1;
    this.turns.push({ number, version: this.version + 1, seat: 2 - (number % 2), steps, events: [] });
    this.undone = [];
    this.#changed();
  }

  takeBack(): void {
    this.undone = this.turns.splice(-1);
    this.#changed();
  }

  view(since = 0) {
    const log_start = this.turns.filter(({ version }) => version <= since).length;
    const seatsOf = (turns: Turn[]) => turns.map(({ seat }) => seat);
    return {
      ...{ id: "g", title: "Game", status: "playing", seats: [], turns: this.turns.length },
      ...{ version: this.version, revision: this.version, log_start, log: this.turns.slice(log_start) },
      scene: this.#scene(),
      draft: this.#draft([]),
      you: {
        ...{ seats: [1, 2], to_move: true, take_back: this.turns.length ? "free" : "no" },
        ...{ undoes: seatsOf(this.turns.slice(-1)), redoes: seatsOf(this.undone) },
      },
    };
  }

  async fetch(request: Request): Promise<Response> {
    if (this.down) throw new TypeError("Failed to fetch");
    const url = new URL(request.url);
    const name = url.pathname.split("/").at(-1)!;
    const answer =
      request.method === "POST"
        ? this.#post(name, await request.json())
        : Response.json(name === "components" ? {} : this.view(Number(url.searchParams.get("since"))));
    await this.held;
    if (!this.loseAnswer) return answer;
    this.loseAnswer = false;
    throw new TypeError("Failed to fetch");
  }

  #post(name: string, { version, steps }: Asked): Response {
    this.posted.push(name);
    if (version !== this.version)
      return Response.json({ code: "stale", message: { key: "stale" } }, { status: 409 });
    if (name === "draft") return Response.json({ ...this.#draft(steps), scene: this.#scene() });
    if (name === "take-back") this.takeBack();
    else this.play(name === "redo" ? this.undone[0].steps : steps);
    return Response.json({ version: this.version, turns: this.turns.length });
  }

  #scene = () => ({ position: { turns: this.turns.length } });

  #draft(steps: number[]) {
    const [back, confirm] = steps.length ? [steps.slice(0, -1), [...steps, END]] : [null, null];
    return { version: this.version, steps, back, confirm };
  }

  #changed(): void {
    this.version++;
    for (const socket of this.sockets) socket.push();
  }
}

export let table = new FakeTable();
export const newTable = () => void (table = new FakeTable());

vi.stubGlobal("WebSocket", FakeSocket);
vi.stubGlobal("fetch", (request: Request) => table.fetch(request));
