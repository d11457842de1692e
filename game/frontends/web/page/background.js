// What is fetched once the game can be played: sounds, other languages, rare modules, and the offline copy.

import { downloadLanguage } from "./languages.js";
import { addRareModules } from "./runtime.js";

const MILLISECONDS_FOR_A_FIRST_MOVE = 2000;
const MILLISECONDS_BETWEEN_TRIES = 10_000;

export async function fetchTheRest(site, otherLanguages, { python, sounds, send }) {
  // A returning visitor has all of it in the cache, and need not wait.
  if (!navigator.serviceWorker?.controller) {
    await pause(MILLISECONDS_FOR_A_FIRST_MOVE);
  }
  // None waits for another, so a file that the host has lost costs only itself.
  await Promise.all([
    retry(() => sounds.load(site.sounds)),
    ...otherLanguages.map((language) => addLanguage(language, python, send)),
    retry(() => addRareModules(python)),
    keepForOffline(),
  ]);
}

async function addLanguage(language, python, send) {
  python.unpackArchive(await retry(() => downloadLanguage(language)), "zip");
  send({ type: "languages" });
}

// A worker that fails to install is dropped in silence, so it is registered until there is one.
async function keepForOffline() {
  const register = () => navigator.serviceWorker.register("service-worker.js");
  while (navigator.serviceWorker && !(await retry(register)).active) {
    await pause(MILLISECONDS_BETWEEN_TRIES);
  }
}

/** Repeat a download through a lost connection. A browser's refusal is final. */
async function retry(download) {
  for (;;) {
    try {
      return await download();
    } catch (error) {
      if (error.name === "SecurityError") {
        throw error;
      }
      await pause(MILLISECONDS_BETWEEN_TRIES);
    }
  }
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
