// Sounds. A browser lets a page play them only once the player has done something.

import { download } from "./download.js";

const SAMPLES_A_SECOND = 44100;
const MILLISECONDS_OF_VIBRATION = 40;
const MILLISECONDS_BEFORE_RESTING = 5000; // a running device costs battery even in silence

export class Sounds {
  #buffers = new Map();
  #device = null;
  #rest = null;

  constructor() {
    for (const name of ["pointerup", "touchend", "keydown"]) {
      addEventListener(name, () => this.#wake(), { capture: true });
    }
  }

  async load(names) {
    const decoder = new OfflineAudioContext(1, 1, SAMPLES_A_SECOND);
    const loads = names.map(async (name) => {
      const bytes = await download(`sounds/${name}.wav`);
      this.#buffers.set(name, await decoder.decodeAudioData(bytes));
    });
    await Promise.all(loads);
  }

  play(name, volume) {
    if (name === "refusal") {
      navigator.vibrate?.(MILLISECONDS_OF_VIBRATION);
    }
    const buffer = this.#buffers.get(name);
    if (!this.#device || !buffer) {
      return;
    }
    this.#wake();
    const source = new AudioBufferSourceNode(this.#device, { buffer });
    source.connect(new GainNode(this.#device, { gain: volume })).connect(this.#device.destination);
    source.start();
  }

  #wake() {
    this.#device ??= new AudioContext();
    this.#device.resume();
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.#device.suspend(), MILLISECONDS_BEFORE_RESTING);
  }
}
