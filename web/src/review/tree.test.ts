import { expect, test } from "vitest";
import { childrenOf, lineFrom, linesTo, promoted, withLine, without, type Tree } from "./tree";

const root = { title: "", opening: "", nodes: [{ parent: null, lines: [] }] } as unknown as Tree;
const [main] = withLine(root, 0, ["P1 a", "P2 b", "draw red", "P2 adjust: yen +1", "P1 c"]);
const [tree, side] = withLine(main, 1, ["P2 x", "P1 y"]);
const mainLine = (of: Tree) => linesTo(of, lineFrom(of, 0).at(-1)!);

test("a line shares the nodes that are there, and keeps a draw with its turn", () => {
  expect(withLine(tree, 0, ["P1 a", "P2 x"])[0]).toEqual(tree);
  expect(tree.nodes[2].lines).toEqual(["P2 b", "draw red", "P2 adjust: yen +1"]);
  expect(childrenOf(tree, 1)).toEqual([2, side]);
});

test("promoting makes a variation the main line, and loses nothing", () => {
  const [after, at] = promoted(tree, side);
  expect(mainLine(after)).toEqual(["P1 a", "P2 x", "P1 y"]);
  expect([after.nodes[at].lines, after.nodes.length]).toEqual([["P2 x"], tree.nodes.length]);
});

test("deleting takes all that follows, and goes back to the parent", () => {
  const [after, at] = without(tree, 2);
  expect([mainLine(after), at]).toEqual([["P1 a", "P2 x", "P1 y"], 1]);
});
