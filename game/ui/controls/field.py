"""One line of editable text."""

from collections.abc import Callable
from unicodedata import normalize

import pygame

from game.ui.controls.control import Control, Look, lit
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Point, natural_width, styles
from game.ui.drawing.glyphs import showable
from game.ui.platform.compat import copy_text, pasted_text

_STYLE = styles.FIGURES.sized(15)._replace(muted=False)
_LONGEST = 256  # above the longest code, so that one too long is explained and not quietly cut to fit
_PADDING = 12


class Entry:
    """The text, its caret and what is wrong with it, which outlive the control."""

    def __init__(self, text: str = "") -> None:
        self.complaint = ""
        self.set(text)

    def set(self, text: str) -> None:
        """An input method may give letters and digits in their wide forms."""
        self.text = showable(normalize("NFKC", text[:_LONGEST])[:_LONGEST])
        self.caret = len(self.text)
        self.all_selected = False

    def replace(self, start: int, end: int, text: str) -> None:
        start, end = (0, len(self.text)) if self.all_selected else (max(0, start), end)
        self.set(self.text[:start] + text[:_LONGEST] + self.text[end:])
        self.move_caret(start + len(text))

    def move_caret(self, caret: int) -> None:
        self.caret = max(0, min(caret, len(self.text)))
        self.all_selected = False


class Field(Control):
    takes_text = True
    cursor = pygame.SYSTEM_CURSOR_IBEAM

    def __init__(
        self,
        control_id: str,
        label: str,
        entry: Entry,
        edited: Callable[[], None],
        submit: Callable[[], None],
    ) -> None:
        """`label` is what an empty field shows."""
        super().__init__(control_id)
        self.label = label
        self._entry, self._edited, self._submit = entry, edited, submit

    def activate(self) -> None:
        self._submit()

    def press(self, point: Point) -> None:
        start, end = self._visible()
        offset = point[0] - self.box.x - _PADDING
        text = self._entry.text
        self._entry.move_caret(
            min(range(start, end + 1), key=lambda i: abs(natural_width(text[start:i], _STYLE) - offset))
        )

    def release(self, point: Point) -> None:
        """A click only places the caret."""

    def type(self, text: str) -> None:
        self._replace(self._entry.caret, self._entry.caret, text)

    def handle_command(self, command: Command) -> bool:
        entry, caret = self._entry, self._entry.caret
        places = {
            Command.LEFT: caret - 1,
            Command.RIGHT: caret + 1,
            Command.HOME: 0,
            Command.END: len(entry.text),
        }
        match command:
            case _ if command in places:
                entry.move_caret(places[command])
            case Command.ERASE:
                self._replace(caret - 1, caret, "")
            case Command.DELETE:
                self._replace(caret, caret + 1, "")
            case Command.SELECT_ALL:
                entry.all_selected = True
            case Command.COPY:
                copy_text(entry.text)
            case Command.PASTE:
                self.type(pasted_text().strip())
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        border = canvas.theme.bad if self._entry.complaint else canvas.theme.inactive
        canvas.panel(self.box, lit(canvas, canvas.theme.well, look), border, self.radius)
        entry, inside = self._entry, self.box.at_most(self.box.width - 2 * _PADDING, 20)
        start, end = self._visible()
        shown = entry.text[start:end]
        if look.focused and entry.all_selected and shown:
            canvas.panel(
                inside._replace(width=canvas.width_of(shown, _STYLE)).inset(-2),
                canvas.theme.selected,
                radius=4,
            )
        taken = canvas.text(shown or self.label, _STYLE if shown else styles.NOTE, inside)
        if look.focused:
            whole = max(1, canvas.width_of(shown, _STYLE))  # the text may have been shrunk to fit
            offset = taken.width * canvas.width_of(entry.text[start : entry.caret], _STYLE) / whole
            canvas.panel(
                Box(inside.x + offset - 1, inside.y, 2, inside.height), canvas.theme.accent, radius=0
            )

    def _replace(self, start: int, end: int, text: str) -> None:
        self._entry.replace(start, end, text)
        self._edited()

    def _visible(self) -> tuple[int, int]:
        """The stretch of text that fits, around the caret."""
        text, room = self._entry.text, self.box.width - 2 * _PADDING - 6
        start = end = self._entry.caret
        while start > 0 and natural_width(text[start - 1 : end], _STYLE) <= room:
            start -= 1
        while end < len(text) and natural_width(text[start : end + 1], _STYLE) <= room:
            end += 1
        return start, end
