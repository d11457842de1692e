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
  await untilItWorks(() => sounds.load(site.sounds));
  const archives = await untilItWorks(() =>
    Promise.all(otherLanguages.map((each) => downloadLanguage(each))),
  );
  for (const archive of archives) {
    python.unpackArchive(archive, "zip");
  }
  send({ type: "languages" });
  await untilItWorks(() => addRareModules(python));
  await keepForOffline();
}

// A worker that fails to install is dropped in silence, so it is registered until there is one.
async function keepForOffline() {
  const register = () => navigator.serviceWorker.register("service-worker.js");
  while (navigator.serviceWorker && !(await untilItWorks(register)).active) {
    await pause(MILLISECONDS_BETWEEN_TRIES);
  }
}

/** Repeat a download through a lost connection. A browser's refusal is final. */
async function untilItWorks(download) {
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
