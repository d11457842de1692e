// Whether the browser will keep the save, and installing the game, which is the surest way to make it.
// Safari erases a site's storage after seven days of use without a visit, unless the site is installed.

export class Safekeeping {
  #send;
  #offeredKey;
  #isPersisted = false;
  #installation = null;
  #hasAsked = false;

  constructor(saveName, send) {
    this.#send = send;
    this.#offeredKey = `${saveName} offered`;
    addEventListener("beforeinstallprompt", (event) => {
      this.#installation = event;
      this.#changed();
    });
    addEventListener("appinstalled", () => this.#ask());
  }

  async open() {
    this.#isPersisted = await answerOrNo(() => navigator.storage.persisted());
    if (isInstalled()) {
      this.requestPersistence();
    }
  }

  get state() {
    return {
      is_persisted: this.#isPersisted,
      is_installed: isInstalled(),
      can_install: this.#installation !== null,
    };
  }

  // Firefox puts the question to the player, so the game waits for a win, and asks once in a visit.
  requestPersistence() {
    if (!this.#hasAsked) {
      this.#ask();
    }
  }

  async #ask() {
    this.#hasAsked = true;
    this.#isPersisted = await answerOrNo(() => navigator.storage.persist());
    this.#changed();
  }

  /** Return true once. A browser that cannot remember that would make the offer after every win. */
  takeOffer() {
    try {
      const isFirst = localStorage.getItem(this.#offeredKey) === null;
      localStorage.setItem(this.#offeredKey, "yes");
      return isFirst;
    } catch {
      return false;
    }
  }

  install() {
    this.#installation?.prompt();
    this.#installation = null; // it can prompt only once
  }

  #changed() {
    this.#send({ type: "safekeeping" });
  }
}

function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

// A page without HTTPS has no `navigator.storage`, and one in a frame may be refused it.
async function answerOrNo(ask) {
  try {
    return await ask();
  } catch {
    return false;
  }
}
