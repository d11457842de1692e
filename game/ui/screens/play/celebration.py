"""A win, across the whole window. Each piece's place follows from the time, so there is no state."""

import math
from random import Random

from game.ui.drawing import GILT, Box, Canvas, Gradient, disk_color
from game.ui.drawing.theme import rgb

SECONDS = 2.2
SECONDS_OF_OCCASION = 7.0
_FLASH_SECONDS = 0.45
_FLASH_OPACITY = 0.18
_GRAVITY = 620
_DRAG = 2.2
_CONFETTI_COLORS = 8
_LANTERNS = 46
_LANTERN_SIZES = (10, 14, 20)
_LANTERN_PAPER = Gradient(rgb("ffe7a8 f59a3c d9552a"))


def draw_win(canvas: Canvas, seconds: float, pieces: int) -> None:
    """Draw one soft flash, and confetti from both lower corners, as they are `seconds` after the win."""
    if seconds < _FLASH_SECONDS:
        opacity = _FLASH_OPACITY * math.sin(math.pi * seconds / _FLASH_SECONDS)
        canvas.panel(canvas.box, GILT, radius=0, opacity=opacity)
    if seconds < SECONDS:
        _draw_confetti(canvas, seconds, pieces)


def _draw_confetti(canvas: Canvas, seconds: float, pieces: int) -> None:
    """The pieces are thrown in pairs of one colour, one from each side, and shrink away at the end."""
    random = Random(pieces)  # the same seed in every frame throws each piece the same way
    width = canvas.box.width
    height = canvas.box.height
    size_share = min(1, (SECONDS - seconds) * 1.6)
    for index in range(pieces):
        age = seconds - random.uniform(0, 0.3)
        size = random.uniform(7, 13)
        speed_across = random.uniform(0.15, 2.2) * width
        speed_up = random.uniform(1.1, 3.1) * height
        if age <= 0:
            continue
        slowed_age = age / (1 + _DRAG * age)
        fallen = _GRAVITY * age * age / (2 + age)
        x = speed_across * slowed_age
        y = height * 0.9 - speed_up * slowed_age + fallen
        from_the_right = index % 2 == 0
        if from_the_right:
            x = width - x
        pair = index // 2
        canvas.dot((x, y), size * size_share, disk_color(pair % _CONFETTI_COLORS + 1))


def draw_lanterns(canvas: Canvas, seconds: float) -> None:
    """Draw lanterns that rise from the water. They have all left the sky when the occasion ends."""
    random = Random(0)
    height = canvas.box.height
    for _ in range(_LANTERNS):
        start = random.uniform(0, 2.4)
        size = random.choice(_LANTERN_SIZES)
        x = random.uniform(0, canvas.box.width)
        if seconds <= start:
            continue
        progress = (seconds - start) / (SECONDS_OF_OCCASION - start)
        speed = 0.85 + size / 50  # a larger one seems nearer, so it rises faster
        risen = progress**0.65 * speed
        sway = 16 * math.sin(seconds + start * 9)
        center = (x + sway, height + size - risen * (height + 3 * size))
        canvas.glow(Box.around(center, size * 4, size * 4), GILT, opacity=0.353)
        canvas.panel(Box.around(center, size, size * 1.3), _LANTERN_PAPER, radius=size * 0.36)
