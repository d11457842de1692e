"""Flooded rice terraces under mountains. Stars light the windows of the farms."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import color_of, mix

_STEP = 17
_RICE = color_of("86b83e")


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=310)
    yield landscape.hills(stage, stage.far, height=270, span=105)
    yield from _slope(stage, steps=11)
    yield svg.placed(parts.hut(stage, lamps=(0, 2, 4)), x=52, y=-11 * _STEP, scale=0.8)
    yield svg.placed(parts.hut(stage, lamps=(6,)), x=150, y=-5 * _STEP, scale=0.55)
    yield stage.other_side(_lower_farm(stage))


def _lower_farm(stage: Stage) -> Iterator[str]:
    yield from _slope(stage, steps=8)
    yield svg.placed(parts.hut(stage, lamps=(1, 3)), x=48, y=-8 * _STEP, scale=0.7)
    yield svg.placed(parts.hut(stage, lamps=(5, 7)), x=120, y=-3 * _STEP, scale=0.6)


def _slope(stage: Stage, steps: int) -> Iterator[str]:
    """Yield fields from the top down, each wider than the last, with the sky shining in its water."""
    _, _, low_sky = stage.colors.sky
    for step in range(steps):
        top = (step - steps) * _STEP
        reach = 112 + step * 19 + step**2 * 0.6 + stage.random.uniform(-8, 8)
        rim = f"M-4 {top}C{reach * 0.4} {top - 9} {reach * 0.6} {top + 9} {reach - 16} {top + 5}"
        color = mix(stage.tone(_RICE), stage.near, 0.5)
        if step % 2 == 0:
            color = mix(stage.tone(parts.LEAF), stage.middle, 0.45)
        bottom = min(2, top + 2 * _STEP)
        yield svg.shape(f"{rim}q14 0 16 {_STEP - 4}V{bottom}H-4Z", color)
        yield svg.stroke(rim, low_sky, width=2.2, opacity=0.8)
