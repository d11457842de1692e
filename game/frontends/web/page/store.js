// The save's copy in IndexedDB, cut into pieces so that a move writes only those that it changed.
//
// Tabs take turns. A tab claims the next turn's number before it acts, and then reads what the others have
// stored. Each write checks, within its own transaction, that no later turn has been claimed. So a tab that is
// behind can never overwrite anything, and a write needs no answer from the database, which a closing tab
// would not live to hear.

import { differingPieces, joinPieces, pieceOf } from "./pieces.js";

const MILLISECONDS_BETWEEN_TRIES = 3000;
const INCOMING = "/tmp/incoming.sqlite3";

export class Store {
  hasTurn = false;
  #files;
  #loop;
  #name;
  #otherTabs;
  #database = null;
  #turn = null;
  #stored = new Uint8Array(); // what the database is known to hold
  #latest = new Uint8Array(); // what it should hold
  #unconfirmed = new Set(); // the pieces in which those two may differ
  #trouble = "none";
  #retry = null;

  constructor(name, files, loop) {
    this.#name = name;
    this.#otherTabs = new BroadcastChannel(name);
    this.#files = files;
    this.#loop = loop;
    this.#otherTabs.onmessage = ({ data: turn }) => turn > (this.#turn ?? -1) && this.#loseTurn();
    addEventListener("pageshow", (event) => event.persisted && this.#loseTurn());
  }

  /** Put the stored save, if there is one, in a file. */
  async open(path) {
    if (await this.#claimAndRead()) {
      this.#files.writeFile(path, this.#stored);
    }
  }

  /** Become the tab that may write, and tell the game if another has stored something. */
  async takeTurn() {
    if (await this.#claimAndRead()) {
      this.#files.writeFile(INCOMING, this.#stored);
      this.#loop.takeInSave(INCOMING);
    }
    this.#write();
  }

  /** Store a file as the save. */
  keep(path) {
    const bytes = this.#files.readFile(path);
    for (const index of differingPieces(this.#latest, bytes)) {
      this.#unconfirmed.add(index);
    }
    this.#latest = bytes;
    this.#write();
  }

  #loseTurn() {
    this.hasTurn = false;
    this.#turn = null;
    clearTimeout(this.#retry);
  }

  /** Return whether the database holds a save that this tab has not seen. */
  async #claimAndRead() {
    this.hasTurn = true; // even if the claim fails, since the game must then play on
    this.#turn = null;
    try {
      this.#database ??= await this.#openDatabase();
      // A store that is too full for a claim can still be read.
      const turn = await this.#claim().catch((error) => this.#fail(error));
      const isNews = this.#takeIn(await this.#read());
      this.#turn = turn ?? null;
      return isNews;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  #takeIn(found) {
    const isNews = found.length > 0 && differingPieces(this.#stored, found).length > 0;
    if (isNews) {
      this.#latest = found;
    }
    this.#stored = found;
    this.#unconfirmed = new Set(differingPieces(found, this.#latest));
    return isNews;
  }

  async #openDatabase() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("pieces");
      request.result.createObjectStore("turns");
    };
    const database = await answerTo(request);
    // The player can clear the site's data at any time.
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = null;
      this.hasTurn = false;
      this.#turn = null;
    };
    return database;
  }

  async #claim() {
    const transaction = this.#database.transaction("turns", "readwrite");
    const turns = transaction.objectStore("turns");
    const turn = await answerTo(turns.count());
    turns.add(true, turn);
    await endOf(transaction);
    this.#otherTabs.postMessage(turn);
    return turn;
  }

  async #read() {
    const pieces = this.#database.transaction("pieces").objectStore("pieces");
    return joinPieces(await answerTo(pieces.getAll()));
  }

  async #write() {
    if (this.#turn === null) {
      return;
    }
    const bytes = this.#latest;
    try {
      await endOf(this.#beginWriting(bytes));
    } catch (error) {
      if (error?.name === "ConstraintError") {
        this.#loseTurn();
      } else {
        this.#fail(error);
      }
      return;
    }
    this.#stored = bytes;
    if (bytes === this.#latest) {
      this.#unconfirmed.clear();
    }
    this.#report("none");
  }

  #beginWriting(bytes) {
    const transaction = this.#database.transaction(["turns", "pieces"], "readwrite");
    // Adding a key that is taken aborts the whole transaction.
    const turns = transaction.objectStore("turns");
    turns.add(true, this.#turn + 1);
    turns.delete(this.#turn + 1);
    const pieces = transaction.objectStore("pieces");
    for (const index of this.#unconfirmed) {
      pieces.put(pieceOf(bytes, index), index);
    }
    transaction.commit();
    return transaction;
  }

  #fail(error) {
    this.#report(error?.name === "QuotaExceededError" ? "full" : "refused");
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.takeTurn(), MILLISECONDS_BETWEEN_TRIES);
  }

  #report(trouble) {
    if (trouble !== this.#trouble) {
      this.#trouble = trouble;
      this.#loop.send({ type: "storage", trouble });
    }
  }
}

function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
