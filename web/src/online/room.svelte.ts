import { createContext } from "svelte";
import { SvelteSet } from "svelte/reactivity";
import { api, ask, report } from "../api/client";
import type { GameView, Schemas, SeatView } from "../api/types";
import type { Session } from "../play/session.svelte";
import { titleOf } from "../play/titles";
import { pressOnce } from "../ui/presses.svelte";
import { go } from "../ui/router.svelte";
import type { Talk } from "./talk.svelte";
import type { Act, Link, OnlineSettings } from "./types";

/** What cannot be undone, and so is asked about first. */
export interface Question {
  kind:
    | "resign"
    | "abandon"
    | "agree-abandon"
    | "remove"
    | "reissue"
    | "close"
    | "destroy"
    | "stand-in"
    | "take-over";
  name?: string;
  yes: () => unknown;
  /** False once the table has changed so that the yes would mean something else. */
  applies: () => boolean;
}

/** What has been typed at a table and not sent yet. */
export interface Typed {
  name: string;
  message: string;
  shuffle: boolean;
}

/** An address to hand on: your seat for another device or browser, a friend's seat, or a reminder. */
export interface Handout {
  kind: "own" | "outside" | "reissued" | "reminder";
  link: Link;
  name?: string;
}

type Request = Parameters<typeof ask<unknown>>[0];

/** An online table as this visitor sees it, and all that they can ask of it but a move. */
export class Room {
  handout = $state.raw<Handout | null>(null);
  /** This page had a seat, and something other than its own leaving took it away. */
  unseated = $state(false);
  /** A secret, and so not kept with the rest of what is typed. */
  webhook = $state("");
  #question = $state.raw<Question | null>(null);
  #running = new SvelteSet<string>();
  #seated = false;
  #leaving = false;

  constructor(
    readonly session: Session,
    readonly talk: Talk,
    readonly typed: Typed,
  ) {}

  get game(): GameView {
    return this.session.connection.view!;
  }

  get question(): Question | null {
    return this.#question?.applies() ? this.#question : null;
  }

  get title(): string {
    return titleOf(this.game);
  }

  get mine(): SeatView | undefined {
    return this.game.seats.find(({ seat }) => this.game.you.seats.includes(seat));
  }

  /** Seated in a running game, with no bot standing in. */
  get playing(): boolean {
    return this.game.status === "playing" && !!this.mine && !this.mine.stand_in;
  }

  get mustVote(): boolean {
    return this.game.you.to_vote;
  }

  /** The key of what the table wants of you, if anything. */
  get call(): string | undefined {
    if (this.game.you.to_move) return "online-title-turn";
    if (this.mustVote) return "online-title-vote";
    return this.may("return") ? "online-title-late" : undefined;
  }

  get mover(): SeatView | undefined {
    const { status, paused, seats, scene } = this.game;
    return status === "playing" && !paused
      ? seats.find(({ seat }) => seat === scene.position.to_move)
      : undefined;
  }

  /** The other people whom the table waits for, to answer or to move. */
  get awaited(): SeatView[] {
    const waiting = this.game.proposal?.waiting ?? (isPerson(this.mover) ? [this.mover!.seat] : []);
    return this.game.seats.filter(({ seat }) => waiting.includes(seat) && seat !== this.mine?.seat);
  }

  get params() {
    return { path: { id: this.game.id } };
  }

  may = (act: Act) => this.game.you.may.includes(act);

  isBusy = (command: "join" | "start" | "discord") => this.#running.has(command);

  /** A seat that you could hand to a bot now. Only the host can while a proposal is open. */
  mayStandIn = (seat: SeatView) =>
    this.may("stand-in") &&
    isPerson(seat) &&
    seat !== this.mine &&
    (this.game.you.host || !this.game.proposal);

  get mayTakeOver(): boolean {
    return this.may("take-over") && !this.game.you.host && !this.game.proposal;
  }

  isHere = ({ seat }: SeatView) => this.talk.present.includes(seat);

  /** The chat and the group's history know people by their names. */
  isAnothersName(name: string): boolean {
    const same = (other: string) =>
      name.trim().localeCompare(other, undefined, { sensitivity: "accent" }) === 0;
    return this.game.seats.some((seat) => seat !== this.mine && seat.name && same(seat.name));
  }

