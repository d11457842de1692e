// What Python asks of the page. `Bridge`, in bridge.py, says what each call is for.

import { textAscent, textWidth } from "./fonts.js";
import { say } from "./voice.js";
import { stayAwake } from "./wake_lock.js";

export function makeBridge(parts) {
  const { canvas, send, splash, painter, keyboard, clipboard, backButton, sounds } = parts;
  const { store, safekeeping, files, work } = parts;
  return {
    paint: (commands) => painter.paint(JSON.parse(commands)),
    text_width: textWidth,
    text_ascent: textAscent,
    set_title(title) {
      document.title = title;
    },
    set_choices: (language, theme) => splash.choose({ language, theme }),
    stay_awake: stayAwake,
    address: () => splash.site.address || location.origin + location.pathname,
    reload(code) {
      history.replaceState(history.state, "", `#${code}`);
      location.reload();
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
    share_file: (path, name) => files.share(path, name),
    pick_file: () => files.pick(),
    store: (path) => store.keep(path),
    safekeeping: () => JSON.stringify(safekeeping.state),
    request_persistence: () => safekeeping.requestPersistence(),
    take_offer: () => safekeeping.takeOffer(),
    install: () => safekeeping.install(),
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
