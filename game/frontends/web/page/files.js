// The player's own files: one that is downloaded, and one that is picked or dropped on the page.

const BYTES = "application/octet-stream";
const GIVEN = "/tmp/given.sqlite3";
// The game refuses a file of over 100 MB (`MOST_MEGABYTES`), so one byte more is all that it needs to see.
const MOST_BYTES_READ = 100_000_001;
const MILLISECONDS_FOR_A_DOWNLOAD = 60_000;

export class PlayerFiles {
  #files;
  #loop;
  #picker = document.createElement("input");

  constructor(files, loop) {
    this.#files = files;
    this.#loop = loop;
    this.#picker.type = "file";
    this.#picker.addEventListener("change", () => this.#give(this.#picker.files[0]));
    // Left to itself, a browser leaves the game to show a dropped file.
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#give(event.dataTransfer.files[0]);
    });
  }

  download(path, name) {
    saveAs(new Blob([this.#files.readFile(path)], { type: BYTES }), name);
  }

  /** Offer a file to the share sheet, or download it where the sheet takes no such file. */
  async share(path, name) {
    const files = [new File([this.#files.readFile(path)], name, { type: BYTES })];
    try {
      await navigator.share({ files });
    } catch (error) {
      if (error.name !== "AbortError") {
        saveAs(files[0], name);
      }
    }
  }

  pick() {
    this.#picker.value = ""; // or picking the same file again would be no change
    this.#picker.click();
  }

  async #give(file) {
    if (!file) {
      return;
    }
    // A folder cannot be read. It is given as an empty file, which the game refuses.
    const bytes = await file
      .slice(0, MOST_BYTES_READ)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    this.#files.writeFile(GIVEN, new Uint8Array(bytes), { canOwn: true });
    this.#loop.act({ type: "file", path: GIVEN });
  }
}

function saveAs(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_FOR_A_DOWNLOAD);
}
