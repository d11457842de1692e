"""The nodes that hold no others, apart from the controls."""

from collections.abc import Callable, Iterable

from game.ui.drawing import Align, Box, Canvas, styles
from game.ui.drawing.line_breaks import unbreakable_pieces
from game.ui.tree.node import Node, Speech, Widths

_NARROWEST_WRAPPED = 130


class Text(Node):
    """Words, on as many lines as they need."""

    def __init__(self, text: str, style: styles.Style = styles.BODY, align: Align = "left") -> None:
        self.text = text
        self.takes_room = bool(text)
        self._style = style
        self._align = align

    def natural_widths(self, canvas: Canvas) -> Widths:
        # With a little to spare, since a box is rounded to pixels.
        one_line = self._width_of(canvas, self.text) + 2
        if one_line <= _NARROWEST_WRAPPED:
            return Widths(one_line, one_line)
        longest_word = max(self._width_of(canvas, piece.rstrip()) for piece in unbreakable_pieces(self.text))
        return Widths(max(longest_word + 2, _NARROWEST_WRAPPED), one_line)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of(self.text, self._style, width)

    def paint(self, canvas: Canvas) -> None:
        if self.text:
            canvas.text(self.text, self._style, self.box, self._align)

    def spoken(self) -> list[str]:
        return [self.text]

    def _width_of(self, canvas: Canvas, text: str) -> float:
        return canvas.width_of(text, self._style)


class Drawing(Node):
    """A part that paints itself in whatever box it is given, such as a graph. Say what room it needs."""

    def __init__(self, draw: Callable[[Canvas, Box], object]) -> None:
        self._draw = draw

    def paint(self, canvas: Canvas) -> None:
        self._draw(canvas, self.box)


class Spacer(Node):
    """Room that pushes its neighbours apart."""

    grow = 1


class Said(Node):
    """Words that are only spoken, for what the eye takes from a picture."""

    takes_room = False

    def __init__(self, words: Callable[[], Iterable[str]], when: Speech = Speech.WHEN_NEW) -> None:
        """`words` is called only while speech is on."""
        self._words = words
        self.speech = when

    def spoken(self) -> list[str]:
        return list(self._words())
