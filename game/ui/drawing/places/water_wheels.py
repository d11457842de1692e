"""Bamboo water wheels on a river. Stars light the lamps at their hubs, and the mill's windows."""

import math
from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage

_SPOKES = 16


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=300, inset=190)
    yield landscape.birds(stage, x=230, y=-290)
    yield landscape.hills(stage, stage.far, height=140)
    yield landscape.hills(stage, stage.middle, height=50, span=180)
    yield svg.reflected(_mill(stage))
    yield stage.other_side([svg.reflected(_pair_of_wheels(stage))])


def _mill(stage: Stage) -> Iterator[str]:
    yield svg.placed(_wheel(stage, lamp=0, radius=122), x=72)
    yield svg.placed(parts.hut(stage, lamps=(2, 4, 6), stilts=22), x=232, scale=0.75)


def _pair_of_wheels(stage: Stage) -> Iterator[str]:
    yield svg.placed(_wheel(stage, lamp=3, radius=54), x=178)
    yield svg.placed(_wheel(stage, lamp=1, radius=88), x=56)
    yield svg.stroke("M-4 -200L150 -186M140 -186V0", stage.tone(parts.TIMBER), width=4)
    yield parts.lantern(stage, 5, x=112, y=-189)
    yield parts.lantern(stage, 7, x=152, y=-186)


def _wheel(stage: Stage, lamp: int, radius: float) -> Iterator[str]:
    timber = stage.tone(parts.TIMBER)
    hub = -radius * 0.92
    spokes = ""
    paddles = ""
    for spoke in range(_SPOKES):
        across = math.cos(math.tau * spoke / _SPOKES)
        down = math.sin(math.tau * spoke / _SPOKES)
        spokes += f"M0 {hub}l{across * radius:.1f} {down * radius:.1f}"
        paddle = f"l{(across - down) * radius * 0.06:.1f} {(across + down) * radius * 0.06:.1f}"
        paddles += f"M{across * radius * 0.95:.1f} {hub + down * radius * 0.95:.1f}{paddle}"
    rims = "".join(svg.oval(0, hub, radius * share, radius * share) for share in (0.94, 0.8, 0.36))
    yield svg.stroke(spokes + rims, timber, width=2.4)
    yield svg.stroke(f"{paddles}M{-radius * 0.4} 0L0 {hub}L{radius * 0.4} 0", timber, width=6)
    yield svg.disc(0, hub, radius=12, color=timber)
    yield parts.light(stage, lamp, svg.oval(0, hub, 7, 7), 0, hub)
