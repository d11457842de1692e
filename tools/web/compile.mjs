// Runs compile.py inside Pyodide, since only Pyodide's own Python can make byte code for it.
// Usage: node compile.mjs PYODIDE_FOLDER WORK_FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(join(runtime, name)));

const { loadPyodide } = await load("pyodide.js");
const { default: createPyodideModule } = await load("pyodide.asm.js");
// Without debug ranges a traceback has lines but no columns, and the download is smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: runtime, createPyodideModule, env });
python.mountNodeFS("/work", work);
python.FS.chdir("/work");
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
