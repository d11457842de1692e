"""A misty bamboo grove. Stars light the lanterns that hang in it."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import Color

_JOINT = 62


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield svg.glow(stage.width / 2, -110, radius=330, color=stage.colors.orb, opacity=0.16)
    yield landscape.hills(stage, stage.far, height=50, span=200)
    yield from _grove(stage, lanterns={0: (104, -200), 2: (52, -120), 4: (134, -96), 6: (58, -270)})
    yield stage.other_side(
        _grove(stage, lanterns={1: (100, -160), 3: (54, -235), 5: (50, -84), 7: (124, -270)})
    )


def _grove(stage: Stage, lanterns: dict[int, tuple[float, float]]) -> Iterator[str]:
    yield from _canes(stage, feet=(50, 140, 182, 232), color=stage.far, width=6, joints=5)
    yield parts.bank(stage, reach=250)
    green = stage.tone(parts.LEAF)
    yield from _canes(stage, feet=(14, 68, 100), color=green, width=11, joints=6)
    for lamp, (x, y) in lanterns.items():
        yield svg.stroke(f"M{x - 34} {y + 10}q16 -14 38 -10", green, width=2.5)
        yield parts.lantern(stage, lamp, x, y)


def _canes(stage: Stage, feet: tuple[int, ...], color: Color, width: float, joints: int) -> Iterator[str]:
    """Yield canes that taper and bow towards the middle, with sprays of leaves at their upper joints."""
    stems = ""
    leaves = ""
    for foot in feet:
        x = float(foot)
        y = 0.0
        bow = stage.random.uniform(0.3, 2.2)
        for joint in range(joints):
            length = _JOINT * stage.random.uniform(0.85, 1.05)
            thickness = width * (1 - joint * 0.11)
            lean = bow * joint
            stems += f"M{x} {y}l{lean} {2.5 - length}h{thickness}L{x + thickness} {y}Z"
            x += lean
            y -= length
            if joint >= joints - 3:
                leaves += _spray(stage, x + thickness / 2, y)
    yield svg.reflected([svg.shape(stems, color)])
    yield svg.shape(leaves, color)


def _spray(stage: Stage, x: float, y: float) -> str:
    side = stage.random.choice((-1, 1))
    steps = ""
    for degrees in (-110, 68, 98, 130):
        length = stage.random.uniform(38, 62)
        steps += svg.leaf(x, y, length, side * degrees + stage.random.uniform(-10, 10), breadth=8)
    return steps
