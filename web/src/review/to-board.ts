/** The ways onto the analysis board. Work that is not saved as a study is kept in the browser. */
import { api, ask, newKey, recordOf } from "../api/client";
import { asFile } from "../api/files";
import { inform } from "../api/notices.svelte";
import type { SeatView } from "../api/types";
import { go } from "../ui/router.svelte";
import { recall, remember } from "../ui/stored";
import { lineFrom, withLine, type Tree } from "./tree";

export interface Scratch {
  tree: Tree;
  at: number;
  seats?: SeatView[];
  edited?: boolean;
}

/** In case the browser's storage is off. */
export const handed: { scratch?: Scratch } = {};

/** Unsaved work that is still on the board becomes a study first. */
export async function openBoard(scratch: Scratch, options = {}): Promise<void> {
  const { tree, edited } = Object(recall("board"));
  if (edited) {
    const params = { path: { key: newKey().slice(0, 40) } };
    await ask(api.PUT("/api/studies/{key}", { params, body: { revision: 0, tree } }));
    inform({ key: "page-board-kept" });
  }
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
  await openBoard({ tree, at, seats }, options);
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
