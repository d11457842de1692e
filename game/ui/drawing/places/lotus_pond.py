"""A lotus pond. Stars open its buds into shining flowers."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import color_of, mix

_PETAL = color_of("ee82a9")
_INNER_PETAL = color_of("ffc6da")


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=120, inset=230, radius=30)
    yield landscape.hills(stage, stage.far, height=80)
    yield landscape.hills(stage, stage.middle, height=36, span=190)
    yield from _plants(stage, flowers={0: (92, -190), 2: (150, -70), 4: (34, -130), 6: (70, -10)})
    yield stage.other_side(
        _plants(stage, flowers={1: (48, -165), 3: (135, -30), 5: (104, -115), 7: (50, -5)})
    )


def _plants(stage: Stage, flowers: dict[int, tuple[float, float]]) -> Iterator[str]:
    """Yield a clump of leaves, and a flower at a point for each lamp."""
    green = stage.tone(parts.LEAF)
    pads = svg.oval(60, 72, 74, 11) + svg.oval(150, 58, 46, 7) + svg.oval(236, 26, 28, 4)
    yield svg.shape(pads, green, opacity=0.7)
    stems = "M30 -60q8 60 2 130M122 10q-5 20 0 48"
    for x, y in flowers.values():
        stems += f"M{x} {y}Q{x + 10} {y / 2 + 30} {x} 62"
    yield svg.stroke(stems, green, width=3)
    leaf = svg.shape("M-66 -12q14 -18 36 -14q24 -14 48 -4q28 -6 48 12Q40 6 0 8Q-40 8 -66 -12Z", green)
    yield svg.placed([leaf], x=30, y=-60)
    yield svg.placed([leaf], x=122, y=12, scale=0.7)
    for lamp, (x, y) in flowers.items():
        yield svg.placed(_flower(stage, lamp), x, y)


def _flower(stage: Stage, lamp: int) -> Iterator[str]:
    if not stage.is_lit(lamp):
        yield svg.shape(_petals((-16, 16), length=32), mix(_PETAL, stage.near, 0.45))
        yield svg.shape(_petals((0,), length=38), mix(_PETAL, stage.near, 0.2))
        return
    yield svg.glow(0, -18, radius=58, color=_PETAL, opacity=0.5)
    yield svg.shape(_petals((-78, -48, 48, 78), length=40), _PETAL)
    yield svg.shape(_petals((-24, 0, 24), length=46), _INNER_PETAL)
    yield svg.disc(0, -9, radius=5, color=parts.FLAME)


def _petals(angles: tuple[int, ...], length: float) -> str:
    return "".join(svg.leaf(0, 0, length, degrees, breadth=17) for degrees in angles)
