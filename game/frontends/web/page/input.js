// The mouse, a finger or a pen, and the wheel.

const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;
const PIXELS_A_NOTCH = 50;

export function listenToPointer(canvas, loop) {
  function listen(name, handle) {
    canvas.addEventListener(name, (event) => {
      if (event.isPrimary) {
        handle(event);
      }
    });
  }

  listen("pointerdown", (event) => {
    if (event.button === MAIN_BUTTON) {
      canvas.setPointerCapture(event.pointerId);
      loop.act(pointer("PRESSED", event));
    }
  });
  listen("pointerup", (event) => {
    if (event.button === MAIN_BUTTON) {
      loop.act(pointer("RELEASED", event));
    }
  });
  listen("pointermove", (event) => loop.send(pointer("MOVED", event)));
  listen("pointerleave", (event) => loop.send(pointer("LEFT", event)));
  listen("pointercancel", (event) => loop.send(pointer("CANCELLED", event)));

  // A button that is pressed while another is down raises no pointer event.
  canvas.addEventListener("mousedown", (event) => {
    if (event.button === RIGHT_BUTTON) {
      loop.act(pointer("CANCELLED", event));
    }
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  listenToWheel(canvas, loop);
}

function pointer(action, event) {
  const finger = event.pointerType === "touch";
  return { type: "pointer", action, x: event.clientX, y: event.clientY, shift: event.shiftKey, finger };
}

// A wheel sends one large step for each notch, and a touchpad many small ones.
function listenToWheel(canvas, loop) {
  let pixels = 0;
  function turn(event) {
    if (event.ctrlKey) {
      return; // that zooms the page
    }
    // Firefox counts a wheel's turn in lines, if it is asked for the unit first.
    const isWholeNotch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
    if (isWholeNotch) {
      pixels = Math.sign(event.deltaY) * PIXELS_A_NOTCH;
    } else {
      pixels += event.deltaY;
    }
    if (Math.abs(pixels) >= PIXELS_A_NOTCH) {
      loop.send({ type: "wheel", notches: Math.sign(pixels) });
      pixels = 0;
    }
  }
  canvas.addEventListener("wheel", turn, { passive: true });
}
