"""Text styles and the spacing scale, in the layout's units, which are pixels at 1280×720."""

from __future__ import annotations

from typing import NamedTuple

from game.ui.drawing.theme import Color

# Gaps and margins, from extra small to extra large.
XS = 4
S = 8
M = 12
L = 16
XL = 24

SMALLEST_TEXT = 13
"""No style is smaller, and no text shrinks below it to fit."""


class Style(NamedTuple):
    """How a text is set: its face, size and colour."""

    face: str
    size: float
    muted: bool = False
    color: Color | None = None
    """In place of the theme's plain or muted text."""

    def colored(self, color: Color) -> Style:
        """Return this style in a colour of its own."""
        return Style(self.face, self.size, self.muted, color)

    def sized(self, size: float) -> Style:
        """Return this style at another size."""
        return Style(self.face, size, self.muted, self.color)


LOGO = Style("Bold", 36)
TITLE = Style("Bold", 20)
HEADING = Style("Bold", 17)
LABEL = Style("SemiBold", 16)
SMALL_LABEL = Style("SemiBold", 14)
BODY = Style("Regular", 15)
NOTE = Style("Regular", 14, muted=True)
SMALL_NOTE = Style("Regular", SMALLEST_TEXT, muted=True)
OVERLINE = Style("Bold", SMALLEST_TEXT, muted=True)
COUNTER = Style("Bold-Tabular", 40)
FIGURES = Style("Medium-Tabular", 17, muted=True)
SMALL_FIGURES = Style("Medium-Tabular", 14, muted=True)
CODE = Style("Mono", 18)
