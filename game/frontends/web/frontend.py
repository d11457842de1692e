"""A web page's answer to all that the game asks of a front end."""

import json
from collections.abc import Callable
from pathlib import Path

from game.frontends.web.bridge import Bridge, Message
from game.frontends.web.window import WebWindow
from game.frontends.web.worker import Worker
from game.play.solver_cache import SolverJob
from game.ui.frontend import Safekeeping


class WebFontMetrics:
    """Measures text as the browser draws it."""

    def __init__(self, page: Bridge) -> None:
        self._page = page
        self._ascents: dict[tuple[str, int], int] = {}

    def width(self, text: str, file: str, size: int) -> int:
        return self._page.text_width(text, file, size)

    def ascent(self, file: str, size: int) -> int:
        if (file, size) not in self._ascents:  # every line that is drawn asks
            self._ascents[file, size] = self._page.text_ascent(file, size)
        return self._ascents[file, size]


class WebVoice:
    """The page's live regions, which a screen reader reads."""

    def __init__(self, page: Bridge) -> None:
        self._page = page

    def say(self, text: str, language: str, interrupt: bool) -> None:
        self._page.say(text, language, interrupt)

    def pop_error(self) -> None:
        """A page cannot tell whether anything is listening."""


class WebClipboard:
    """The browser's clipboard, which may ask the player before it answers."""

    def __init__(self, page: Bridge) -> None:
        self._page = page
        self.when_copied: Callable[[bool], None]
        self.when_pasted: Callable[[str | None], None]

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        self.when_copied = then
        self._page.copy(text)

    def share(self, text: str, then: Callable[[bool], None]) -> None:
        self.when_copied = then
        self._page.share(text)

    def paste(self, then: Callable[[str | None], None]) -> None:
        self.when_pasted = then
        self._page.paste()


class WebFiles:
    """The browser's downloads and its file picker."""

    def __init__(self, page: Bridge) -> None:
        self._page = page

    def downloads_folder(self) -> Path:
        return Path("/tmp/downloads")  # in Pyodide's memory

    def hand_over(self, path: Path) -> str:
        self._page.download(str(path), path.name)
        path.unlink()
        return path.name

    def pick(self) -> None:
        self._page.pick_file()


class WebBrowser:
    """The browser's address bar, and its care of the save."""

    def __init__(self, page: Bridge) -> None:
        self.address = page.address()
        self._page = page

    def safekeeping(self) -> Safekeeping:
        return Safekeeping(**json.loads(self._page.safekeeping()))

    def request_persistence(self) -> None:
        self._page.request_persistence()

    def take_offer(self) -> bool:
        return self._page.take_offer()

    def install(self) -> None:
        self._page.install()

    def share_file(self, path: Path) -> None:
        self._page.share_file(str(path), path.name)
        path.unlink()

    def reload(self, code: str) -> None:
        self._page.reload(code)


class WebFrontend:
    """A canvas, a loudspeaker, a clipboard and a worker, all of them the page's."""

    def __init__(self, page: Bridge, surroundings: Message) -> None:
        self.window = WebWindow(page)
        self.audio = page
        self.voice = WebVoice(page)
        self.clipboard = WebClipboard(page)
        self.files = WebFiles(page)
        self.browser = WebBrowser(page)
        self.font_metrics = WebFontMetrics(page)
        self.worker = Worker(page)
        self.is_full_screen = False
        self._page = page
        self.follow(surroundings)

    def follow(self, surroundings: Message) -> None:
        """Take the page's size and the player's preferences, as they are now."""
        self._surroundings = surroundings
        self.window.resize(tuple(surroundings["points"]), tuple(surroundings["pixels"]))

    @property
    def is_touch_first(self) -> bool:
        return bool(self._surroundings["touch"])

    def system_theme(self) -> str:
        return str(self._surroundings["theme"])

    def system_locales(self) -> list[str]:
        return list(self._surroundings["locales"])

    def set_full_screen(self, full: bool) -> bool:
        if full == self.is_full_screen:
            return True
        if not self._page.set_full_screen(full):
            return False
        self.is_full_screen = full
        return True

    def run_in_background(self, job: SolverJob) -> None:
        self.worker.start(job)
