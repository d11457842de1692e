"""Buttons that have a sign and a word."""

from collections.abc import Callable

from game.ui.controls.button import Button
from game.ui.controls.control import HEIGHT, SMALLEST_TARGET, Look
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Color, natural_width, styles
from game.ui.drawing.signs import SIGN_SIZE, Sign, draw_sign
from game.ui.tree import Widths

_STACKED_WORD = styles.LABEL.sized(styles.SMALLEST_TEXT)
_STACKED_WIDTH = 76


class ToolButton(Button):
    """A button with a sign beside its word or, where room is short, above it."""

    def __init__(
        self,
        control_id: str,
        sign: Sign,
        label: str,
        action: Callable[[], object],
        shortcut: Command | None = None,
        *,
        stacked: bool,
        other_label: str = "",
        enabled: bool = True,
        costs_a_star: bool = False,
    ) -> None:
        """It has room for an `other_label` that it may change to, so that its neighbours stay still."""
        super().__init__(control_id, label, action, shortcut, enabled=enabled, costs_a_star=costs_a_star)
        self._sign = sign
        self._stacked = stacked
        self._labels = (label, other_label)

    def natural_widths(self, canvas: Canvas) -> Widths:
        if self._stacked:
            # At the size to which larger text shrinks, where five buttons share a phone's width.
            word = max(natural_width(label, _STACKED_WORD) for label in self._labels)
            least = max(SMALLEST_TARGET, word + styles.XS)
            return Widths(least, max(least, _STACKED_WIDTH))
        content = SIGN_SIZE + styles.S + max(canvas.width_of(label, styles.LABEL) for label in self._labels)
        return Widths(content + styles.L, content + 2 * styles.L)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return HEIGHT

    def _draw_label(self, canvas: Canvas, look: Look, ink: Color) -> None:
        box = self.box.moved(0, 1 if look.pressed else 0)
        if self._stacked:
            sign, word = box.inset(1, 3).cut_top(SIGN_SIZE + 2)
            style = _STACKED_WORD
        else:
            width = SIGN_SIZE + styles.S + canvas.width_of(self.label, styles.LABEL) + 1
            sign, word = box.inset(styles.XS, styles.M).at_most(width).cut_left(SIGN_SIZE, gap=styles.S)
            style = styles.LABEL
        canvas.kept(Box.around(sign.center, SIGN_SIZE, SIGN_SIZE), draw_sign, self._sign, ink)
        canvas.text(self.label, style.colored(ink), word, "center")
