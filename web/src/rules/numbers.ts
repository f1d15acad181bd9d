/** A component set's numbers as text, each with a mark unless it is confirmed. */
import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import type { ComponentSet } from "../api/types";
import { amountsText } from "../text/amounts";
import { number } from "../text/text.svelte";

const MARKS: Record<string, string> = { "stand-in": "※", likely: "*" };

export const markOf = ({ source }: { source: string }) => MARKS[source] ?? "";

export const marked = (table: { source: string }, value: number | readonly number[]) =>
  ([value].flat().map(number).join("\u00a0/\u00a0") || "–") + markOf(table);

/** Written with its mark, and still a number to a message that has a singular. */
export class Count extends FluentNumber {
  constructor(
    readonly table: { source: string },
    value: number,
  ) {
    super(value);
  }

  toString = () => marked(this.table, this.value);
}

/** The variables of every rule, tip and line of the aid. */
export function numbersOf(set: ComponentSet): Record<string, FluentVariable> {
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
    advance: new Count(prices, prices.advance),
    wage: marked(prices, prices.wage),
    unpaid: new Count(prices, prices.unpaid_wage),
    storage: new Count(levels, levels.storage),
    tiles: new Count(influence, influence.tiles.length),
    incomeAt: marked(transport, transport.income_at),
    incomeSteps: transport.income_at.length,
    trainInfluence: marked(transport, transport.train_influence),
    shipPoints: new Count(transport, transport.ship_points),
    spaces: marked(transport, transport.spaces),
    copies: marked(rewards, rewards.copies),
    extra: new Count(rewards, rewards.extra),
    bonuses: bonuses.join(" / ") + markOf(rewards),
    foreign: marked(set.foreign, set.foreign.values),
    // How many there are of these is public, although what is printed on them is not.
    cityTiles: set.city_tiles.goods.length,
    contracts: Object.keys(set.contracts.entries).length,
    factories: Object.keys(set.factories.entries).length,
  };
}
