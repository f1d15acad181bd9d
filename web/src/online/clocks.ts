import { t } from "../text/text.svelte";
import type { ClockSettings } from "./types";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** Time on a clock's face. It shows 0:00 only once the time is really up. */
export function timeLeft(seconds: number): string {
  const left = Math.max(0, Math.ceil(seconds));
  const whole = (unit: number, within = Infinity) => Math.floor((left % within) / unit);
  if (left >= DAY) return t("online-days-hours", { days: whole(DAY), hours: whole(HOUR, DAY) });
  if (left >= 2 * HOUR)
    return t("online-hours-minutes", { hours: whole(HOUR), minutes: whole(MINUTE, HOUR) });
  return `${whole(MINUTE)}:${String(left % MINUTE).padStart(2, "0")}`;
}

export function span(seconds: number): string {
  const units = { days: DAY, hours: HOUR, minutes: MINUTE, seconds: 1 };
  const [unit, size] = Object.entries(units).find(([, size]) => seconds && seconds % size === 0) ?? [
    "seconds",
    1,
  ];
  return t(`online-${unit}`, { count: seconds / size });
}

export function clockText(clock: ClockSettings | null | undefined): string {
  if (!clock) return t("online-rule-no-clock");
  const kind = clock.kind === "live" && !clock.increment ? "bank" : clock.kind;
  return t(`online-rule-${kind}`, { time: span(clock.seconds), increment: span(clock.increment ?? 0) });
}
