"""A floating market where rivers meet, under palms. Stars light the boats' lanterns."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=330, inset=220)
    yield landscape.hills(stage, stage.far, height=36, span=170)
    yield svg.reflected([svg.placed(parts.palm(stage, height=185, lean=24), x=110)])
    yield from _shore(stage, palm_height=275, lamps=(0, 2, 4, 6))
    yield stage.other_side(_shore(stage, palm_height=245, lamps=(1, 3, 5, 7)))


def _shore(stage: Stage, palm_height: float, lamps: tuple[int, int, int, int]) -> Iterator[str]:
    near_bow, near_stern, far_bow, far_stern = lamps
    palm = svg.placed(parts.palm(stage, palm_height, lean=36), x=26)
    yield svg.reflected([palm, parts.bank(stage, reach=170, height=10)])
    yield svg.placed(_sampan(stage, far_bow, far_stern), x=250, y=12, scale=0.5)
    yield svg.placed(_sampan(stage, near_bow, near_stern), x=104, y=48, scale=0.95)


def _sampan(stage: Stage, bow_lamp: int, stern_lamp: int) -> Iterator[str]:
    timber = stage.tone(parts.TIMBER)
    hull = "M-84 -28Q0 -4 84 -28Q66 0 40 0H-40Q-66 0 -84 -28Z"
    canopy = "M-42 -14v-12q2 -20 26 -20t26 20v12Z"
    rower = "M24 -14l5 -34h10l6 34ZM16 -48L34 -64L52 -48Z"
    yield svg.reflected([svg.shape(hull + canopy + rower, timber)])
    yield svg.stroke("M-62 -20V-84h-14M66 -20V-74h14M36 -38L6 10", timber, width=2.5)
    yield parts.lantern(stage, bow_lamp, x=80, y=-74)
    yield parts.lantern(stage, stern_lamp, x=-76, y=-84)
