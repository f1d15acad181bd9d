/** Runs `nippon.app` in Pyodide, over the browser's database. */
import { unzipSync, type Unzipped } from "fflate";
import type { PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { databaseName, openDatabase, operationsOn } from "./database";
import type { ToPage, ToWorker } from "./messages";

interface Host {
  request(method: string, address: string, body: ArrayBuffer): Promise<string>;
  watch(id: string, watching: boolean): void;
  resume(): Promise<void>;
}

const RESUME_EVERY = 5000;
const tell = (message: ToPage) => postMessage(message);
let starting: Promise<Host>;

/** Loads Pyodide's own files too, so that their bytes count towards the progress. */
function countDownloads(sizes: Record<string, number>): void {
  const total = sizes["app.zip"] + sizes["stdlib.zip"] + sizes["pyodide.asm.wasm"];
  const plain = fetch;
  let done = 0;
  globalThis.fetch = async (request, options) => {
    const response = await plain(request, { ...options, priority: "low" });
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counting = new TransformStream({
      transform(chunk: Uint8Array, controller) {
        // The last tenth is for starting up.
        tell({ type: "progress", done: 0.9 * (done += chunk.length), total });
        controller.enqueue(chunk);
      },
    });
    // Not every file server knows this type, which compiling while loading needs.
    const headers = {
      "Content-Type": response.url.endsWith(".wasm") ? "application/wasm" : "application/zip",
    };
    return new Response(response.body!.pipeThrough(counting), { headers });
  };
}

async function loadPython(engine: string): Promise<PyodideAPI> {
  const app = fetch(`${engine}app.zip`).then(async (response) =>
    unzipSync(new Uint8Array(await response.arrayBuffer())),
  );
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ engine + name)),
  );
  const [pyodide, files]: [PyodideAPI, Unzipped] = await Promise.all([
    loadPyodide({
      indexURL: engine,
      stdLibURL: `${engine}stdlib.zip`,
      lockFileContents: { info, packages: {} },
      createPyodideModule,
      env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONPATH: "/app" },
    }),
    app,
  ]);
  for (const [name, bytes] of Object.entries(files)) {
    pyodide.FS.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/app/${name}`, bytes, { canOwn: true } as object);
  }
  return pyodide;
}

async function connect(root: string) {
  const operations = operationsOn(await openDatabase(root));
  const tabs = new BroadcastChannel(databaseName(root));
  return async (name: keyof typeof operations, json: string): Promise<string> => {
    try {
      const given = JSON.parse(json);
      const value = await (operations[name] as (...given: unknown[]) => Promise<unknown>)(...given);
      if (name === "write" && value)
        for (const key in given[0])
          if (key.startsWith("revision/")) tabs.postMessage(key.slice("revision/".length));
      return JSON.stringify({ value });
    } catch (error) {
      return JSON.stringify({ fault: (error as Error).name === "QuotaExceededError" ? "full" : "blocked" });
    }
  };
}

async function start(engine: string): Promise<Host> {
  const root = new URL("..", engine).href;
  const [pyodide, database] = await Promise.all([loadPython(engine), connect(root).catch(() => undefined)]);
  const push = (id: string, view: string) => tell({ type: "view", id, view });
  const host: Host = pyodide.runPython(
    "import importlib; importlib.invalidate_caches(); from nippon.site.bridge import Bridge; Bridge",
  )(database, push);
  tell({ type: "ready", stored: !!database });
  const resume = () => host.resume().finally(() => setTimeout(resume, RESUME_EVERY));
  void resume();
  return host;
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") {
    if (data.sizes) countDownloads(data.sizes);
    (starting = start(data.engine)).catch((error) => tell({ type: "failed", cause: String(error) }));
    return;
  }
  const host = await starting.catch(() => null);
  if (data.type === "watch") return host?.watch(data.id, data.watching);
  const answer = await host
    ?.request(data.method, data.address, data.body)
    .catch((error) => console.error(String(error)));
  const [, status = "500", file = "", body = ""] = /^(\d+) (.*)\n([^]*)$/.exec(answer ?? "") ?? [];
  tell({ type: "reply", number: data.number, status: Number(status), body, file });
};
