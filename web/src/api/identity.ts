import { api, ask, report } from "./client";

/** Renew the cookie, or take the rights in a `#claim=` link from the command line. */
export async function identify(): Promise<void> {
  const token = /^#claim=(.+)$/.exec(location.hash)?.[1];
  if (token) history.replaceState(null, "", location.pathname + location.search);
  const request = token ? api.POST("/api/me/claim", { body: { token } }) : api.GET("/api/me");
  await ask<unknown>(request).catch(report);
}
