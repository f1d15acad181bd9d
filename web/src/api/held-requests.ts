/** For unit tests: requests wait until the test answers them, in any order. */
import { beforeEach, vi } from "vitest";
import { api } from "./client";
import { notice } from "./notices.svelte";

interface Held {
  /** Such as `GET /api/games/g/positions/3`. */
  line: string;
  body: unknown;
  resolve: (outcome: object) => void;
  reject: (error: Error) => void;
}

interface Init {
  params?: { path?: Record<string, unknown> };
  body?: unknown;
}

/** Timers are faked too: `vi.advanceTimersByTimeAsync` moves them. */
export function holdRequests() {
  let held: Held[] = [];

  beforeEach(() => {
    held = [];
    notice.message = null;
    vi.useFakeTimers();
    for (const method of ["GET", "POST"] as const) {
      const hold = (route: string, { params, body }: Init = {}) => {
        const path = route.replace(/\{(\w+)\}/g, (_, name) => String(params?.path?.[name]));
        return new Promise((resolve, reject) =>
          held.push({ line: `${method} ${path}`, body, resolve, reject }),
        );
      };
      vi.spyOn(api, method).mockImplementation(hold as never);
    }
    return () => {
      vi.useRealTimers();
      vi.restoreAllMocks();
    };
  });

  async function settle(ending: string, act: (request: Held) => void): Promise<unknown> {
    await vi.advanceTimersByTimeAsync(0);
    const request = held.find(({ line }) => line.endsWith(ending));
    if (!request) throw new Error(`Nothing asked for ${ending}, only for [${held.map(({ line }) => line)}]`);
    held = held.filter((other) => other !== request);
    act(request);
    await vi.advanceTimersByTimeAsync(0);
    return request.body;
  }

  // Each settles the oldest request whose line has that ending, and gives its body.
  return {
    waiting: () => held.map(({ line }) => line),
    answer: (ending: string, data: unknown) =>
      settle(ending, ({ resolve }) => resolve({ data, response: { ok: true } })),
    refuse: (ending: string, code: string) =>
      settle(ending, ({ resolve }) =>
        resolve({ error: { code, message: { key: `server-${code}` } }, response: { ok: false } }),
      ),
    drop: (ending: string) => settle(ending, ({ reject }) => reject(new TypeError("Failed to fetch"))),
  };
}
