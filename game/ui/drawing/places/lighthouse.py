"""A lighthouse between a blue glow and a red one. Stars light its beam, its windows and the buoys."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import WHITE, color_of

_NORTH = color_of("3d8bff")
_SOUTH = color_of("ff5c86")
_LANTERN_Y = -306


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield svg.glow(40, -60, radius=380, color=_NORTH, opacity=0.3)
    yield svg.glow(stage.width - 60, -130, radius=380, color=_SOUTH, opacity=0.3)
    yield from landscape.sun_or_moon(stage, height=130, radius=32)
    yield landscape.hills(stage, stage.middle, height=44, span=200)
    headland = "M-4 0V-84Q50 -104 120 -84l26 26l30 8l22 28l26 6L244 0Z"
    yield svg.placed(_beam(stage), x=84, y=_LANTERN_Y)
    yield svg.reflected([svg.placed(_tower(stage), x=84), svg.shape(headland, stage.tone(parts.ROCK))])
    yield svg.placed(parts.hut(stage, lamps=(4, 5)), x=28, y=-86, scale=0.55)
    yield stage.other_side(
        [svg.placed(_buoy(stage, 6), x=60, y=34), svg.placed(_buoy(stage, 7), x=215, y=10, scale=0.65)]
    )


def _beam(stage: Stage) -> Iterator[str]:
    if stage.is_lit(0):
        yield svg.beam("M0 -6L400 -56V56L0 6Z", parts.FLAME, opacity=0.4, start=0, end=400)


def _tower(stage: Stage) -> Iterator[str]:
    yield svg.shape("M-28 -80L-16 -286H16L28 -80Z", stage.tone(WHITE))
    stripes = "M-26 -116l2 -34h48l2 34ZM-22 -184l2 -34h40l2 34ZM-18 -252l1 -26h34l1 26Z"
    gallery = "M-18 -276l-9 -16h54l-9 16ZM-15 -290v-30h-7L0 -344L22 -320h-7v30Z"
    yield svg.shape(stripes + gallery, stage.tone(parts.TILE))
    yield parts.light(stage, 0, f"M-11 {_LANTERN_Y - 12}h22v24h-22Z", 0, _LANTERN_Y)
    for lamp, y in ((1, -133), (2, -201), (3, -264)):
        yield parts.window(stage, lamp, 0, y)


def _buoy(stage: Stage, lamp: int) -> Iterator[str]:
    frame = svg.stroke("M-12 -8L0 -52L12 -8M-7 -28H7", stage.tone(parts.TILE), width=3.5)
    yield svg.reflected([frame, svg.shape("M-22 -11h44l-6 11h-32Z", stage.tone(parts.TILE))])
    yield parts.light(stage, lamp, svg.oval(0, -57, 6, 7), 0, -57)
