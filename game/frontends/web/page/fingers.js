// The game has one pointer, and a player has two thumbs. This chooses the finger that the game follows.
//
// A finger that lands on the screen's edge, or during another's drag, may only be resting. It counts if it
// turns out to be a tap, or moves while no other finger is followed.

const EDGE = 24;
const LEAST_DRAG = 10;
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
    // An earlier finger that may yet be a tap must not be overtaken.
    const mustWait = [...this.#down.values()].some((each) => each !== this.#followed && isTap(each, event));
    const finger = { first: event, hasMoved: false };
    this.#down.set(event.pointerId, finger);
    if (!isOnEdge(event) && !this.#followed?.hasMoved && !mustWait) {
      this.#follow(finger, event);
    }
  }

  pointermove(event) {
    const finger = this.#down.get(event.pointerId);
    if (!finger) {
      return;
    }
    const distance = Math.hypot(event.clientX - finger.first.clientX, event.clientY - finger.first.clientY);
    finger.hasMoved ||= distance > LEAST_DRAG;
    // A resting thumb rolls a little, so it has to go farther than a drag does.
    if (!this.#followed && distance > EDGE) {
      this.#follow(finger, event);
    }
    if (finger === this.#followed) {
      this.#tell("MOVED", event);
    }
  }

  pointerup(event) {
    const finger = this.#down.get(event.pointerId);
    if (finger && finger !== this.#followed && isTap(finger, event) && !this.#followed?.hasMoved) {
      this.#follow(finger, event);
    }
    this.#end(finger, "RELEASED", event);
  }

  pointercancel(event) {
    this.#end(this.#down.get(event.pointerId), "CANCELLED", event);
  }

  // The finger that was followed until now is a tap that has not yet ended, or else it was resting.
  #follow(finger, now) {
    const before = this.#followed;
    if (before) {
      this.#end(before, isTap(before, now) ? "RELEASED" : "CANCELLED", before.first);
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

function isTap(finger, now) {
  return !finger.hasMoved && now.timeStamp - finger.first.timeStamp < MILLISECONDS_FOR_A_TAP;
}
