// What the benchmark measures from inside a page. `web.py` adds this ahead of the page's own scripts.

const MILLISECONDS_BETWEEN_HEARTBEATS = 4;

function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolve to the milliseconds from navigating until the page has set `hanoi`, and has then been rendered. */
function timeStartUp() {
  return new Promise((resolve) => {
    async function started(value) {
      Object.defineProperty(globalThis, "hanoi", { value });
      await nextFrame();
      await pause(0);
      resolve(performance.now());
    }
    Object.defineProperty(globalThis, "hanoi", { configurable: true, set: started });
  });
}

function pointer(action, [x, y]) {
  return { type: "pointer", action, x, y, shift: false, finger: false };
}

/** Return the milliseconds of each frame of a drag. The pointer has one place for each frame. */
async function timeDrag({ grip, warmUp, timed, seconds }) {
  const { game, loop } = globalThis.hanoi;
  await loop.act(pointer("PRESSED", grip));
  for (const place of warmUp) {
    loop.send(pointer("MOVED", place));
    await nextFrame();
  }
  // From here on the page's loop turns an idle stand-in, so that the game has no frames but the timed ones.
  loop.start({ frame: () => true }, { hasTurn: true });

  const display = game.app.display;
  const pen = document.getElementById("game").getContext("2d");
  const times = [];
  for (const place of timed) {
    await nextFrame();
    const start = performance.now();
    display.redraw();
    game.frame(JSON.stringify([pointer("MOVED", place)]), seconds);
    pen.getImageData(0, 0, 1, 1); // a canvas only records its commands, until a pixel is asked for
    times.push(performance.now() - start);
    await nextFrame(); // the desktop spends this one on its own baseline
  }
  return times;
}

/** Return the pixels that each list of drawing commands may change, over some seconds. */
async function watchPainting(seconds) {
  const { build } = JSON.parse(document.getElementById("site").textContent);
  const { Painter } = await import(new URL(`${build}/painter.js`, location.href));
  const realPaint = Painter.prototype.paint;
  const areas = [];
  Painter.prototype.paint = function (commands) {
    areas.push(areaOf(commands));
    realPaint.call(this, commands);
  };
  await pause(1000 * seconds);
  return areas;
}

/** Commands count for the whole canvas, unless one clip holds them all. */
function areaOf(commands) {
  const [firstName, rect] = commands.at(0);
  const firstRestore = commands.findIndex(([name]) => name === "restore");
  if (firstName === "clip" && firstRestore === commands.length - 1) {
    const [, , width, height] = rect;
    return width * height;
  }
  const canvas = document.getElementById("game");
  return canvas.width * canvas.height;
}

/** Follow a link, and return the longest wait of a timer, in milliseconds, until the puzzle is on screen. */
async function longestFreeze(code) {
  const titleBefore = document.title;
  let longest = 0;
  location.hash = code;
  while (document.title === titleBefore || !document.title.includes("moves")) {
    const start = performance.now();
    await pause(MILLISECONDS_BETWEEN_HEARTBEATS);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

globalThis.probes = { startUp: timeStartUp(), timeDrag, watchPainting, longestFreeze };
