// What Python asks of the page. `Page`, in bridge.py, says what each call is for.

import { textAscent, textWidth } from "./fonts.js";
import { say } from "./voice.js";

export function makeBridge(parts) {
  const { canvas, send, store, painter, keyboard, clipboard, files, backButton, sounds, work } = parts;
  return {
    paint: (commands) => painter.paint(JSON.parse(commands)),
    text_width: textWidth,
    text_ascent: textAscent,
    set_title(title, language) {
      document.title = title;
      document.documentElement.lang = language;
    },
    set_cursor(name) {
      canvas.style.cursor = name;
    },
    open_keyboard: (left, top, width, height) => keyboard.open(left, top, width, height),
    close_keyboard: () => keyboard.close(),
    set_full_screen: (full) => setFullScreen(full, send),
    set_depth: (depth) => backButton.setDepth(depth),
    play: (name, volume) => sounds.play(name, volume),
    say,
    copy: (text) => clipboard.copy(text),
    share: (text) => clipboard.share(text),
    paste: () => clipboard.paste(),
    download: (path, name) => files.download(path, name),
    pick_file: () => files.pick(),
    store: (path) => store.keep(path),
    start_work: (path) => work.start(path),
    stop_work: () => work.stop(),
  };
}

function setFullScreen(full, send) {
  if (!document.fullscreenEnabled) {
    return false;
  }
  const change = full ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => send({ type: "full screen", full: false }));
  return true;
}
