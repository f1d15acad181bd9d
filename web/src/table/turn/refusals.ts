import type { Offer } from "../../api/types";
import { cap, label, nameOf, say, t, type Message } from "../../text/text.svelte";
import type { Telling } from "../log/sentences";
import type { TableState } from "../state.svelte";

/** The engine speaks of `lens-2`, `c4` and P2, as a record does. The table calls them by their names. */
export function refusalText({ key, args = {} }: Message, { name }: Telling): string {
  const named = { ...args };
  if (typeof args.factory === "string") {
    const [good, number] = args.factory.split("-");
    named.factory = nameOf(args.factory) ?? t("table-factory-meant", { good: t(`good-${good}`), number });
  }
  if (typeof args.contract === "string")
    named.contract = t("table-contract-meant", { number: args.contract.slice(1) });
  if (key === "refusal-factory-taken") return t("table-factory-taken", { name: name(Number(args.seat)) });
  return cap(say({ key, args: named }));
}

export interface Reason {
  rule: string;
  text: string;
}

/** A tile is offered for each count of goods. Its reason is that of the fewest which buy it. */
function tileReason(offers: Offer[], table: TableState): Reason {
  const fewest = offers.find(({ refusal }) => refusal!.message.key !== "refusal-tile-too-high");
  const { rule, message } = (fewest ?? offers.at(-1)!).refusal!;
  const isShort = message.key === "refusal-few-goods-for-tile";
  return { rule, text: isShort ? say({ ...message, key: "turn-tile-takes" }) : refusalText(message, table) };
}

/** A worker has a reason for each action that is closed, and names it unless they all share one. */
function workerReasons(offers: Offer[], table: TableState): Reason[] {
  const reasons = offers.flatMap(({ step, refusal }) =>
    refusal ? [{ rule: refusal.rule, text: refusalText(refusal.message, table), action: step.action! }] : [],
  );
  if (reasons.length === offers.length && reasons.every(({ text }) => text === reasons[0].text))
    return reasons.slice(0, 1);
  return reasons.map(({ rule, text, action }) => ({
    rule,
    text: t("turn-action-closed", { action: label("action", action), reason: text }),
  }));
}

/** Why a piece cannot be played. */
export function reasonsAgainst(piece: string, table: TableState): Reason[] {
  const offers = table.offers.get(piece) ?? [];
  const lit = table.light(piece);
  if (piece.startsWith("worker:"))
    return lit && table.picked?.startsWith("action:") ? [] : workerReasons(offers, table);
  if (lit || !offers.length) return [];
  if (piece.startsWith("tile:")) return [tileReason(offers, table)];
  const { rule, message } = offers[0].refusal!;
  return [{ rule, text: refusalText(message, table) }];
}
