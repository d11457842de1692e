"""One line of editable text."""

from collections.abc import Callable
from unicodedata import normalize

from game.text import tr
from game.ui.controls.control import Control, Look, lit
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Point, natural_width, styles
from game.ui.drawing.glyphs import one_line
from game.ui.events import Cursor
from game.ui.tree import Widths

_STYLE = styles.FIGURES.sized(15)._replace(muted=False)
_LONGEST = 256  # above the longest code, so that one too long is explained and not quietly cut to fit
_PADDING = 12
_WANTED_WIDTH = 320


class Entry:
    """The text, its caret and what is wrong with it, which outlive the control."""

    def __init__(self, text: str = "", is_code: bool = True) -> None:
        """In a code or a number, an input method's wide letters and digits become the usual ones."""
        self._is_code = is_code
        self.complaint = ""
        self.set(text)

    def set(self, text: str) -> None:
        """Replace the whole text, and put the caret at its end."""
        if self._is_code:
            text = normalize("NFKC", text[:_LONGEST])
        self.text = one_line(text[:_LONGEST])
        self.caret = len(self.text)
        self.all_selected = False

    def replace(self, start: int, end: int, text: str) -> None:
        """Put text in place of a stretch, or of everything while all is selected."""
        start = max(0, start)
        if self.all_selected:
            start = 0
            end = len(self.text)
        self.set(self.text[:start] + text[:_LONGEST] + self.text[end:])
        self.move_caret(start + len(text))

    def move_caret(self, caret: int) -> None:
        """Move the caret as near to a place as the text allows, and drop the selection."""
        self.caret = max(0, min(caret, len(self.text)))
        self.all_selected = False


class Field(Control):
    """A box in which an `Entry` is edited."""

    takes_text = True
    cursor = Cursor.TEXT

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
        self._entry = entry
        self._edited = edited
        self._submit = submit

    def natural_widths(self, canvas: Canvas) -> Widths:
        """Its label must fit. A longer text slides along with the caret."""
        least = canvas.width_of(self.label, styles.NOTE) + 2 * _PADDING + 2
        return Widths(least, max(least, _WANTED_WIDTH))

    def activate(self) -> None:
        self._submit()

    def spoken(self) -> list[str]:
        spelt_out = " ".join(self._entry.text)  # a voice would try to pronounce a code
        return [tr("Text field: {name}", name=self.label), spelt_out]

    def press(self, point: Point) -> None:
        start, end = self._visible()
        x, _ = point
        offset = x - self.box.x - _PADDING

        def distance_from_click(caret: int) -> float:
            return abs(natural_width(self._entry.text[start:caret], _STYLE) - offset)

        self._entry.move_caret(min(range(start, end + 1), key=distance_from_click))

    def release(self, point: Point) -> None:
        """A click only places the caret."""

    def type(self, text: str) -> None:
        self._replace(self._entry.caret, self._entry.caret, text)

    def text_to_copy(self) -> str:
        return self._entry.text

    def handle_command(self, command: Command) -> bool:
        entry = self._entry
        caret = entry.caret
        match command:
            case Command.LEFT:
                entry.move_caret(caret - 1)
            case Command.RIGHT:
                entry.move_caret(caret + 1)
            case Command.HOME:
                entry.move_caret(0)
            case Command.END:
                entry.move_caret(len(entry.text))
            case Command.ERASE:
                self._replace(caret - 1, caret, "")
            case Command.DELETE:
                self._replace(caret, caret + 1, "")
            case Command.SELECT_ALL:
                entry.all_selected = True
            case _:
                return False
        return True

    def handle_pad_command(self, command: Command) -> bool:
        """A pad cannot type, so it has no use for the caret."""
        return False

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        border = theme.bad if self._entry.complaint else theme.inactive
        canvas.panel(self.box, lit(canvas, theme.well, look), border, self.radius)
        inside = self.box.at_most(self.box.width - 2 * _PADDING, 20)
        start, end = self._visible()
        shown = self._entry.text[start:end]
        if look.focused and self._entry.all_selected and shown:
            selection = inside.left_part(canvas.width_of(shown, _STYLE))
            canvas.panel(selection.inset(-2), theme.selected, radius=4)
        words = shown if shown else self.label
        taken = canvas.text(words, _STYLE if shown else styles.NOTE, inside)
        if look.focused:
            # The text may have been shrunk to fit, so the caret goes by its share of the width.
            before_caret = self._entry.text[start : self._entry.caret]
            share = canvas.width_of(before_caret, _STYLE) / max(1, canvas.width_of(shown, _STYLE))
            caret = Box(inside.x + taken.width * share - 1, inside.y, 2, inside.height)
            canvas.panel(caret, theme.accent, radius=0)

    def _replace(self, start: int, end: int, text: str) -> None:
        self._entry.replace(start, end, text)
        self._edited()

    def _visible(self) -> tuple[int, int]:
        """Return the start and end of the stretch of text that fits, around the caret."""
        text = self._entry.text
        room = self.box.width - 2 * _PADDING - 6
        start = end = self._entry.caret
        while start > 0 and natural_width(text[start - 1 : end], _STYLE) <= room:
            start -= 1
        while end < len(text) and natural_width(text[start : end + 1], _STYLE) <= room:
            end += 1
        return start, end