  /** Call it with each view. */
  noteView(): void {
    if (!this.question) this.#question = null;
    if (this.mine || this.#seated) this.unseated = !this.mine && !this.#leaving;
    this.#seated = !!this.mine;
  }

  join = (name: string) =>
    this.#send("join", () => api.POST("/api/games/{id}/join", { params: this.params, body: { name } }));

  start = (shuffle: boolean) =>
    this.#send("start", () => api.POST("/api/games/{id}/start", { params: this.params, body: { shuffle } }));

  /** The caller sends one after another, as each holds every choice. */
  setRules = (body: OnlineSettings) =>
    this.#answer(api.PUT("/api/games/{id}/settings", { params: this.params, body }));

  changeSeat = (seat: SeatView, body: Schemas["SeatChange"]) =>
    this.#send(`seat ${seat.seat} ${JSON.stringify(body)}`, () =>
      api.PATCH("/api/games/{id}/seats/{seat}", { params: this.#at(seat), body }),
    );

  async leave(): Promise<void> {
    if (this.#leaving || !this.mine) return;
    this.#leaving = true;
    await this.#vacate(this.mine);
    [this.#leaving, this.#seated] = [false, !!this.mine];
  }

  remove = (seat: SeatView) => this.#askAbout(seat, "remove", "manage-seats", () => this.#vacate(seat));

  readmit = () => this.#send("readmit", () => api.DELETE("/api/games/{id}/barred", { params: this.params }));

  close = () => this.#ask("close", "set-up", () => this.#delete(false));

  destroy = () => this.#ask("destroy", "destroy", () => this.#delete(true));

  resign = () =>
    this.#ask("resign", "resign", () =>
      this.#send("resign", () =>
        api.POST("/api/games/{id}/seats/{seat}/resign", { params: this.#at(this.mine!) }),
      ),
    );

  comeBack = () =>
    this.#send("return", () =>
      api.POST("/api/games/{id}/seats/{seat}/return", { params: this.#at(this.mine!) }),
    );

  propose = (kind: Schemas["Propose"]["kind"], seat?: number) =>
    this.#send(`${kind} ${seat}`, () =>
      api.POST("/api/games/{id}/proposals", { params: this.params, body: { kind, seat } }),
    );

  abandon = () => this.#ask("abandon", "abandon", () => this.propose("abandon"));

  takeOver = () => this.#ask("take-over", "take-over", () => this.propose("take-over"));

  standIn = (seat: SeatView) =>
    this.#askAbout(seat, "stand-in", "stand-in", () => this.propose("stand-in", seat.seat));

  vote(agree: boolean): void {
    if (!this.game.proposal) return;
    const { id, kind } = this.game.proposal;
    const yes = () =>
      this.#send(`vote ${id}`, () =>
        api.POST("/api/games/{id}/votes", { params: this.params, body: { proposal: id, agree } }),
      );
    if (!agree || kind !== "abandon") return void yes();
    this.#question = { kind: "agree-abandon", yes, applies: () => this.game.proposal?.id === id };
  }

  /** A rematch that is gone is opened again, so that the button always leads to a table. */
  toRematch = () =>
    this.#once("rematch", async () => {
      const id = this.game.rematch!;
      const { response } = await api
        .GET("/api/games/{id}", { params: { path: { id } } })
        .catch(() => ({ response: undefined }));
      if (response?.ok) go(`/games/${id}`);
      else await this.session.rematch();
    });

  setDiscord = (body: Schemas["Discord"] | null) =>
    this.#send("discord", () =>
      body
        ? api.PUT("/api/games/{id}/discord", { params: this.params, body })
        : api.DELETE("/api/games/{id}/discord", { params: this.params }),
    );

  invitation = () => ask(api.GET("/api/games/{id}/invitation", { params: this.params }));

  /** A link to your seat, or to the table if you have none. */
  carry = (kind: "own" | "outside") =>
    this.#hand(kind, () =>
      this.mine
        ? ask(api.POST("/api/games/{id}/seats/{seat}/link", { params: this.#at(this.mine) }))
        : this.invitation(),
    );

  reissue(seat: SeatView): void {
    const link = () => ask(api.POST("/api/games/{id}/seats/{seat}/reissue", { params: this.#at(seat) }));
    this.#askAbout(seat, "reissue", "reissue", () => this.#hand("reissued", link, seat.name));
  }

  remind = () => this.#hand("reminder", this.invitation, this.awaited.map(({ name }) => name).join(", "));

  answer(yes: boolean): void {
    const { question } = this;
    this.#question = null;
    if (yes) question?.yes();
  }

  #ask(kind: Question["kind"], act: Act, yes: () => unknown): void {
    this.#question = { kind, yes, applies: () => this.may(act) };
  }

  /** Somebody else may take the seat while the question is open, and the yes was not about them. */
  #askAbout({ seat, name }: SeatView, kind: Question["kind"], act: Act, yes: () => unknown): void {
    const { status } = this.game;
    const applies = () =>
      this.may(act) && this.game.status === status && this.game.seats[seat - 1]?.name === name;
    this.#question = { kind, name, yes, applies };
  }

  /** One at a time, as a second link would cancel the one that is shown. */
  #hand = (kind: Handout["kind"], request: () => Promise<Link>, name?: string) =>
    this.#once("link", () => request().then((link) => (this.handout = { kind, link, name }), report));

  #vacate = (seat: SeatView) =>
    this.#send(`vacate ${seat.seat}`, () =>
      api.DELETE("/api/games/{id}/seats/{seat}", { params: this.#at(seat) }),
    );

  #delete = (for_all: boolean) =>
    this.#once("delete", () =>
      ask(api.DELETE("/api/games/{id}", { params: { ...this.params, query: { for_all } } })).then(
        () => go("/"),
        (error) => (error.code === "not-found" ? go("/") : report(error)),
      ),
    );

  #at({ seat }: SeatView) {
    return { path: { id: this.game.id, seat } };
  }

  #send = (name: string, request: () => Request) => this.#once(name, () => this.#answer(request()));

  /** While a command is on its way, pressing it again does nothing. */
  async #once<T>(name: string, run: () => Promise<T>): Promise<T | undefined> {
    if (this.#running.has(name)) return undefined;
    pressOnce();
    this.#running.add(name);
    try {
      return await run();
    } finally {
      this.#running.delete(name);
    }
  }

  /** Whether it was done. A refusal is shown. The view is fetched too, as the socket may be down. */
  async #answer(request: Request): Promise<boolean> {
    const done = await ask(request).then(
      () => true,
      (error) => (report(error), false),
    );
    await this.session.connection.refresh().catch(() => {});
    return done;
  }
}

/** A seat that waits for a person's own moves. */
export const isPerson = (seat?: SeatView) => !!seat && !seat.bot && !seat.stand_in;

export const [getRoom, setRoom] = createContext<Room>();
