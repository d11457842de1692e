// Downloading the game, and joining it to the page.

import { fetchTheRest } from "./background.js";
import { makeBridge } from "./bridge.js";
import { Clipboard } from "./clipboard.js";
import { PlayerFiles } from "./files.js";
import { loadFonts } from "./fonts.js";
import { BackButton } from "./history.js";
import { listenToPointer } from "./input.js";
import { Keyboard } from "./keyboard.js";
import { downloadLanguage } from "./languages.js";
import { Loop } from "./loop.js";
import { Painter } from "./painter.js";
import { startPython } from "./runtime.js";
import { Safekeeping } from "./safekeeping.js";
import { Sounds } from "./sounds.js";
import { Store } from "./store.js";
import { surroundings, watchSurroundings } from "./surroundings.js";
import { Work } from "./work.js";

const SAVE = "/home/pyodide/stored.sqlite3";
const SHARE_FOR_DOWNLOADS = 0.9; // starting Python takes the rest of the bar

/** `splash` is what splash.js knows and can do. */
export async function play(splash) {
  const { site } = splash;
  const language = site.languages[splash.language];
  let bytesArrived = 0;
  function arrived(bytes) {
    bytesArrived += bytes;
    splash.showProgress((SHARE_FOR_DOWNLOADS * bytesArrived) / (site.bytes + language.bytes));
  }
  const [python, catalogue] = await Promise.all([
    startPython(arrived),
    downloadLanguage(language, arrived),
    loadFonts(site.fonts, arrived),
  ]);
  python.unpackArchive(catalogue, "zip");

  const canvas = document.getElementById("game");
  const loop = new Loop();
  const send = (message) => loop.send(message);
  const store = new Store(splash.saveName, python.FS, loop);
  const safekeeping = new Safekeeping(splash.saveName, send);
  await Promise.all([store.open(SAVE), safekeeping.open()]);

  const parts = {
    python,
    canvas,
    send,
    splash,
    store,
    safekeeping,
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

  const otherLanguages = Object.values(site.languages).filter((each) => each !== language);
  fetchTheRest(site, otherLanguages, parts).catch(console.warn);

  // For the console, the tests and the benchmark.
  globalThis.hanoi = { python, game, loop };
}
