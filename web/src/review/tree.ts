/** A tree of turns as the board edits it. Each change gives a new tree, so that undo keeps the old. */
import type { Schemas } from "../api/types";

export type Tree = Schemas["Tree"];
export type Node = Tree["nodes"][number];

const BLANK = { lines: [], comment: "", rings: [], arrows: [], chapter: "", find: false };

export const childrenOf = ({ nodes }: Tree, at: number) =>
  nodes.flatMap(({ parent }, index) => (parent === at ? [index] : []));

/** From the opening's node to this one. */
export function pathTo({ nodes }: Tree, at: number): number[] {
  const path = [];
  for (let index: number | null = at; index !== null; index = nodes[index].parent) path.push(index);
  return path.reverse();
}

export const linesTo = (tree: Tree, at: number) =>
  pathTo(tree, at).flatMap((index) => tree.nodes[index].lines);

/** This node, and the main line below it. */
export function lineFrom({ nodes }: Tree, at: number): number[] {
  const line = [at];
  for (let index = at + 1; index < nodes.length; index++)
    if (nodes[index].parent === line.at(-1)) line.push(index);
  return line;
}

export const changed = (tree: Tree, at: number, change: Partial<Node>): Tree => ({
  ...tree,
  nodes: tree.nodes.with(at, { ...tree.nodes[at], ...change }),
});

/** A turn's line starts a node, and its draw and adjustments stay with it. */
export function turnsIn(lines: string[]): string[][] {
  const turns: string[][] = [];
  for (const line of lines) {
    if (/^P\d (?!adjust)/.test(line)) turns.push([line]);
    else turns.at(-1)?.push(line);
  }
  return turns;
}

/** With these lines below a node, sharing what is there. Also gives the first of their nodes. */
export function withLine(tree: Tree, at: number, lines: string[]): [Tree, number] {
  const nodes = [...tree.nodes];
  const added = turnsIn(lines).map((turn) => {
    const known = nodes.findIndex((node) => node.parent === at && `${node.lines}` === `${turn}`);
    return (at = known >= 0 ? known : nodes.push({ ...BLANK, parent: at, lines: turn }) - 1);
  });
  return [{ ...tree, nodes }, added[0] ?? at];
}

/** Only these nodes, in this order. Also gives the new place of `at`. */
function rearranged(tree: Tree, order: number[], at: number): [Tree, number] {
  const places = new Map(order.map((old, place) => [old, place]));
  const nodes = order
    .map((old) => tree.nodes[old])
    .map((node) => ({ ...node, parent: node.parent === null ? null : places.get(node.parent)! }));
  return [{ ...tree, nodes }, places.get(at)!];
}

/** The path to this node becomes the main line. */
export function promoted(tree: Tree, at: number): [Tree, number] {
  return rearranged(tree, [...new Set([...pathTo(tree, at), ...tree.nodes.keys()])], at);
}

export function without(tree: Tree, at: number): [Tree, number] {
  const gone = new Set([at]);
  for (const [index, { parent }] of tree.nodes.entries()) if (gone.has(parent!)) gone.add(index);
  return rearranged(
    tree,
    [...tree.nodes.keys()].filter((index) => !gone.has(index)),
    tree.nodes[at].parent!,
  );
}
