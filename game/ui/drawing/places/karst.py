"""Limestone giants in a bay, and a junk. Stars light its lanterns and those of a floating village."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import color_of, mix

_SAIL = color_of("c8402c")


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=190, inset=205, radius=40)
    islets = ""
    for share, height in ((0.2, 190), (0.29, 120), (0.41, 66), (0.62, 78), (0.72, 135)):
        islets += _crag(stage.width * share, reach=30 + height * 0.2, height=height)
    yield svg.reflected([svg.shape(islets, stage.far)])
    yield svg.reflected(_cliffs(stage, height=370))
    yield svg.reflected([svg.placed(parts.hut(stage, lamps=(1, 3), stilts=10), x=52, scale=0.75)])
    yield svg.reflected([svg.placed(parts.hut(stage, lamps=(5, 7), stilts=10), x=136, scale=0.6)])
    yield stage.other_side([svg.reflected(_cliffs(stage, height=290)), svg.placed(_junk(stage), x=128, y=30)])


def _cliffs(stage: Stage, height: float) -> Iterator[str]:
    yield svg.shape(_crag(122, reach=62, height=height * 0.62), stage.middle)
    yield svg.shape(_crag(30, reach=88, height=height), mix(stage.tone(parts.ROCK), stage.near, 0.4))


def _crag(x: float, reach: float, height: float) -> str:
    """Return the steps of a steep rock with two shoulders, which the tide has undercut."""
    curves = (
        ((-1.1, 0.15), (-0.85, 0.45)), ((-0.85, 0.72), (-0.58, 0.76)), ((-0.45, 1.02), (-0.08, 1)),
        ((0.3, 1), (0.42, 0.84)), ((0.7, 0.8), (0.72, 0.52)), ((1.1, 0.2), (0.88, 0)),
    )  # fmt: skip
    steps = f"M{x - reach * 0.88} 0"
    for (pull_across, pull_up), (across, up) in curves:
        steps += f"Q{x + reach * pull_across} {-height * pull_up} {x + reach * across} {-height * up}"
    return f"{steps}Z"


def _junk(stage: Stage) -> Iterator[str]:
    timber = stage.tone(parts.TIMBER)
    sail = [
        svg.shape("M14 -8L12 -104L-22 -128Q-52 -70 -46 -12Z", mix(_SAIL, stage.near, 0.15)),
        svg.stroke("M0 14V-124M12 -86L-33 -102M13 -62L-42 -72M13 -36L-46 -42", timber, width=2),
    ]
    yield svg.placed(sail, x=-46, y=-34, scale=0.55)
    yield svg.placed(sail, x=62, y=-28, scale=0.68)
    yield svg.placed(sail, x=14, y=-26)
    yield svg.reflected([svg.shape("M-84 -38h34l4 14Q30 -14 92 -34Q80 -6 58 0H-62Q-80 -12 -84 -38Z", timber)])
    for lamp, x in ((0, -46), (2, -16), (4, 14), (6, 44)):
        yield parts.light(stage, lamp, svg.oval(x, -11, 4.5, 4.5), x, -11)
