"""The "+1" that marks a solve in Rush.

Like the glow behind the disks, it follows a `progress` that runs from 0 to 1 while the solved board is shown.
"""

from game.ui.drawing import Box, Canvas, styles

STILL = 0.5
"""The progress that is shown throughout with reduced motion. The glow is then at its fullest."""
_PLUS_ONE = styles.COUNTER.sized(24)
_PLUS_ONE_RISE = 14


def draw_plus_one(canvas: Canvas, score: Box, progress: float) -> None:
    """Draw a "+1" that rises beside the score's figures."""
    _, middle = score.center
    box = Box(score.right + styles.XS, middle - styles.L, width=38, height=32)
    canvas.text("+1", _PLUS_ONE.colored(canvas.theme.good), box.moved(0, -_PLUS_ONE_RISE * progress))
