"""A village on stilts. Stars light its windows."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=66, inset=290)
    yield landscape.birds(stage, x=stage.width - 220, y=-260)
    yield landscape.hills(stage, stage.far, height=70, span=190)
    yield svg.reflected(_houses_under_a_palm(stage))
    yield stage.other_side([svg.reflected(_houses_and_jetty(stage))])


def _houses_under_a_palm(stage: Stage) -> Iterator[str]:
    yield svg.placed(parts.palm(stage, height=290, lean=34), x=14)
    yield svg.placed(parts.hut(stage, lamps=(6,), stilts=56), x=216, scale=0.6)
    yield svg.placed(parts.hut(stage, lamps=(0, 2, 4), stilts=76), x=98, scale=1.15)


def _houses_and_jetty(stage: Stage) -> Iterator[str]:
    yield svg.stroke("M90 -30H236M124 -38V0M232 -38V0", stage.tone(parts.TIMBER), width=3)
    yield svg.placed(parts.hut(stage, lamps=(5, 7), stilts=48), x=180, scale=0.64)
    yield svg.placed(parts.hut(stage, lamps=(1, 3), stilts=54), x=64, scale=1.1)
