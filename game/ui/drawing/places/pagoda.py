"""A pagoda on an island in a lake. Stars light its windows, from the ground up."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=290)
    yield landscape.hills(stage, stage.far, height=160)
    yield landscape.hills(stage, stage.middle, height=80, span=170)
    yield svg.reflected([svg.placed(parts.tower(stage), x=84, y=-6), parts.bank(stage, reach=220, height=10)])
