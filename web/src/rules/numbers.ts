/** A component set's numbers as text, each with a mark unless it is confirmed. */
import type { ComponentSet } from "../api/types";
import { amountsText } from "../text/amounts";
import { number } from "../text/text.svelte";

const MARKS: Record<string, string> = { "stand-in": "※", likely: "*" };

export const markOf = ({ source }: { source: string }) => MARKS[source] ?? "";

export const marked = (table: { source: string }, value: number | readonly number[]) =>
  ([value].flat().map(number).join("\u00a0/\u00a0") || "–") + markOf(table);

/** The variables of every rule, tip and line of the aid. */
export function numbersOf(set: ComponentSet): Record<string, string> {
  const { start, prices, levels, influence, transport, rewards } = set;
  const bonuses = Object.values(rewards.bonus).map((gain) => amountsText(gain));
  return {
    yen: marked(start, start.yen),
    coal: marked(start, start.coal),
    blueprints: marked(start, start.blueprints),
    points: marked(start, start.points),
    factory: marked(prices, prices.factory),
    machine: marked(prices, prices.machine),
    train: marked(prices, prices.train),
    ship: marked(prices, prices.ship),
    steps: marked(prices, prices.steps),
    advance: marked(prices, prices.advance),
    wage: marked(prices, prices.wage),
    unpaid: marked(prices, prices.unpaid_wage),
    storage: marked(levels, levels.storage),
    tiles: marked(influence, influence.tiles.length),
    incomeAt: marked(transport, transport.income_at),
    trainInfluence: marked(transport, transport.train_influence),
    shipPoints: marked(transport, transport.ship_points),
    spaces: marked(transport, transport.spaces),
    copies: marked(rewards, rewards.copies),
    extra: marked(rewards, rewards.extra),
    bonuses: bonuses.join(" / ") + markOf(rewards),
    foreign: marked(set.foreign, set.foreign.values),
    // How many there are of these is public, although what is printed on them is not.
    cityTiles: number(set.city_tiles.goods.length),
    contracts: number(Object.keys(set.contracts.entries).length),
    factories: number(Object.keys(set.factories.entries).length),
  };
}
