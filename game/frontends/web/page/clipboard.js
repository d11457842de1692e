// The clipboard. A browser may refuse it, and a page that is not served over HTTPS has none.

export class Clipboard {
  #loop;
  #offered = null;

  constructor(loop) {
    this.#loop = loop;
    addEventListener("paste", (event) => this.#browserPastes(event));
  }

  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#loop.send({ type: "copied" });
    } catch {
      showToSelect(text);
    }
  }

  // On a computer with a mouse, the sheet seldom leads to a chat, and copying is what people expect.
  async share(text) {
    if (!navigator.share || !matchMedia("(pointer: coarse)").matches) {
      return this.copy(text);
    }
    try {
      await navigator.share({ text });
    } catch (error) {
      if (error.name !== "AbortError") {
        await this.copy(text);
      }
    }
  }

  async paste() {
    try {
      const text = this.#offered ?? (await navigator.clipboard.readText());
      this.#loop.send({ type: "pasted", text });
    } catch {
      this.#loop.send({ type: "pasted", text: null });
    }
  }

  // The browser's own paste brings the text with it, so that the player is not asked for permission.
  async #browserPastes(event) {
    event.preventDefault();
    this.#offered = event.clipboardData.getData("text");
    await this.#loop.act({ type: "paste" });
    this.#offered = null;
  }
}

// The canvas has no text that can be selected, so the page shows it.
function showToSelect(text) {
  const dialog = document.getElementById("copying");
  const field = dialog.querySelector("textarea");
  field.value = text;
  dialog.showModal();
  field.select();
}
