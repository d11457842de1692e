// Keeping the screen on while the player thinks, or watches a replay.

const MILLISECONDS_OF_THOUGHT = 3 * 60_000;

let lock = null; // a promise, which gives null if the browser refused
let release = null;

/** Keep the screen on for a few minutes from now. */
export function stayAwake() {
  lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  clearTimeout(release);
  release = setTimeout(allowSleep, MILLISECONDS_OF_THOUGHT);
}

function allowSleep() {
  lock?.then((held) => held?.release());
  lock = null;
}

// The browser takes the lock from a hidden page, which must then ask again.
document.addEventListener("visibilitychange", allowSleep);
