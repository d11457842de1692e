"""All that Python asks of the page. `page/bridge.js` answers it.

Whatever the page has to say in return comes as a message, which `web_game.py` reads. Bytes go either way as a
file in Pyodide's memory.
"""

from typing import Any, Protocol

Message = dict[str, Any]
"""Something that has happened on the page. Its `type` says what."""


class Bridge(Protocol):
    """The web page. Lengths are in the canvas's pixels, unless a call says otherwise."""

    def paint(self, commands: str) -> None:
        """Carry out a JSON list of drawing commands. Each names a method of `page/painter.js`."""

    def text_width(self, text: str, file: str, size: int) -> int:
        """Return the width of one line of text."""

    def text_ascent(self, file: str, size: int) -> int:
        """Return the distance from the top of a line down to its baseline."""

    def set_title(self, title: str) -> None:
        """Name the tab."""

    def set_choices(self, language: str, theme: str) -> None:
        """Give the page the player's settings, for now and for the next loading page."""

    def stay_awake(self) -> None:
        """Keep the screen on for a few minutes from now."""

    def address(self) -> str:
        """Return the address for links: the one given to the build, or else the page's own."""

    def reload(self, code: str) -> None:
        """Load the newest build, at a puzzle."""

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
        """Put text on the clipboard. A `copied` message follows, or else the page shows the text."""

    def share(self, text: str) -> None:
        """Open a phone's share sheet, or else do as `copy` does."""

    def paste(self) -> None:
        """Read the clipboard. A `pasted` message follows."""

    def download(self, path: str, name: str) -> None:
        """Give a file to the player, as a download with this name."""

    def share_file(self, path: str, name: str) -> None:
        """Offer a file to the share sheet, or else do as `download` does."""

    def pick_file(self) -> None:
        """Open the browser's file picker. A `file` message follows, if the player picks one."""

    def store(self, path: str) -> None:
        """Keep a file in the browser's storage, as the save."""

    def safekeeping(self) -> str:
        """Return a `Safekeeping` as JSON. A `safekeeping` message follows any change."""

    def request_persistence(self) -> None:
        """Ask the browser not to erase the save."""

    def take_offer(self) -> bool:
        """Return True, only once in this browser."""

    def install(self) -> None:
        """Open the browser's own offer to install the game."""

    def start_work(self, path: str) -> None:
        """Have a worker do the pickled work in a file, in place of any that it was doing."""

    def stop_work(self) -> None:
        """Stop the worker's work."""
