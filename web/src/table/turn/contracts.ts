import type { ComponentSet } from "../../api/types";
import { amountsText } from "../../text/amounts";
import { t } from "../../text/text.svelte";

export const contractText = ({ needs, gain }: ComponentSet["contracts"]["entries"][string]) =>
  t("turn-contract", { needs: needs.join(" + "), kinds: needs.length, gain: amountsText(gain) });
