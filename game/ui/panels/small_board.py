"""A position as a small board with a caption."""

from game.puzzle import Position, Rules
from game.ui.board.disks import draw_miniature
from game.ui.drawing import Box, Canvas, styles
from game.ui.stand import stand_for

CAPTION = styles.SMALL_NOTE
_CAPTION_HEIGHT = 18


def draw_small_board(
    canvas: Canvas, box: Box, rules: Rules, position: Position, caption: str, chosen: bool = False
) -> None:
    """Draw the board above its caption. A `chosen` one is framed."""
    theme = canvas.theme
    style = CAPTION
    if chosen:
        canvas.panel(box, theme.control, theme.accent, radius=11)
        style = style.colored(theme.text)
    words, picture = box.inset(styles.XS, 3).cut_bottom(_CAPTION_HEIGHT)
    draw_miniature(canvas, picture.inset(styles.XS, 1), stand_for(rules), position)
    canvas.text(caption, style, words, "center")
