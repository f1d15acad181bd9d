import { createContext } from "svelte";
import { api, ask, report } from "../api/client";
import type { GameView, Schemas, SeatView } from "../api/types";
import type { Session } from "../play/session.svelte";
import { titleOf } from "../play/titles";
import { go } from "../ui/router.svelte";
import type { Talk } from "./talk.svelte";
import type { Link, OnlineSettings } from "./types";

/** What cannot be undone, and so is asked about first. */
export interface Question {
  kind: "resign" | "abandon" | "agree-abandon" | "remove" | "reissue" | "close";
  name?: string;
  yes: () => void;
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
  question = $state.raw<Question | null>(null);
  handout = $state.raw<Handout | null>(null);
  /** This page had a seat, and something other than its own leaving took it away. */
  unseated = $state(false);
  #seated = false;
  #leaving = false;

  constructor(
    readonly session: Session,
    readonly talk: Talk,
  ) {}

  get game(): GameView {
    return this.session.connection.view!;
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
    return !!this.mine && !!this.game.proposal?.waiting.includes(this.mine.seat);
  }

  /** The key of what the table wants of you, if anything. */
  get call(): string | undefined {
    return this.game.you.to_move ? "online-title-turn" : this.mustVote ? "online-title-vote" : undefined;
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

  isHere = ({ seat }: SeatView) => this.talk.present.includes(seat);

  /** The chat and the group's history know people by their names. */
  isAnothersName(name: string): boolean {
    const same = (other: string) =>
      name.trim().localeCompare(other, undefined, { sensitivity: "accent" }) === 0;
    return this.game.seats.some((seat) => seat !== this.mine && seat.name && same(seat.name));
  }

  /** Call it with each view. */
  noteSeat(): void {
    if (this.mine || this.#seated) this.unseated = !this.mine && !this.#leaving;
    this.#seated = !!this.mine;
  }

  join = (name: string) =>
    this.#send(api.POST("/api/games/{id}/join", { params: this.params, body: { name } }));

  start = (shuffle: boolean) =>
    this.#send(api.POST("/api/games/{id}/start", { params: this.params, body: { shuffle } }));

  setRules = (body: OnlineSettings) =>
    this.#send(api.PUT("/api/games/{id}/settings", { params: this.params, body }));

  changeSeat = (seat: SeatView, body: Schemas["SeatChange"]) =>
    this.#send(api.PATCH("/api/games/{id}/seats/{seat}", { params: this.#at(seat), body }));

  async leave(): Promise<void> {
    this.#leaving = true;
    await this.#vacate(this.mine!);
    [this.#leaving, this.#seated] = [false, !!this.mine];
  }

  remove(seat: SeatView): void {
    this.question = { kind: "remove", name: seat.name, yes: () => this.#vacate(seat) };
  }

  close(): void {
    const yes = () => ask(api.DELETE("/api/games/{id}", { params: this.params })).then(() => go("/"), report);
    this.question = { kind: "close", yes };
  }

  resign(): void {
    const params = this.#at(this.mine!);
    this.question = {
      kind: "resign",
      yes: () => this.#send(api.POST("/api/games/{id}/seats/{seat}/resign", { params })),
    };
  }

  comeBack = () =>
    this.#send(api.POST("/api/games/{id}/seats/{seat}/return", { params: this.#at(this.mine!) }));

  propose = (kind: Schemas["Propose"]["kind"]) =>
    this.#send(api.POST("/api/games/{id}/proposals", { params: this.params, body: { kind } }));

  abandon(): void {
    this.question = { kind: "abandon", yes: () => this.propose("abandon") };
  }

  vote(agree: boolean): void {
    const { id, kind } = this.game.proposal!;
    const yes = () =>
      this.#send(api.POST("/api/games/{id}/votes", { params: this.params, body: { proposal: id, agree } }));
    if (agree && kind === "abandon") this.question = { kind: "agree-abandon", yes };
    else void yes();
  }

  setDiscord = (body: Schemas["Discord"] | null) =>
    this.#send(
      body
        ? api.PUT("/api/games/{id}/discord", { params: this.params, body })
        : api.DELETE("/api/games/{id}/discord", { params: this.params }),
    );

  invitation = () => ask(api.GET("/api/games/{id}/invitation", { params: this.params }));

  /** A link to your seat, or to the table if you have none. */
  carry(kind: "own" | "outside"): void {
    const link = this.mine
      ? ask(api.POST("/api/games/{id}/seats/{seat}/link", { params: this.#at(this.mine) }))
      : this.invitation();
    this.#hand(kind, link);
  }

  reissue(seat: SeatView): void {
    const link = () => ask(api.POST("/api/games/{id}/seats/{seat}/reissue", { params: this.#at(seat) }));
    this.question = {
      kind: "reissue",
      name: seat.name,
      yes: () => this.#hand("reissued", link(), seat.name),
    };
  }

  remind = () => this.#hand("reminder", this.invitation(), this.awaited.map(({ name }) => name).join(", "));

  #hand(kind: Handout["kind"], request: Promise<Link>, name?: string): void {
    request.then((link) => (this.handout = { kind, link, name }), report);
  }

  #vacate = (seat: SeatView) =>
    this.#send(api.DELETE("/api/games/{id}/seats/{seat}", { params: this.#at(seat) }));

  #at({ seat }: SeatView) {
    return { path: { id: this.game.id, seat } };
  }

  /** Whether it was done. A refusal is shown. The view is fetched too, as the socket may be down. */
  async #send(request: Request): Promise<boolean> {
    try {
      await ask(request);
    } catch (error) {
      report(error);
      return false;
    }
    await this.session.connection.refresh().catch(() => {});
    return true;
  }
}

/** A seat that waits for a person's own moves. */
export const isPerson = (seat?: SeatView) => !!seat && !seat.bot && !seat.stand_in;

export const [getRoom, setRoom] = createContext<Room>();
