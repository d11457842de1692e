"""Buttons and labels."""

from collections.abc import Callable

from game.ui.controls.control import NOWHERE, Control, Look, lit
from game.ui.controls.keys import Command, key_cap
from game.ui.drawing import BLACK, Align, Box, Canvas, mix, natural_width, styles

_CAP = 22


class Label(Control):
    """Words that share a row with controls."""

    enabled = focusable = False

    def __init__(self, control_id: str, text: str, widest: str = "", align: Align = "center") -> None:
        """With `widest`, the row stays still while the text changes."""
        super().__init__(control_id)
        self.width = max(natural_width(each, styles.LABEL) for each in (text, widest)) + styles.S
        self._text, self._align = text, align

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self._text, styles.LABEL, self.box.at_most(self.box.width, 24), self._align)


class Button(Control):
    width: float

    def __init__(
        self,
        control_id: str,
        label: str,
        action: Callable[[], object],
        shortcut: Command | None = None,
        *,
        box: Box = NOWHERE,
        enabled: bool = True,
        primary: bool = False,
        switched_on: bool = False,
        note: str = "",
    ) -> None:
        """`note` is small print under the label."""
        super().__init__(control_id, box)
        self.label, self.shortcut, self.enabled = label, shortcut, enabled
        self._action, self._primary, self._switched_on = action, primary, switched_on
        self._note = note
        self._cap = key_cap(shortcut) if shortcut else ""
        width = natural_width(label, styles.LABEL) + (_CAP + styles.S if self._cap else 0) + 2 * styles.L + 4
        self.width = max(width, 140 if primary else 0)

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        if not self.enabled:
            fill, border, ink = (
                canvas.theme.well,
                canvas.theme.control,
                mix(canvas.theme.muted, canvas.theme.well, 0.17),
            )
        elif self._primary:
            fill, border, ink = lit(canvas, canvas.theme.accent, look), None, canvas.theme.on_accent
        elif self._switched_on:
            fill, border, ink = (
                lit(canvas, canvas.theme.selected, look),
                canvas.theme.accent,
                canvas.theme.text,
            )
        else:
            fill, border, ink = (
                lit(canvas, canvas.theme.control, look),
                canvas.theme.border,
                canvas.theme.text,
            )
        canvas.panel(self.box, fill, border, self.radius)
        style = (styles.LABEL if self.box.height >= 40 else styles.SMALL_LABEL).colored(ink)
        inside = self.box.at_most(self.box.width, 24).moved(0, 1 if look.pressed else 0)
        if self._note:
            upper, lower = self.box.inset(5, 4).cut_top(23)
            canvas.text(self.label, style, upper, "center")
            canvas.text(self._note, styles.NOTE.sized(12).colored(ink), lower.moved(0, -1), "center")
            return
        spare = inside.width - natural_width(self.label, style) - _CAP - 6
        if not self._cap or spare < 14:
            canvas.text(self.label, style, inside.inset(5, 0), "center")
            return
        cap, words = inside.inset(min(16, spare / 2), 0).cut_right(_CAP, gap=2)
        canvas.text(self.label, style, words)
        canvas.panel(cap.at_most(_CAP, _CAP), mix(fill, BLACK, 0.16 if self._primary else 0.3), radius=6)
        canvas.text(
            self._cap, styles.OVERLINE.colored(ink if self._primary else canvas.theme.muted), cap, "center"
        )


class IconButton(Button):
    """A jump to the start or to the end, drawn as on a music player."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        x, y = self.box.center
        way = 1 if self.shortcut is Command.END else -1
        color = canvas.theme.text if self.enabled else canvas.theme.faint
        canvas.polygon([(x - 6 * way, y - 5), (x + 2 * way, y), (x - 6 * way, y + 5)], color, rounding=1)
        canvas.line([(x + 6 * way, y - 5), (x + 6 * way, y + 5)], color, 2)
