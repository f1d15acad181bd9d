import { MediaQuery } from "svelte/reactivity";
import { recall, remember } from "./stored";

/** Each setting's choices; the first is the default. */
export const CHOICES = {
  language: ["auto", "en", "ko"],
  theme: ["auto", "light", "dark"],
  speed: ["normal", "slow", "fast", "instant"],
  warnings: ["on", "off"],
} as const;

export type Settings = { -readonly [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number] };

export function readSettings(stored: unknown): Settings {
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === Object(stored)[name]) ?? choices[0],
  ]);
  return Object.fromEntries(entries);
}

export const settings = $state(readSettings(recall("settings")));

export function choose<K extends keyof Settings>(name: K, value: Settings[K]): void {
  settings[name] = value;
  remember("settings", settings);
}

export const prefersDark = new MediaQuery("prefers-color-scheme: dark");
export const prefersStill = new MediaQuery("prefers-reduced-motion: reduce");
/** One part of the table at a time. The style sheets use the same query. */
export const narrow = new MediaQuery("(max-width: 1099px), (max-height: 499px)");

/** The milliseconds that a rival's turn takes to watch. */
export const PACES: Record<Settings["speed"], number> = { slow: 2800, normal: 1500, fast: 600, instant: 0 };
