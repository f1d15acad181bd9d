/** The rules' illustrations: rows of pieces, in which groups stay together. */
import { RULES } from "../api/rules";
import type { ComponentSet } from "../api/types";
import { markOf, marked } from "./numbers";

export type Picture = string[][];

const WORKERS = ["red", "red", "blue", "blue", "red", "blue"].map((colour) => `[worker-${colour}]`);
const crew = (count: number) => WORKERS.slice(0, count).join("");
const tile = (value: number, colour = "pine") => `[tile-${colour}-${value}]`;

export function picturesOf(set: ComponentSet): Record<string, Picture> {
  const { start, prices, levels, influence, transport } = set;
  const yen = (amount: number) => `[yen]${marked(prices, amount)}`;
  const burn = `[coal]${marked(levels, levels.coal[0])}`;
  return {
    S1: [
      [
        `[yen]${marked(start, start.yen)}`,
        `[coal]${marked(start, start.coal)}`,
        `[blueprints]${marked(start, start.blueprints)}`,
      ],
      [influence.tiles.map((value) => tile(value)).join("") + markOf(influence)],
    ],
    S2: [
      set.city_tiles.goods[0].map((good, at) => `[${good}]${marked(set.foreign, set.foreign.values[at])}`),
    ],
    T1: [["[worker-red]", "→", "[factories]", "/", "[consolidate]"]],
    T3: [
      [`[blueprints]${marked(prices, prices.advance)}`, "→", "[income]", "/", "[mine]", "/", "[knowledge]"],
    ],
    A1: [[yen(prices.factory), "+", "[knowledge][blueprints]", "→", "[factories]"]],
    A2: [[burn, "→", "[factories]", "→", "[silk]"]],
    A3: [[tile(3), "›", tile(2, "plum")]],
    A4: [
      [burn, "→", "[factories][machines]", "→", "[silk][silk]"],
      [burn, "→", "[factories][machines][machines]", "→", "[silk][silk][silk]"],
    ],
    A5: prices.steps.map((price, index) => [yen(price), "→", `[knowledge][mine] +${index + 1}`]),
    A6: [
      [yen(prices.train), "→", "[trains]"],
      [yen(prices.ship), "→", "[ships]"],
    ],
    A7: [["2 + 1", "=", "[silk][silk]", "+", "[lens]"]],
    C1: [
      ["[income]", "→", "[yen]"],
      ["[mine]", "→", "[coal]"],
    ],
    C2: Object.entries(RULES.reach).map(([workers, reach]) => [crew(Number(workers)), "→", `[x${reach}]`]),
    C4: [
      [WORKERS[0].repeat(4), "→", yen(prices.wage)],
      [crew(4), "→", yen(2 * prices.wage)],
    ],
    B2: [["[bag]", "→", "[worker-grey][worker-yellow][worker-blue]"]],
    B5: [["1 2[points]", "3 4[points]", "5", "6 7 8[points]"]],
    R1: [[tile(3) + tile(1), "+", "[trains]", "=", marked(transport, 4 + transport.train_influence)]],
    R4: [["[ships][ships]", "→", `[points]${marked(transport, 2 * transport.ship_points)}`]],
    E3: [[`[ships]${marked(set.achievements, 3 * set.achievements.ships.per)}`, "[x4]", "=", "[points]12"]],
  };
}
