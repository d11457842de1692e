"""Confetti. Each piece's place is a function of the time, so there is no state to step."""

from random import Random

from game.ui.drawing import Box, Canvas, disk_color

SECONDS = 2.6
_GRAVITY = 520
_DRAG = 2.2


def draw_confetti(canvas: Canvas, origin: Box, seconds: float, pieces: int) -> None:
    random = Random(pieces)
    for index in range(pieces):
        age = seconds - random.uniform(0, 0.3)
        across, up, size = random.gauss(0, 420), random.uniform(250, 900), random.uniform(6, 11)
        if age > 0:
            spent = age / (1 + _DRAG * age)
            x = origin.center[0] + across * spent * 1.6
            y = origin.y - up * spent * 1.6 + _GRAVITY * age * age / (2 + age)
            canvas.dot((x, y), size * min(1, max(0, SECONDS - seconds) * 1.6), disk_color(index % 8 + 1))
