"""Buttons and labels."""

from collections.abc import Callable

from game.ui.controls.control import NOWHERE, Control, Look, lit
from game.ui.controls.keys import Command, key_cap
from game.ui.drawing import Align, Box, Canvas, draw_key, mix, natural_width, styles

_NOTE = styles.NOTE.sized(12)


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
        self.width = max(natural_width(label, styles.LABEL) + 2 * styles.L + styles.S, 132 if primary else 0)

    def widen_for(self, note: str) -> None:
        """Whether or not it is shown just now, so that the row stays still."""
        self.width = max(self.width, natural_width(note, _NOTE) + styles.L)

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
            inside, lower = self.box.inset(0, 4).cut_top(23)
            canvas.text(self._note, _NOTE.colored(ink), lower.inset(4, 0), "center")
        canvas.text(self.label, style, inside.inset(5, 0), "center")

    def draw_above(self, canvas: Canvas, look: Look) -> None:
        super().draw_above(canvas, look)
        if (look.focused or look.hovered) and self.shortcut and (key := key_cap(self.shortcut)):
            draw_key(canvas, (self.box.right - 8, self.box.y - 1), key)


class IconButton(Button):
    """A jump to the start or to the end, drawn as on a music player."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        x, y = self.box.center
        way = 1 if self.shortcut is Command.END else -1
        color = canvas.theme.text if self.enabled else canvas.theme.faint
        canvas.polygon([(x - 6 * way, y - 5), (x + 2 * way, y), (x - 6 * way, y + 5)], color, rounding=1)
        canvas.line([(x + 6 * way, y - 5), (x + 6 * way, y + 5)], color, 2)
