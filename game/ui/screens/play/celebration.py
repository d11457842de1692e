"""A win, across the whole window. Each piece's place follows from the time, so there is no state."""

import math
from random import Random

from game.ui.drawing import GILT, Box, Canvas, Gradient, disk_color
from game.ui.drawing.theme import rgb

SECONDS, SECONDS_OF_OCCASION = 2.2, 7.0
_FLASH_SECONDS = 0.45
_FLASH_OPACITY = 0.18
_GRAVITY, _DRAG = 620, 2.2
_LANTERN = Gradient(rgb("ffe7a8 f59a3c d9552a"))


def draw_win(canvas: Canvas, seconds: float, pieces: int) -> None:
    """One soft flash, and confetti from both lower corners."""
    if seconds < _FLASH_SECONDS:
        opacity = _FLASH_OPACITY * math.sin(math.pi * seconds / _FLASH_SECONDS)
        canvas.panel(canvas.box, GILT, radius=0, opacity=opacity)
    random, (_, _, width, height) = Random(pieces), canvas.box
    for index in range(pieces if seconds < SECONDS else 0):
        age, size = seconds - random.uniform(0, 0.3), random.uniform(7, 13)
        across, up = random.uniform(0.15, 2.2) * width, random.uniform(1.1, 3.1) * height
        if age > 0:
            spent = age / (1 + _DRAG * age)
            x, y = across * spent, height * 0.9 - up * spent + _GRAVITY * age * age / (2 + age)
            fading = min(1, (SECONDS - seconds) * 1.6)
            canvas.dot((x if index % 2 else width - x, y), size * fading, disk_color(index // 2 % 8 + 1))


def draw_lanterns(canvas: Canvas, seconds: float) -> None:
    """They rise from the water, and have all left the sky when the occasion ends."""
    random, (_, _, width, height) = Random(0), canvas.box
    for _ in range(46):
        start, size, x = random.uniform(0, 2.4), random.choice((10, 14, 20)), random.uniform(0, width)
        risen = (max(0, seconds - start) / (SECONDS_OF_OCCASION - start)) ** 0.65 * (0.85 + size / 50)
        if risen > 0:
            center = x + 16 * math.sin(seconds + start * 9), height + size - risen * (height + 3 * size)
            canvas.glow(Box.around(center, size * 4, size * 4), GILT, opacity=0.353)
            canvas.panel(Box.around(center, size, size * 1.3), _LANTERN, radius=size * 0.36)
