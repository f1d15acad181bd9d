import createClient from "openapi-fetch";
import { host, IS_SITE } from "./host";
import { notify } from "./notices.svelte";
import type { paths } from "./schema";
import type { Message, Problem } from "./types";

export const api = createClient<paths>({ fetch: (request) => host.fetch(request) });

/** A request that the server refused or never answered. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    readonly said: Message,
    readonly rule?: string | null,
  ) {
    super(code);
  }
}

export const NO_ANSWER = { key: IS_SITE ? "page-engine-failed" : "page-no-answer" };
const silence = () => new Refused("no-answer", NO_ANSWER);

export function refusalOf({ code, message, line, rule }: Problem): Refused {
  return new Refused(code, line ? { key: "page-at-line", args: { line, message } } : message, rule);
}

/** The answer to a request: `await ask(api.GET("/api/games"))`. Throws `Refused`. */
export async function ask<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await request.catch(() => Promise.reject(silence()));
  if (response.ok) return data as T;
  throw Object(error).message?.key ? refusalOf(error as Problem) : silence();
}

/** Show a refusal to the reader. Anything else is a bug, and is thrown on. */
export function report(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
  notify(error.said, error.rule);
}

/** Makes a request sent twice count once. `randomUUID` is missing on plain http. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const recordAddress = (id: string) => `/api/games/${id}/record`;

export const recordOf = (id: string, turns?: number) =>
  ask(api.GET("/api/games/{id}/record", { params: { path: { id }, query: { turns } }, parseAs: "text" }));
