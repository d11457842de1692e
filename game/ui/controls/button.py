"""Buttons, and rows of them."""

from collections.abc import Callable, Sequence

from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.control import Control, Look
from game.ui.keys import Command, key_cap
from game.ui.theme import Color
from game.ui.typography import natural_width

HEIGHT = 46
_CAP = 22
_NOWHERE = Box(0, 0, 0, 0)


def lit(color: Color, look: Look) -> Color:
    """A control's fill: lighter under the pointer, darker when pressed."""
    if look.pressed:
        return theme.mix(color, theme.BLACK, 0.16)
    return color if look.hovered is None else theme.brighter(color)


class Button(Control):
    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        shortcut: Command | None = None,
        box: Box = _NOWHERE,
        *,
        name: str = "",
        enabled: bool = True,
        primary: bool = False,
        switched_on: bool = False,
    ) -> None:
        super().__init__(name or label.strip("‹› "), box)
        self.label = label
        self.shortcut = shortcut
        self.enabled = enabled
        self._action = action
        self._primary = primary
        self._switched_on = switched_on

    @property
    def natural_width(self) -> float:
        width = natural_width(self.label, theme.LABEL) + (_CAP + 10 if self._cap else 0) + 40
        return max(width, 150) if self._primary else width

    @property
    def _cap(self) -> str:
        return key_cap(self.shortcut) if self.shortcut else ""

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        if not self.enabled:
            fill, border, ink = theme.WELL, theme.RAISED, theme.mix(theme.DIM, theme.WELL, 0.17)
        elif self._primary:
            fill, border, ink = lit(theme.GOLD, look), None, theme.INK
        elif self._switched_on:
            fill, border, ink = lit(theme.SELECTED, look), theme.GOLD, theme.TEXT
        else:
            fill, border, ink = lit(theme.RAISED, look), theme.LINE, theme.TEXT
        canvas.panel(self.box, fill, border, self.radius)
        style = (theme.LABEL if self.box.height >= 40 else theme.SMALL_LABEL).colored(ink)
        inside = self.box.at_most(self.box.width, 24).moved(0, 1 if look.pressed else 0)
        spare = inside.width - natural_width(self.label, style) - _CAP - 6
        if not self._cap or spare < 14:
            canvas.text(self.label, style, inside.inset(5, 0), "center")
            return
        cap, words = inside.inset(min(16, spare / 2), 0).cut_right(_CAP, gap=2)
        canvas.text(self.label, style, words)
        canvas.panel(
            cap.at_most(_CAP, _CAP), theme.mix(fill, theme.BLACK, 0.16 if self._primary else 0.3), radius=6
        )
        canvas.text(self._cap, theme.OVERLINE.colored(ink if self._primary else theme.DIM), cap, "center")


class IconButton(Button):
    """A jump to the start or to the end, drawn as on a music player."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        x, y = self.box.center
        way = 1 if self.shortcut is Command.END else -1
        color = theme.TEXT if self.enabled else theme.MAP_DOT
        canvas.polygon([(x - 6 * way, y - 5), (x + 2 * way, y), (x - 6 * way, y + 5)], color, rounding=1)
        canvas.line([(x + 6 * way, y - 5), (x + 6 * way, y + 5)], color, 2)


def row_of(buttons: Sequence[Button], box: Box, align: str = "center") -> list[Control]:
    """Give each button its natural width, or its share of what there is."""
    widths = [button.natural_width for button in buttons]
    gap = 12 if sum(widths) + 12 * len(buttons) <= box.width else 8
    total = min(box.width, sum(widths) + gap * (len(buttons) - 1))
    row = box.cut_right(total)[0] if align == "right" else box.at_most(total)
    for button, cell in zip(buttons, row.columns(widths, gap), strict=True):
        button.box = cell
    return list(buttons)
