// The game has one pointer, and a player has two thumbs. This chooses the finger that the game follows.
//
// A finger that lands on the screen's edge, or while another is busy, may only be resting. So it waits, and
// counts once it turns out to be a tap or a drag.

const EDGE = 24;
const LEAST_DRAG = 24; // a resting thumb rolls a little
const MILLISECONDS_FOR_A_TAP = 500;

export class Fingers {
  #tell;
  #down = new Map();
  #followed = null;

  /** `tell` is given each action of the one pointer, and its event. */
  constructor(tell) {
    this.#tell = tell;
  }

  pointerdown(event) {
    const mustWait = this.#followed?.isDragging || this.#possibleTaps(event).length > 0;
    const finger = { first: event, isDragging: false };
    this.#down.set(event.pointerId, finger);
    if (!isOnEdge(event) && !mustWait) {
      this.#follow(finger);
    }
  }

  pointermove(event) {
    const finger = this.#down.get(event.pointerId);
    if (!finger) {
      return;
    }
    const distance = Math.hypot(event.clientX - finger.first.clientX, event.clientY - finger.first.clientY);
    if (!finger.isDragging && distance > LEAST_DRAG) {
      if (!this.#followed?.isDragging) {
        this.#follow(finger);
      }
      finger.isDragging = true;
    }
    if (finger === this.#followed) {
      this.#tell("MOVED", event);
    }
  }

  pointerup(event) {
    const finger = this.#down.get(event.pointerId);
    const taps = this.#possibleTaps(event);
    if (taps.includes(finger) && !this.#followed?.isDragging) {
      // Taps count in the order in which they landed.
      for (const earlier of taps.slice(0, taps.indexOf(finger))) {
        this.#follow(earlier);
        this.#end(earlier, "RELEASED", earlier.first);
      }
      this.#follow(finger);
    }
    this.#end(finger, "RELEASED", event);
  }

  pointercancel(event) {
    this.#end(this.#down.get(event.pointerId), "CANCELLED", event);
  }

  #possibleTaps(now) {
    const isRecent = (finger) => now.timeStamp - finger.first.timeStamp < MILLISECONDS_FOR_A_TAP;
    return [...this.#down.values()].filter((finger) => !finger.isDragging && isRecent(finger));
  }

  // Any finger that was followed until now was only resting.
  #follow(finger) {
    if (finger === this.#followed) {
      return;
    }
    if (this.#followed) {
      this.#end(this.#followed, "CANCELLED", this.#followed.first);
    }
    this.#followed = finger;
    this.#tell("PRESSED", finger.first);
  }

  #end(finger, action, event) {
    this.#down.delete(event.pointerId);
    if (finger === this.#followed) {
      this.#followed = null;
      this.#tell(action, event);
      this.#tell("LEFT", event);
    }
  }
}

function isOnEdge({ clientX, clientY }) {
  return Math.min(clientX, innerWidth - clientX, innerHeight - clientY) < EDGE;
}
