// The page's end of the worker. Starting one takes seconds, so it is kept, unless it is stopped in mid-work.

import { addressOf } from "./download.js";

const OUTCOME = "/tmp/outcome.pickle";

export class Work {
  #files;
  #send;
  #worker = null;
  #isBusy = false;

  constructor(files, send) {
    this.#files = files;
    this.#send = send;
  }

  start(path) {
    this.stop();
    this.#worker ??= this.#newWorker();
    this.#isBusy = true;
    this.#worker.postMessage(this.#files.readFile(path));
  }

  stop() {
    if (this.#isBusy) {
      this.#worker.terminate();
      this.#worker = null;
      this.#isBusy = false;
    }
  }

  #newWorker() {
    const worker = new Worker(addressOf("worker.js"), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = () => this.#hear({ type: "work failed", cause: "download" });
    return worker;
  }

  #hear(message) {
    if (message.type === "worked") {
      this.#isBusy = false;
      this.#files.writeFile(OUTCOME, message.outcome, { canOwn: true });
      this.#send({ type: "worked", path: OUTCOME });
      return;
    }
    if (message.type === "work failed") {
      this.stop();
    }
    this.#send(message);
  }
}
