// When the game takes a turn: every frame while something moves, and a few times a second at rest.

const MILLISECONDS_BETWEEN_RESTING_TURNS = 200;

export class Loop {
  #game = null;
  #store = null;
  #messages = [];
  #lastTurn = 0;
  #isResting = false;
  #isInTurn = false;
  #isFetchingSave = false;
  #nextFrame = null;
  #nextRestingTurn = null;

  start(game, store) {
    this.#game = game;
    this.#store = store;
    this.#lastTurn = performance.now();
    this.#turn();
  }

  get isResting() {
    return this.#isResting && this.#messages.length === 0;
  }

  takesKey(message) {
    return this.#game.takes_key(JSON.stringify(message));
  }

  isAtLastControl(backward) {
    return this.#game.is_at_last_control(backward);
  }

  /** Give the game another tab's save. No turn may come first, or it would store the old one again. */
  takeInSave(path) {
    this.#game.join_stored_save(path);
    this.#askForFrame();
  }

  /** Give the game a message in the next frame. */
  send(message) {
    this.#messages.push(message);
    this.#askForFrame();
  }

  /**
   * Give the game something that the player did, at once. A browser opens a keyboard, plays a first sound or
   * copies only in answer to the player, and a move must be stored before the tab can close.
   */
  async act(message) {
    this.#messages.push(message);
    if (!this.#store.hasTurn && !this.#isFetchingSave) {
      await this.#fetchSave();
    }
    this.#turn();
  }

  // Another tab has played since this one did, and the game must know of it before anything else.
  async #fetchSave() {
    this.#isFetchingSave = true;
    await this.#store.takeTurn();
    this.#isFetchingSave = false;
  }

  #turn() {
    // What Python asks of the page can raise an event, as when a field loses the focus.
    if (this.#isInTurn || this.#isFetchingSave) {
      this.#askForFrame();
      return;
    }
    this.#isInTurn = true;
    try {
      this.#playFrame();
    } finally {
      this.#isInTurn = false;
    }
    clearTimeout(this.#nextRestingTurn);
    if (this.#isResting) {
      this.#nextRestingTurn = setTimeout(() => this.#turn(), MILLISECONDS_BETWEEN_RESTING_TURNS);
    } else {
      this.#askForFrame();
    }
  }

  #playFrame() {
    const now = performance.now();
    let seconds = (now - this.#lastTurn) / 1000;
    this.#lastTurn = now;
    const messages = this.#messages.splice(0);
    if (this.#isResting && messages.length > 0) {
      // The time at rest came before the messages, and must not hurry the motion that they begin.
      this.#game.frame("[]", seconds);
      seconds = 0;
    }
    this.#isResting = this.#game.frame(JSON.stringify(messages), seconds);
  }

  #askForFrame() {
    this.#nextFrame ??= requestAnimationFrame(() => {
      this.#nextFrame = null;
      if (this.#game) {
        this.#turn();
      }
    });
  }
}
