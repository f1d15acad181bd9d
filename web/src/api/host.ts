/** What differs between a server and the static site. */
import type { GameView } from "./types";

export const IS_SITE = __ENGINE__ !== null;

/** Set by the static site before anything is asked. */
export const host: {
  fetch: (request: Request) => Promise<Response>;
  watchGame?: (id: string, onview: (view: GameView) => void, onstale: () => void) => () => void;
  keepTable?: (view: GameView, components: unknown) => unknown;
} = { fetch: (request) => fetch(request) };
