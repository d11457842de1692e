// A second Python, for work that would hang the page. It is the only one that ever loads numpy.

import { download } from "./download.js";
import { addRareModules, startPython } from "./runtime.js";

const FILE = "/tmp/work.pickle";
// Getting ready takes much of the time, so it has its part of the progress bar.
const SHARE_FOR_PYTHON = 0.2;
const SHARE_FOR_NUMPY = 0.4;

let python = null;
let percentReported = 0;

function report(share) {
  const percent = Math.floor(100 * share);
  if (percent > percentReported) {
    percentReported = percent;
    postMessage({ type: "working", share });
  }
}

/** Do the work in the file, and return whether that was possible without more downloads. */
function tryToWork(shareAtStart) {
  report(shareAtStart);
  const { run_job: workThrough } = python.pyimport("game.frontends.web.worker");
  return workThrough(FILE, (share) => report(shareAtStart + share * (1 - shareAtStart)));
}

async function outcomeOf(work) {
  python ??= await startPython();
  python.FS.writeFile(FILE, work);
  if (!tryToWork(SHARE_FOR_PYTHON)) {
    const [numpy] = await Promise.all([download("numpy.zip"), addRareModules(python)]);
    python.unpackArchive(numpy, "zip");
    tryToWork(SHARE_FOR_NUMPY);
  }
  const outcome = python.FS.readFile(FILE);
  python.FS.unlink(FILE);
  return outcome;
}

addEventListener("message", async ({ data: work }) => {
  percentReported = 0;
  try {
    const outcome = await outcomeOf(work);
    postMessage({ type: "worked", outcome }, [outcome.buffer]);
  } catch (error) {
    console.error(error);
    postMessage({ type: "work failed", cause: error.name === "DownloadError" ? "download" : "crash" });
  }
});
