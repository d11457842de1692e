// The browser's history has an entry for each screen that Back leads through, and a link arrives after a `#`.

export class BackButton {
  #loop;
  #gameDepth = 0;
  #knownDepth = browserDepth(); // where the history was before the player moved it
  #isRewinding = false;
  #isGoingBack = false;

  constructor(loop) {
    this.#loop = loop;
    addEventListener("popstate", () => this.#historyMoved());
    for (const name of ["pointerup", "keyup"]) {
      addEventListener(name, () => this.#followGame());
    }
  }

  /** Return the code in the address, and remove it, so that a reload goes on from where the player is. */
  takeLink(depth = browserDepth()) {
    const code = location.hash.slice(1);
    history.replaceState({ depth }, "", location.pathname + location.search);
    return code;
  }

  setDepth(depth) {
    this.#gameDepth = depth;
    this.#followGame();
  }

  #followGame() {
    if (this.#isRewinding || this.#isGoingBack) {
      return;
    }
    // Firefox's Back skips for good an entry that a page has left before the player touched it.
    if (navigator.userActivation?.hasBeenActive !== false) {
      for (let depth = browserDepth() + 1; depth <= this.#gameDepth; depth++) {
        history.pushState({ depth }, "");
      }
    }
    this.#knownDepth = browserDepth();
    if (browserDepth() > this.#gameDepth) {
      this.#isRewinding = true;
      history.go(this.#gameDepth - browserDepth());
    }
  }

  async #historyMoved() {
    const wasRewinding = this.#isRewinding;
    this.#isRewinding = false;
    if (history.state === null) {
      // The player has changed the address, which makes an entry of its own.
      const code = this.takeLink(this.#knownDepth + 1);
      if (code) {
        await this.#loop.act({ type: "link", code });
      }
    } else if (!wasRewinding) {
      await this.#goBackTo(browserDepth());
    }
    this.#followGame();
  }

  // Quick presses of Back, or a choice from its list, arrive as one move of several steps.
  async #goBackTo(depth) {
    this.#isGoingBack = true;
    for (let steps = this.#knownDepth - depth; steps > 0 && this.#gameDepth > depth; steps--) {
      await this.#loop.act({ type: "back" });
    }
    this.#isGoingBack = false;
  }
}

function browserDepth() {
  return history.state?.depth ?? 0;
}
