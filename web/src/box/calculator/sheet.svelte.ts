import { RULES } from "../../api/rules";
import { createContext } from "svelte";
import { COMPANY_COLOURS, type Achievement, type Region, type Schemas } from "../../api/types";
import { recall, remember } from "../../ui/stored";
import { t } from "../../text/text.svelte";
import type { Typed } from "../typed";
import type { Calculation, City } from "../types";

export type Stage = number | "end";
export const STAGES: Stage[] = [...RULES.scorings, "end"];
const scoringAt = (stage: Stage) => (stage === "end" ? RULES.scorings.at(-1)! : stage);

export interface Player {
  name: string;
  /** On the track at each stage; empty where it was not given. */
  points: Partial<Record<Stage, Typed>>;
  trains: Partial<Record<Region, number>>;
  ships: Partial<Record<Region, number>>;
  train_influence: number;
  ship_points: number;
  counts: Partial<Record<Achievement, Typed>>;
  rewards: Partial<Record<Achievement, number>>;
  /** The achievements were looked over, so what is left empty is none. */
  checked: boolean;
  /** On the track after each scoring, as last worked out. */
  after: Partial<Record<Stage, number>>;
}

interface Board {
  tiles: Schemas["SheetTile"][];
  fleets: Pick<Player, "trains" | "ships" | "train_influence" | "ship_points">[];
}

const newPlayer = (name = ""): Player => ({
  name,
  points: {},
  trains: {},
  ships: {},
  train_influence: 0,
  ship_points: 0,
  counts: {},
  rewards: {},
  checked: false,
  after: {},
});

export const isUnreadable = (value?: Typed) => typeof value === "string" && value !== "";
const numberOr = <T>(value: Typed | undefined, absent: T) => (typeof value === "number" ? value : absent);

/** A real table as it was entered, kept in the browser from one scoring to the next. */
export class Sheet {
  stage = $state<Stage>(1);
  count = $state(4);
  all = $state(COMPANY_COLOURS.map(() => newPlayer()));
  tiles = $state<Schemas["SheetTile"][]>([]);
  /** The board as each scoring was left, so that looking back at one changes nothing. */
  #boards: Partial<Record<Stage, Board>> = {};
  /** The server's answer, unless it has refused the sheet. */
  result = $state.raw<Calculation | null>(null);
  players = $derived(this.all.slice(0, this.count));

  constructor() {
    const kept = Object(recall("calculator"));
    if (!STAGES.includes(kept.stage) || kept.all?.length !== this.all.length || !Array.isArray(kept.tiles))
      return;
    [this.stage, this.count, this.tiles] = [kept.stage, kept.count, kept.tiles];
    this.all = kept.all.map((player: Player) => ({ ...newPlayer(), ...player }));
    this.#boards = Object(kept.boards);
  }

  /** A scoring that has no board yet goes on from the latest. The end shares the last scoring's. */
  goTo(stage: Stage): void {
    const fleets = this.all.map(({ trains, ships, train_influence, ship_points }) => ({
      trains,
      ships,
      train_influence,
      ship_points,
    }));
    this.#boards[scoringAt(this.stage)] = $state.snapshot({ tiles: this.tiles, fleets });
    const latest = RULES.scorings.findLast((each) => each <= scoringAt(stage) && this.#boards[each]);
    const board = structuredClone(this.#boards[latest ?? scoringAt(this.stage)]!);
    [this.stage, this.tiles] = [stage, board.tiles];
    for (const [index, player] of this.all.entries()) Object.assign(player, board.fleets[index]);
  }

  /** What stands in for points that were not entered: those after the scoring before. */
  carried(player: Player, stage: Stage = this.stage): number | undefined {
    return player.after[STAGES[STAGES.indexOf(stage) - 1]];
  }

  /** What the end still needs of each player. Points change between scorings, so carried ones will not do. */
  missing = $derived(
    this.players.map(({ points, counts, checked }) => [
      ...(typeof points.end === "number" ? [] : ["points"]),
      ...(typeof counts.yen === "number" ? [] : ["yen"]),
      ...(checked ? [] : ["achievements"]),
    ]),
  );
  complete = $derived(this.missing.every((facts) => !facts.length));

  /** Take the server's answer, and carry its points to the next scoring. */
  settle(result: Calculation | null): void {
    this.result = result;
    if (this.stage === "end") return;
    for (const { seat, after } of result?.tallies ?? []) this.all[seat - 1].after[this.stage] = after;
  }

  colour = (seat: number) => COMPANY_COLOURS[seat - 1];
  name = (seat: number) => this.all[seat - 1].name.trim() || t(`company-${this.colour(seat)}`);

  tileOn = (city: City, space: number) =>
    this.tiles.find((each) => each.city === city && each.space === space && each.seat <= this.count);

  place(city: City, space: number, placed?: { seat: number; tile: number }): void {
    // The map is the newer word on what it shows, so a count that was set by hand goes.
    for (const seat of [this.tileOn(city, space)?.seat, placed?.seat])
      if (seat) delete this.all[seat - 1].counts.regions;
    const others = this.tiles.filter((each) => each.city !== city || each.space !== space);
    this.tiles = placed ? [...others, { city, space, ...placed }] : others;
  }

  build(player: Player, kind: "trains" | "ships", region: Region, count: number): void {
    player[kind][region] = count;
    delete player.counts[kind];
  }

  /** For the next game: the people stay. */
  clear(): void {
    [this.stage, this.tiles, this.#boards] = [1, [], {}];
    this.all = this.all.map((player) => newPlayer(player.name));
  }

  keep(): void {
    remember("calculator", {
      stage: this.stage,
      count: this.count,
      all: this.all,
      tiles: this.tiles,
      boards: this.#boards,
    });
  }

  /** Null while a field that matters to this stage holds no number. */
  request(set: string): Schemas["Sheet"] | null {
    const end = this.stage === "end";
    const scoring = scoringAt(this.stage);
    const typed = this.players.flatMap(({ points, counts }) => [points[this.stage], end ? counts.yen : ""]);
    if (typed.some(isUnreadable)) return null;
    const players = this.players.map((player) => ({
      points: numberOr(player.points[scoring], this.carried(player, scoring) ?? 0),
      trains: { ...player.trains } as Record<Region, number>,
      ships: { ...player.ships } as Record<Region, number>,
      train_influence: player.train_influence,
      ship_points: player.ship_points,
      ...(end && {
        counts: Object.fromEntries(Object.entries(player.counts).map(([key, n]) => [key, numberOr(n, 0)])),
        rewards: { ...player.rewards } as Record<Achievement, number>,
        final_points: numberOr(player.points.end, this.carried(player) ?? 0),
      }),
    }));
    const tiles = $state.snapshot(this.tiles).filter(({ seat }) => seat <= this.count);
    return { set, scoring, players, tiles };
  }
}

export const [getSheet, setSheet] = createContext<Sheet>();
