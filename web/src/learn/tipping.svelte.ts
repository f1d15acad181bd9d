import { recall, remember } from "../ui/stored";

/** The game in which this browser shows tips, if any. */
export const tipping = $state({ game: recall("tips.game") });

export function showTipsIn(game: string | null): void {
  tipping.game = game;
  remember("tips.game", game);
}
