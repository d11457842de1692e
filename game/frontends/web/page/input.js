// The mouse, a finger or a pen, and the wheel.

import { Fingers } from "./fingers.js";

const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;
const PIXELS_A_NOTCH = 50;

export function listenToPointer(canvas, loop) {
  function tell(action, event) {
    const { left, top } = canvas.getBoundingClientRect(); // a notch moves it
    const place = { x: event.clientX - left, y: event.clientY - top };
    const finger = event.pointerType === "touch";
    const message = { type: "pointer", action, ...place, shift: event.shiftKey, finger };
    if (action === "MOVED" || action === "LEFT") {
      loop.send(message);
    } else {
      loop.act(message);
    }
  }

  const fingers = new Fingers(tell);
  const mouse = {
    pointerdown(event) {
      if (event.button === MAIN_BUTTON) {
        canvas.setPointerCapture(event.pointerId);
        tell("PRESSED", event);
      }
    },
    pointerup(event) {
      if (event.button === MAIN_BUTTON) {
        tell("RELEASED", event);
      }
    },
    pointermove: (event) => tell("MOVED", event),
    pointerleave: (event) => tell("LEFT", event),
    pointercancel: (event) => tell("CANCELLED", event),
  };
  for (const name of Object.keys(mouse)) {
    canvas.addEventListener(name, (event) => {
      const device = event.pointerType === "touch" ? fingers : mouse;
      device[name]?.(event);
    });
  }

  // A button that is pressed while another is down raises no pointer event.
  canvas.addEventListener("mousedown", (event) => {
    if (event.button === RIGHT_BUTTON) {
      tell("CANCELLED", event);
    }
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  listenToWheel(canvas, loop);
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
