import { api, ask } from "./client";
import type { RuleNumbers } from "./types";

/** The engine's own numbers. They are there before any page is drawn. */
export const RULES = {} as RuleNumbers;

export async function loadRules(): Promise<void> {
  for (;;) {
    const numbers = await ask(api.GET("/api/rules/numbers")).catch(() => null);
    if (numbers) return void Object.assign(RULES, numbers);
    await new Promise((wake) => setTimeout(wake, 1000));
  }
}
