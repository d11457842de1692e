// Downloading the game, and joining it to the page.

import { makeBridge } from "./bridge.js";
import { Clipboard } from "./clipboard.js";
import { PlayerFiles } from "./files.js";
import { loadFonts } from "./fonts.js";
import { BackButton } from "./history.js";
import { listenToPointer } from "./input.js";
import { Keyboard } from "./keyboard.js";
import { Loop } from "./loop.js";
import { Painter } from "./painter.js";
import { startPython } from "./runtime.js";
import { Sounds } from "./sounds.js";
import { Store } from "./store.js";
import { surroundings, watchSurroundings } from "./surroundings.js";
import { Work } from "./work.js";

const SAVE = "/home/pyodide/stored.sqlite3";
const SHARE_FOR_DOWNLOADS = 0.9; // starting Python takes the rest of the bar

export async function play(site, showProgress) {
  let bytesArrived = 0;
  function arrived(bytes) {
    bytesArrived += bytes;
    showProgress((SHARE_FOR_DOWNLOADS * bytesArrived) / site.bytes);
  }
  const [python] = await Promise.all([startPython(arrived), loadFonts(site.fonts, arrived)]);

  const canvas = document.getElementById("game");
  const loop = new Loop();
  const send = (message) => loop.send(message);
  const store = new Store(python.FS, loop);
  await store.open(SAVE);

  const parts = {
    canvas,
    send,
    store,
    painter: new Painter(canvas, send),
    keyboard: new Keyboard(canvas, loop),
    clipboard: new Clipboard(loop),
    files: new PlayerFiles(python.FS, loop),
    backButton: new BackButton(loop),
    sounds: new Sounds(),
    work: new Work(python.FS, send),
  };
  const { WebGame } = python.pyimport("game.frontends.web.web_game");
  const link = parts.backButton.takeLink();
  const game = WebGame(makeBridge(parts), SAVE, JSON.stringify(surroundings()), link);
  loop.start(game, store);
  listenToPointer(canvas, loop);
  watchSurroundings(loop);
  canvas.focus();

  // Neither of these is worth waiting for, and the game plays without them.
  parts.sounds.load(site.sounds).catch(console.warn);
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);

  // For the console, the tests and the benchmark.
  globalThis.hanoi = { python, game, loop };
}
