/** The static site's stand-in for a server: requests go to the worker, or are answered ahead of it. */
import type { GameView, ServerStatus } from "../api/types";
import { server } from "../api/status.svelte";
import { databaseName, openDatabase } from "./database";
import type { ToPage, ToWorker } from "./messages";

const ROOT = new URL(".", location.href).href;
const ENGINE = `${ROOT}${__ENGINE__?.folder}/`;
/** Answers that are shown from the last visit while the engine loads. */
const REMEMBERED = /^\/(games|profile|components(\/\w+)?)$/;
type Reply = Extract<ToPage, { type: "reply" }>;

export const engine = $state({ ready: false, stored: true, failure: "" });

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const send = (message: ToWorker) => worker.postMessage(message);
const database = openDatabase(ROOT).catch(() => null);
let fixedAnswers: Promise<Record<string, unknown>> | undefined;
/* eslint-disable svelte/prefer-svelte-reactivity -- nothing is drawn from these */
const waiting = new Map<number, (reply: Reply) => void>();
const watchers = new Map<string, (view: GameView) => void>();
/* eslint-enable svelte/prefer-svelte-reactivity */
let asked = 0;

const recalled = async (key: string) => (await database)?.get("answers", key).catch(() => undefined);
const keep = async (key: string, value: unknown) =>
  (await database)?.put("answers", value, key).catch(() => {});

function show(change: Partial<ServerStatus>): void {
  if (server.status) server.status = { ...server.status, ...change };
}

function fail(cause: string): void {
  engine.failure = cause;
  show({ failed: true });
  for (const [number, answer] of waiting) answer({ type: "reply", number, status: 500, body: "", file: "" });
}

worker.onerror = (event) => fail(event.message ?? "worker");
worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
  if (data.type === "progress") show({ progress: data });
  else if (data.type === "failed") fail(data.cause);
  else if (data.type === "view") watchers.get(data.id)?.(JSON.parse(data.view));
  else if (data.type === "reply") waiting.get(data.number)?.(data);
  else {
    [engine.ready, engine.stored] = [true, data.stored];
    show({ ready: true });
  }
};

// A service worker has the files already, so there is no download to count.
send({
  type: "start",
  engine: ENGINE,
  sizes: navigator.serviceWorker?.controller ? null : __ENGINE__!.sizes,
});

/** The answers that never change. After a failure, the next call asks again. */
function early(): Promise<Record<string, unknown>> {
  return (fixedAnswers ??= fetch(`${ENGINE}answers.json`)
    .then(async (response) => {
      const answers = await response.json();
      server.status = { ...answers["/status"], ready: engine.ready, failed: !!engine.failure };
      return answers;
    })
    .catch((error) => {
      fixedAnswers = undefined;
      throw error;
    }));
}

async function answerAhead(address: string): Promise<string | undefined> {
  const fixed = (await early())[address];
  if (fixed) return JSON.stringify(fixed);
  if (engine.ready) return undefined;
  const table = await recalled("table");
  return address === `/games/${table?.view.id}/components`
    ? JSON.stringify(table.components)
    : recalled(address);
}

export async function localFetch(request: Request): Promise<Response> {
  const { method } = request;
  const address = request.url.slice(request.url.indexOf("/api/") + "/api".length);
  const ahead = method === "GET" && (await answerAhead(address));
  if (ahead) return new Response(ahead);
  const [number, body] = [++asked, await request.arrayBuffer()];
  const reply = await new Promise<Reply>((resolve, reject) => {
    // Loading may rightly take longer than any request would wait.
    if (engine.ready && method === "GET") request.signal.onabort = reject;
    waiting.set(number, resolve);
    send({ type: "request", number, method, address, body });
  }).finally(() => waiting.delete(number));
  if (reply.status === 200 && method === "GET" && REMEMBERED.test(address)) void keep(address, reply.body);
  // A saved set, a new game or a deletion outdates them.
  if (
    method !== "GET" &&
    reply.status < 300 &&
    /^\/(components|backup|games(\/\w+)?$)/.test(address) &&
    !address.endsWith("/check")
  )
    void (await database)?.clear("answers").catch(() => {});
  const headers = reply.file
    ? { "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(reply.file)}` }
    : undefined;
  return new Response(reply.body || null, { status: reply.status, headers });
}

/** Each change of a game, by this tab or another. It returns how to stop. */
export function watchGame(id: string, onview: (view: GameView) => void, onstale: () => void): () => void {
  const tabs = new BroadcastChannel(databaseName(ROOT));
  let [heard, open] = [false, true];
  tabs.onmessage = ({ data }) => data === id && onstale();
  watchers.set(id, (view) => ((heard = true), onview(view)));
  send({ type: "watch", id, watching: true });
  void recalled("table").then(
    (table) => open && !heard && !engine.ready && table?.view.id === id && onview(table.view),
  );
  queueMicrotask(onstale);
  return () => {
    open = false;
    tabs.close();
    watchers.delete(id);
    send({ type: "watch", id, watching: false });
  };
}

/** So that the next visit shows this table at once. */
export const keepTable = (view: GameView, components: unknown) => keep("table", { view, components });
