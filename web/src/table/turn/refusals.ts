import { cap, say, t, type Message } from "../../text/text.svelte";
import type { Telling } from "../log/sentences";

/** The engine speaks of `lens-2`, `c4` and P2, as a record does. The table calls them by their names. */
export function refusalText({ key, args = {} }: Message, { name }: Telling): string {
  const named = { ...args };
  if (typeof args.factory === "string") {
    const [good, number] = args.factory.split("-");
    named.factory = t("table-factory-meant", { good: t(`good-${good}`), number });
  }
  if (typeof args.contract === "string")
    named.contract = t("table-contract-meant", { number: args.contract.slice(1) });
  if (key === "refusal-factory-taken") return t("table-factory-taken", { name: name(Number(args.seat)) });
  return cap(say({ key, args: named }));
}
