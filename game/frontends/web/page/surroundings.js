// The page's size, the player's preferences, and whether the player is looking.

// A page in a hidden frame has no size at all, and the game cannot be laid out in that.
const LEAST_SIDE = 120;

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const prefersContrast = matchMedia("(prefers-contrast: more)");
const prefersLessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function surroundings() {
  const box = document.getElementById("game").getBoundingClientRect();
  const width = Math.max(LEAST_SIDE, box.width);
  const height = Math.max(LEAST_SIDE, box.height);
  return {
    type: "surroundings",
    points: [Math.round(width), Math.round(height)],
    pixels: [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)],
    locales: navigator.languages,
    theme: theme(),
    touch: matchMedia("(pointer: coarse)").matches,
    reduced_motion: prefersLessMotion.matches,
  };
}

export function watchSurroundings(loop) {
  const changed = () => loop.send(surroundings());
  new ResizeObserver(changed).observe(document.getElementById("game"));
  prefersLight.addEventListener("change", changed);
  prefersContrast.addEventListener("change", changed);
  watchDensity(changed);
  document.addEventListener("fullscreenchange", () => {
    loop.send({ type: "full screen", full: document.fullscreenElement !== null });
  });

  function attend(gained) {
    if (gained) {
      loop.act({ type: "focus", gained });
    } else {
      loop.send({ type: "focus", gained });
    }
  }
  addEventListener("focus", () => attend(true));
  addEventListener("blur", () => attend(false));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
  if (document.hidden) {
    attend(false);
  }
}

// A window that is dragged to another display may keep its size and change its density.
function watchDensity(changed) {
  function densityChanged() {
    changed();
    watchDensity(changed);
  }
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", densityChanged, {
    once: true,
  });
}

function theme() {
  if (prefersContrast.matches) {
    return "contrast";
  }
  return prefersLight.matches ? "light" : "dark";
}
