"""Buttons that have a sign and a word, and a bar of them."""

from collections.abc import Callable, Sequence

from game.ui.controls.button import Button
from game.ui.controls.control import SMALLEST_TARGET, Look
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Color, natural_width, styles
from game.ui.drawing.signs import SIGN_SIZE, Sign, draw_sign

_STACKED_WORD = styles.LABEL.sized(styles.SMALLEST_TEXT)
_STACKED_GAP = 5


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
        style = _STACKED_WORD if stacked else styles.LABEL
        word_width = max(natural_width(label, style), natural_width(other_label, style))
        if stacked:
            self.width = max(SMALLEST_TARGET, word_width + styles.S + 2)
        else:
            self.width = SIGN_SIZE + styles.S + word_width + 2 * styles.L

    def _draw_label_and_note(self, canvas: Canvas, look: Look, ink: Color) -> None:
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


def width_of_bar(buttons: Sequence[Button]) -> float:
    """Return the least width in which `fill_bar` has room for some buttons."""
    return sum(button.width for button in buttons) + _STACKED_GAP * (len(buttons) - 1)


def fill_bar(buttons: Sequence[Button], bar: Box) -> None:
    """Share a bar equally, except that a button whose words need more gets it from the others."""
    room = bar.width - _STACKED_GAP * (len(buttons) - 1)
    widths: dict[str, float] = {}
    for button in sorted(buttons, key=lambda button: button.width, reverse=True):
        fair_share = room / (len(buttons) - len(widths))
        widths[button.id] = max(button.width, fair_share)
        room -= widths[button.id]
    cells = bar.columns([widths[button.id] for button in buttons], _STACKED_GAP)
    for button, cell in zip(buttons, cells, strict=True):
        button.box = cell
