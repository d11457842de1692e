"""All that Python asks of the page. `page/bridge.js` answers it.

Whatever the page has to say in return comes as a message, which `web_game.py` reads. Bytes go either way as a
file in Pyodide's memory.
"""

from typing import Any, Protocol

Message = dict[str, Any]
"""Something that has happened on the page. Its `type` says what."""


class Page(Protocol):
    """The web page. Lengths are in the canvas's pixels, unless a call says otherwise."""

    def paint(self, commands: str) -> None:
        """Carry out a JSON list of drawing commands. Each names a method of `page/painter.js`."""

    def text_width(self, text: str, file: str, size: int) -> int:
        """Return the width of one line of text."""

    def text_ascent(self, file: str, size: int) -> int:
        """Return the distance from the top of a line down to its baseline."""

    def set_title(self, title: str, language: str) -> None:
        """Name the tab, and say what language the page is in."""

    def set_cursor(self, css_name: str) -> None:
        """Give the pointer a shape."""

    def open_keyboard(self, left: float, top: float, width: float, height: float) -> None:
        """Take typing for a field at this place, which is in shares of the page's width and height."""

    def close_keyboard(self) -> None:
        """Stop taking typing."""

    def set_full_screen(self, full: bool) -> bool:
        """Ask to fill the screen or to stop, and return whether the browser has such a thing."""

    def set_depth(self, depth: int) -> None:
        """Give the browser's Back button this many steps to take within the game."""

    def play(self, name: str, volume: float) -> None:
        """Start a sound."""

    def say(self, text: str, language: str, interrupt: bool) -> None:
        """Put a text in a live region."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard. A `copied` message follows."""

    def share(self, text: str) -> None:
        """Open a phone's share sheet, or else do as `copy` does."""

    def paste(self) -> None:
        """Read the clipboard. A `pasted` message follows."""

    def download(self, path: str, name: str) -> None:
        """Give a file to the player, as a download with this name."""

    def pick_file(self) -> None:
        """Open the browser's file picker. A `file` message follows, if the player picks one."""

    def store(self, path: str) -> None:
        """Keep a file in the browser's storage, as the save."""

    def start_work(self, path: str) -> None:
        """Have a worker do the pickled work in a file, in place of any that it was doing."""

    def stop_work(self) -> None:
        """Stop the worker's work."""
