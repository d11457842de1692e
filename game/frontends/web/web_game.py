"""The game joined to a web page, one frame at a time. `page/loop.js` calls it."""

import json
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.frontends.web.bridge import Bridge, Message
from game.frontends.web.frontend import WebFrontend
from game.frontends.web.input import events_in, is_for_the_game
from game.frontends.web.save import StoredSave
from game.play.sharing import end_of_link
from game.storage.error_log import what_went_wrong
from game.ui import destinations as to
from game.ui.app import App
from game.ui.events import Event, Key, Pointer, Resize, Wheel

_SIGNS_OF_A_PLAYER = (Key, Pointer, Wheel)
_WORK_FAILURES = {"download": ConnectionError, "crash": MemoryError}


class WebGame:
    """Feeds the page's messages to the game, and keeps the page's history and storage in step with it."""

    def __init__(self, page: Bridge, save_path: str, surroundings: str, link: str) -> None:
        """`surroundings` is JSON, and `link` is whatever follows the `#` in the page's address."""
        preferences = json.loads(surroundings)
        self._page = page
        self._save = StoredSave(page, Path(save_path))
        self._frontend = WebFrontend(page, preferences)
        self._depth: int | None = None
        self._choices: tuple[str, str] | None = None
        self._begin_settings(preferences["reduced_motion"])
        self.app = App(self._frontend, self._save.progress, self._save.players)
        with self._surviving_errors():
            if link:
                self._open_link(link)
            else:
                self.app.go.launch()
                self._offer_import()

    def frame(self, messages: str, seconds: float) -> bool:
        """Take one turn, with a JSON list of messages. Return whether the next turn can wait."""
        with self._surviving_errors():
            events: list[Event] = []
            for message in json.loads(messages):
                events += self._read(message)
            self.app.frame(events, seconds)
            if self.app.screen.needs_every_frame or any(
                isinstance(event, _SIGNS_OF_A_PLAYER) for event in events
            ):
                self._page.stay_awake()
        with self._surviving_errors():  # apart, so that a move is stored even if its frame failed
            self._save.store_changes()
        self._frontend.window.painter.flush()
        self._frontend.worker.stop_if_cancelled()
        if self.app.go.depth != self._depth:
            self._depth = self.app.go.depth
            self._page.set_depth(self._depth)
        self._tell_choices()
        return self.app.resting

    def takes_key(self, message: str) -> bool:
        """Return whether the key in a JSON message is the game's, and not the browser's."""
        return is_for_the_game(json.loads(message))

    def is_at_last_control(self, backward: bool) -> bool:
        """Return whether Tab, or Shift+Tab if `backward`, would start on the controls all over again."""
        screen = self.app.screen
        stops = [control.id for control in screen.controls() if control.focusable and control.enabled]
        if backward:
            stops.reverse()
        return not stops or screen.interaction.focused == stops[-1]

    def join_stored_save(self, path: str) -> None:
        """Go on from the save in a file, which another tab has stored."""
        self._save.take_in(Path(path))

    def _begin_settings(self, prefers_less_motion: bool) -> None:
        progress = self._save.progress
        settings = progress.settings._replace(full_screen=False)  # a page may not open that way
        if self._save.is_new:
            settings = settings._replace(reduced_motion=prefers_less_motion)
        progress.save_settings(settings)

    def _offer_import(self) -> None:
        """On an iPhone, an installed game does not share the browser's save."""
        if self._frontend.browser.safekeeping().is_installed and self._save.progress.is_empty():
            self.app.go.open(to.BringProgress())

    def _tell_choices(self) -> None:
        settings = self._save.progress.settings
        if self._choices != (settings.language, settings.theme):
            self._choices = (settings.language, settings.theme)
            self._page.set_choices(*self._choices)

    def _read(self, message: Message) -> list[Event]:
        """Act on a message that answers the game, or return the events of one that is from the player."""
        frontend = self._frontend
        match message:
            case {"type": "surroundings"}:
                frontend.follow(message)
                return [Resize()]
            case {"type": "decoded", "image": number}:
                frontend.window.painter.note_decoded(number)
                return [Resize()]
            case {"type": "graphics lost"}:
                frontend.window.draw_afresh()
            case {"type": "languages"}:
                self.app.notice_new_languages()
                return [Resize()]
            case {"type": "safekeeping"}:
                return [Resize()]
            case {"type": "link", "code": code}:
                self._open_link(code)
            case {"type": "full screen", "full": full}:
                self._note_full_screen(full)
                return [Resize()]
            case {"type": "copied"}:
                frontend.clipboard.when_copied(True)
            case {"type": "pasted", "text": text}:
                frontend.clipboard.when_pasted(text)
            case {"type": "storage", "trouble": trouble}:
                self._save.note_trouble(trouble)
            case {"type": "working", "share": share}:
                frontend.worker.note_progress(share)
            case {"type": "worked", "path": path}:
                frontend.worker.finish(Path(path))
            case {"type": "work failed", "cause": cause}:
                frontend.worker.fail(_WORK_FAILURES[cause]())
            case _:
                return events_in(message)
        return []

    def _open_link(self, link: str) -> None:
        self._depth = None  # following a link has added to the browser's history
        self.app.go.drop_all().play_code(end_of_link(link))

    def _note_full_screen(self, full: bool) -> None:
        """The browser has the last word: Esc leaves full screen without asking the game."""
        progress = self._save.progress
        self._frontend.is_full_screen = full
        progress.save_settings(progress.settings._replace(full_screen=full))

    @contextmanager
    def _surviving_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            traceback.print_exception(error)  # to the browser's console
            self._frontend.window.painter.do("reset")
            self.app.forget_place()
            self.app.go.drop_all().open(to.Failure(what_went_wrong(error)))
            self.app.resting = False
