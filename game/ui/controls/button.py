"""Buttons."""

from collections.abc import Callable

from game.text import tr
from game.ui.controls.control import HEIGHT, SMALLEST_TARGET, Control, Look, lit
from game.ui.controls.keys import Command, key_cap
from game.ui.drawing import Box, Canvas, Color, draw_key, draw_star, mix, styles
from game.ui.tree import Widths

_MARGIN = 5
_NARROWEST_PRIMARY = 132
_SHORTEST_WITH_FULL_LABEL = 40


class Button(Control):
    """A labelled control that does one thing when it is clicked, or when its shortcut is pressed."""

    def __init__(
        self,
        control_id: str,
        label: str,
        action: Callable[[], object],
        shortcut: Command | None = None,
        *,
        enabled: bool = True,
        primary: bool = False,
        switched_on: bool = False,
        costs_a_star: bool = False,
        spoken_as: str = "",
    ) -> None:
        """Make a button that is as wide as its label.

        A `primary` button stands out as the likely next step.
        One that `costs_a_star` says so on a badge.
        A label that is only a sign needs the words that it is `spoken_as`.
        """
        super().__init__(control_id)
        self.label = label
        self.shortcut = shortcut
        self.enabled = enabled
        self._action = action
        self._primary = primary
        self._switched_on = switched_on
        self.costs_a_star = costs_a_star
        self._spoken_as = spoken_as if spoken_as else label

    def natural_widths(self, canvas: Canvas) -> Widths:
        label = canvas.width_of(self.label, styles.LABEL)
        wanted = max(label + 2 * styles.L + styles.S, _NARROWEST_PRIMARY if self._primary else 0)
        return Widths(max(label + styles.L, SMALLEST_TARGET), wanted)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return max(HEIGHT, canvas.height_of(self.label, styles.LABEL, width - 2 * _MARGIN) + styles.S)

    def spoken(self) -> list[str]:
        words = [self._spoken_as]
        if self.costs_a_star:
            words.append(tr("costs a star"))
        if self._switched_on:
            words.append(tr("On"))
        return words

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        if not self.enabled:
            fill = theme.well
            border = theme.control
            ink = mix(theme.muted, theme.well, 0.17)
        elif self._primary:
            fill = lit(canvas, theme.accent, look)
            border = None
            ink = theme.on_accent
        elif self._switched_on:
            fill = lit(canvas, theme.selected, look)
            border = theme.accent
            ink = theme.text
        else:
            fill = lit(canvas, theme.control, look)
            border = theme.border
            ink = theme.text
        canvas.panel(self.box, fill, border, self.radius)
        self._draw_label(canvas, look, ink)

    def draw_above(self, canvas: Canvas, look: Look) -> None:
        """Show the shortcut's key on a corner, while the button has the focus or the pointer."""
        super().draw_above(canvas, look)
        if self.costs_a_star:
            _draw_price(canvas, Box(self.box.right - 31, self.box.y - 9, 33, 17))
        if self.shortcut and (look.focused or look.hovered):
            key = key_cap(self.shortcut)
            if key:
                draw_key(canvas, (self.box.x + 8, self.box.y - 1), key)

    def _draw_label(self, canvas: Canvas, look: Look, ink: Color) -> None:
        sink = 1 if look.pressed else 0
        label_box = self.box.moved(0, sink)
        style = styles.LABEL if self.box.height >= _SHORTEST_WITH_FULL_LABEL else styles.SMALL_LABEL
        canvas.text(self.label, style.colored(ink), label_box.inset(_MARGIN, 0), "center")


def _draw_price(canvas: Canvas, badge: Box) -> None:
    """Draw a minus and a star."""
    theme = canvas.theme
    x, y = badge.center
    canvas.panel(badge, theme.panel, mix(theme.star, theme.panel, 0.35), radius=badge.height / 2)
    canvas.panel(Box.around((x - 7.5, y), 6, 2), theme.star, radius=1)
    draw_star(canvas, (x + 5, y - 0.5), 12, theme.star)


class IconButton(Button):
    """A button that jumps to the start or to the end, drawn as on a music player."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        color = canvas.theme.text if self.enabled else canvas.theme.faint
        direction = 1 if self.shortcut is Command.END else -1
        x, y = self.box.center
        top = y - 5
        bottom = y + 5
        back = x - 6 * direction
        tip = x + 2 * direction
        bar = x + 6 * direction
        canvas.polygon([(back, top), (tip, y), (back, bottom)], color, rounding=1)
        canvas.line([(bar, top), (bar, bottom)], color, 2)


class SignButton(Button):
    """Back or Menu as a square with a sign on it, for a header that has no room for words."""

    def natural_widths(self, canvas: Canvas) -> Widths:
        return Widths(HEIGHT, HEIGHT)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return HEIGHT

    def _draw_label(self, canvas: Canvas, look: Look, ink: Color) -> None:
        x, y = self.box.center
        if self.shortcut is Command.BACK:
            canvas.line([(x + 3, y - 7), (x - 4, y), (x + 3, y + 7)], ink, 2.5)
            return
        for bar_y in (y - 6, y, y + 6):
            canvas.line([(x - 8, bar_y), (x + 8, bar_y)], ink, 2)
