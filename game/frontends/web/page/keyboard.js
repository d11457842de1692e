// Keys, and typing. The game draws its own fields. While one has the focus, an unseen input lies over it,
// which brings up a phone's keyboard and any input method.

// A phone reports no key, only changes to the text. So the input always holds something for Backspace to erase.
const PADDING = " ".repeat(300);

// Safari gives this code, and no other sign, to the Enter that confirms an input method's text.
const INPUT_METHOD_KEY = 229;

export class Keyboard {
  #canvas;
  #loop;
  #input = document.getElementById("keyboard");
  #typed = PADDING;
  #tabThatLeft = null;

  constructor(canvas, loop) {
    this.#canvas = canvas;
    this.#loop = loop;
    addEventListener("keydown", (event) => this.#keyDown(event));
    canvas.addEventListener("keyup", (event) => this.#keyUp(event));
    this.#input.addEventListener("input", (event) => this.#textChanged(event));
    document.addEventListener("selectionchange", () => this.#keepCaretAtEnd());
    canvas.addEventListener("mousedown", (event) => this.#keepFocus(event));
    canvas.addEventListener("click", () => this.#focusAgain());
  }

  open(left, top, width, height) {
    for (const [side, share] of Object.entries({ left, top, width, height })) {
      this.#input.style[side] = `${100 * share}%`;
    }
    if (this.#input.hidden) {
      this.#input.hidden = false;
      this.#input.focus();
      this.#clear();
    }
  }

  close() {
    this.#canvas.focus();
    this.#input.hidden = true;
  }

  #keyDown(event) {
    const isForInputMethod = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
    if (isForInputMethod || this.#isTyping(event) || document.querySelector("dialog[open]")) {
      return;
    }
    const message = {
      type: "key",
      key: event.key,
      code: event.code,
      ctrl: event.ctrlKey || event.metaKey,
      shift: event.shiftKey,
      alt: event.altKey,
      repeated: event.repeat,
    };
    if (!this.#loop.takesKey(message)) {
      return;
    }
    // Past the game's last control, Tab goes on to the browser's own, so that the page is no trap.
    const leavesPage = event.key === "Tab" && this.#loop.isAtLastControl(event.shiftKey);
    this.#tabThatLeft = leavesPage ? message : null;
    if (!leavesPage) {
      event.preventDefault();
      this.#loop.act(message);
    }
  }

  // When Tab has come round to the page again, the game goes on to its first control.
  #keyUp(event) {
    if (event.key === "Tab" && this.#tabThatLeft?.shift === event.shiftKey) {
      this.#loop.act(this.#tabThatLeft);
      this.#tabThatLeft = null;
    }
  }

  #isTyping(event) {
    const isCharacter = [...event.key].length === 1 || event.key === "Process";
    return !this.#input.hidden && isCharacter && !event.ctrlKey && !event.metaKey;
  }

  // An input method may rewrite what it has typed, so the game is sent the difference.
  #textChanged(event) {
    const before = [...this.#typed];
    const after = [...this.#input.value];
    let alike = 0;
    while (alike < before.length && before[alike] === after[alike]) {
      alike++;
    }
    this.#typed = this.#input.value;
    for (const _erased of before.slice(alike)) {
      this.#loop.send({ type: "erase" });
    }
    this.#loop.act({ type: "text", text: after.slice(alike).join("") });
    if (!event.isComposing) {
      this.#clear();
    }
  }

  #clear() {
    this.#typed = PADDING;
    this.#input.value = PADDING;
    this.#input.setSelectionRange(PADDING.length, PADDING.length);
  }

  // Ctrl+Left or a swipe on the space bar moves the unseen caret, and typing there would seem to rewrite it all.
  #keepCaretAtEnd() {
    const end = PADDING.length;
    if (this.#input.value === PADDING && this.#input.selectionStart !== end) {
      this.#input.setSelectionRange(end, end);
    }
  }

  #keepFocus(event) {
    if (!this.#input.hidden) {
      event.preventDefault();
    }
  }

  // A phone shows its keyboard only for a focus that is given at the end of a tap.
  #focusAgain() {
    if (!this.#input.hidden) {
      this.#input.blur();
      this.#input.focus();
    }
  }
}
