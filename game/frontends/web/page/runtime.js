// Starting Python, with the game's code and assets unpacked in its memory. The page and the worker both do.

import { addressOf, download, downloadPacked } from "./download.js";
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

const RARE_MODULES = "/lib/rare_modules.zip";

export async function startPython(arrived) {
  const [wasm, library, lock, game] = await Promise.all([
    download("pyodide/pyodide.asm.wasm", arrived),
    downloadPacked("pyodide/python_stdlib.packed", arrived),
    download("pyodide/pyodide-lock.json", arrived),
    downloadPacked("game.packed", arrived),
  ]);
  const indexURL = addressOf("pyodide/");
  const responses = new Map([
    [`${indexURL}pyodide.asm.wasm`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [`${indexURL}python_stdlib.zip`, new Response(library)],
    [`${indexURL}pyodide-lock.json`, new Response(lock)],
  ]);
  const python = await loadPyodideFrom(indexURL, responses);
  python.unpackArchive(game, "zip");
  return python;
}

/** Add the parts of the standard library that the game does not import. numpy needs some. */
export async function addRareModules(python) {
  const archive = await downloadPacked("rare_modules.packed");
  python.FS.writeFile(RARE_MODULES, new Uint8Array(archive), { canOwn: true });
  python.pyimport("sys").path.append(RARE_MODULES);
}

// Left to itself, Pyodide reports no progress, needs the host to name each file's type rightly, and waits for
// ever if a download or WebAssembly fails. So it is given the files, and its use of WebAssembly is watched.
async function loadPyodideFrom(indexURL, responses) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (address, options) => responses.get(String(address)) ?? fetch(address, options);
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (...values) => {
        const instance = instantiateStreaming(...values);
        instance.catch(reject);
        return instance;
      };
      loadPyodide({ indexURL, createPyodideModule }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
