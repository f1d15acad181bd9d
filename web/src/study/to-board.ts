/** The ways onto the analysis board. Work that is not saved as a study is kept in the browser. */
import { api, ask, recordOf } from "../api/client";
import { asFile } from "../api/files";
import type { SeatView } from "../api/types";
import { go } from "../ui/router.svelte";
import { remember } from "../ui/stored";
import { lineFrom, withLine, type Tree } from "./tree";

export interface Scratch {
  tree: Tree;
  at: number;
  seats?: SeatView[];
}

/** In case the browser's storage is off. */
export const handed: { scratch?: Scratch } = {};

export function openBoard(scratch: Scratch, options = {}): void {
  remember("board", (handed.scratch = scratch));
  go("/analysis", options);
}

export const treeOf = (file: Blob | string) => ask(api.POST("/api/studies/read", asFile(new Blob([file]))));

/** At so many turns of a record, by default all. Each of `lines` becomes a variation from there. */
export async function analyse(
  record: string,
  turns = Infinity,
  lines: string[][] = [],
  seats?: SeatView[],
  options = {},
): Promise<void> {
  let tree = await treeOf(record);
  const main = lineFrom(tree, 0);
  const at = main[Math.min(turns, main.length - 1)];
  for (const line of lines) [tree] = withLine(tree, at, line);
  openBoard({ tree, at, seats }, options);
}

export async function analyseGame(
  id: string,
  turns: number,
  seats: SeatView[],
  lines: string[][] = [],
): Promise<void> {
  await analyse(await recordOf(id), turns, lines, seats);
}

export const fileOf = (tree: Tree) => ask(api.POST("/api/studies/write", { body: tree, parseAs: "text" }));
