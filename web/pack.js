// Runs a packing script in Pyodide: node pack.js SCRIPT APP OUT. `nippon site` calls it.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { loadPyodide } from "pyodide";

// Node would print the whole of Pyodide's one line of source above the cause.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [script, app, out] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYDANTIC_DISABLE_PLUGINS: "1" } });
pyodide.mountNodeFS("/app", app);
pyodide.mountNodeFS("/out", out);
pyodide.runPython("import sys; sys.path.insert(0, '/app'); sys.dont_write_bytecode = True");
pyodide.runPython(readFileSync(script, "utf8"));
await pyodide.runPythonAsync("await pack()");
// Some file servers send no script type for .mjs.
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"])
  copyFileSync(join("node_modules", "pyodide", name), join(out, name.replace(".mjs", ".js")));
