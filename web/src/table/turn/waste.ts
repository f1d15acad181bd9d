import type { Waste } from "../../api/types";
import { t } from "../../text/text.svelte";

export const wasteText = ({ kind, amount }: Waste) => t(`warning-${kind}`, { count: amount });
