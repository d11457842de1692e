// Starting Python, with the game's code and assets unpacked in its memory. The page and the worker both do.

import { addressOf, download } from "./download.js";
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

export async function startPython(arrived) {
  const [wasm, library, lock, game] = await Promise.all([
    download("pyodide/pyodide.asm.wasm", arrived),
    download("pyodide/python_stdlib.packed", arrived).then(unpack),
    download("pyodide/pyodide-lock.json", arrived),
    download("game.packed", arrived).then(unpack),
  ]);
  const indexURL = addressOf("pyodide/");
  const responses = new Map([
    [`${indexURL}pyodide.asm.wasm`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [`${indexURL}python_stdlib.zip`, new Response(library)],
    [`${indexURL}pyodide-lock.json`, new Response(lock)],
  ]);
  const python = await withDownloaded(responses, () => loadPyodide({ indexURL, createPyodideModule }));
  python.unpackArchive(game, "zip");
  return python;
}

function unpack(gzipped) {
  return new Response(new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Pyodide fetches its own files. It reports no progress, waits for ever if one fails, and needs the host to
// name their types rightly. So it is given those that are already here.
async function withDownloaded(responses, load) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (address, options) =>
    responses.get(String(address)) ?? realFetch(address, options);
  try {
    return await load();
  } finally {
    globalThis.fetch = realFetch;
  }
}
