import { api, ask, report } from "../../api/client";

/** Take the seat in a private link, and keep its token out of the address bar and the history. */
export async function claimSeat(): Promise<void> {
  const token = /^#seat=(.*)$/.exec(location.hash)?.[1];
  const id = /^\/games\/([a-z0-9]+)$/.exec(location.pathname)?.[1];
  if (token === undefined || !id) return;
  history.replaceState(null, "", location.pathname);
  // A chat app may leave the end of the sentence on a link. What is left of a cut one is refused.
  const body = { token: /^[\w-]{1,100}/.exec(token)?.[0] ?? "-" };
  await ask(api.POST("/api/games/{id}/claim", { params: { path: { id } }, body })).catch(report);
}
