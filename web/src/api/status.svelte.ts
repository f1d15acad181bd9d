import { api, ask } from "./client";
import type { ServerStatus } from "./types";

export const server = $state<{ status: ServerStatus | null }>({ status: null });

/** Ask until the rules are compiled, which takes a while on a first start. */
export async function watchStatus(): Promise<void> {
  server.status = await ask(api.GET("/api/status")).catch(() => null);
  if (!server.status?.ready && !server.status?.failed) setTimeout(watchStatus, 700);
}
