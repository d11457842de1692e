"""The desktop and the page share this drag, this pace and this statistic, so that their frames compare."""

import math
from statistics import quantiles

FRAMES_A_SECOND = 60
FRAME_SECONDS = 1 / FRAMES_A_SECOND
WARM_UP_FRAMES = 60
TIMED_FRAMES = 900

DRAG_PUZZLE = "10"
DRAG_GRIP = (400, 600)


def dragged_to(frame: int) -> tuple[float, float]:
    """Return the pointer's place in a frame of the drag, in a window of 1920×1080."""
    x = 960 + 700 * math.sin(frame / 25)
    y = 300 + 120 * math.cos(frame / 9)
    return x, y


def percentile_99(figures: list[float]) -> float:
    """Return the figure that only one in a hundred exceeds."""
    return quantiles(figures, n=100)[-1]
