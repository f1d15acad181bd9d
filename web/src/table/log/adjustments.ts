import type { Adjustment } from "../../api/types";
import { amountsText } from "../../text/amounts";
import { list, t } from "../../text/text.svelte";

function amountText({ kind, count, place }: Adjustment["amounts"][number]): string {
  const amount = amountsText({ [kind]: count }, true);
  if (!place) return amount;
  return t("log-adjusted-on", { amount, place: place === "spare" ? t("log-spare") : t(`good-${place}`) });
}

export const adjustmentText = ({ amounts }: Adjustment, name: string) =>
  t("log-adjusted", { name, amounts: list(amounts.map(amountText)) });
