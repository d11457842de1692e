"""The box under the board."""

from game.modes.mode import Message, Tone
from game.ui.drawing import Box, Canvas, Color, Theme, mix, styles


def color_of(tone: Tone, theme: Theme) -> Color:
    return {Tone.GOOD: theme.good, Tone.ADVICE: theme.accent, Tone.BAD: theme.bad}.get(tone, theme.text)


def draw_message(canvas: Canvas, box: Box, message: Message, reserved: float = 0) -> None:
    """`reserved` is room on the right, for a button."""
    theme, color = canvas.theme, color_of(message.tone, canvas.theme)
    width = canvas.width_of(message.text, styles.BODY)
    box = box if reserved else box.at_most(max(680, width + 2 * styles.XL))
    border = theme.border if message.tone is Tone.PLAIN else mix(color, theme.panel, 0.6)
    canvas.panel(box, theme.panel, border, radius=16)
    inside = box.cut_right(reserved)[1].inset(styles.L, styles.XS)
    title, text = inside.inset(0, styles.S if width < inside.width - 2 else 0).cut_top(23)
    canvas.text(message.title, styles.HEADING.colored(color), title, "center")
    canvas.text(message.text, styles.BODY, text, "center")
