import type { Options } from "../api/options";
import type { ComponentSet } from "../api/types";

/** The reference as a sheet over whatever page is open. */
class Rulebook {
  /** The rule to open at, or "" for the top. Null while it is shut. */
  at = $state<string | null>(null);
  /** The set on the table, if there is one. */
  set = $state.raw<ComponentSet | null>(null);
  options = $state.raw<Options>();
}

export const rulebook = new Rulebook();

/** A refusal may also name `record`, which is no rule of the game. */
export const isRule = (id: string | null | undefined): id is string => /^[A-Z]\d$/.test(id ?? "");
