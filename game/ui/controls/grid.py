"""Buttons that fill a width, on as many rows as their labels need."""

import math
from collections.abc import Sequence

from game.ui.controls.button import Button
from game.ui.controls.control import HEIGHT, Control
from game.ui.drawing import Box, natural_width, styles


class ButtonGrid:
    """Buttons in reading order, in equal columns. Those of a short last row share its whole width."""

    def __init__(self, buttons: Sequence[Button], width: float) -> None:
        self._rows = _in_rows(buttons, width)

    @property
    def height(self) -> float:
        """The room that the rows need."""
        return max(0, len(self._rows) * (HEIGHT + styles.S) - styles.S)

    def place(self, box: Box) -> list[Control]:
        """Give each button its place, from the top of a box down, and return them all."""
        placed: list[Control] = []
        for row in self._rows:
            strip, box = box.cut_top(HEIGHT, gap=styles.S)
            for button, cell in zip(row, strip.columns([1] * len(row), styles.S), strict=True):
                button.box = cell
                placed.append(button)
        return placed


def _in_rows(buttons: Sequence[Button], width: float) -> list[Sequence[Button]]:
    """Return the fewest rows that the widest label allows, filled as evenly as they can be."""
    if not buttons:
        return []
    widest = max(natural_width(button.label, styles.LABEL) for button in buttons) + styles.L
    most_in_a_row = max(1, int((width + styles.S) / (widest + styles.S)))
    row_count = math.ceil(len(buttons) / most_in_a_row)
    in_a_row = math.ceil(len(buttons) / row_count)
    return [buttons[first : first + in_a_row] for first in range(0, len(buttons), in_a_row)]
