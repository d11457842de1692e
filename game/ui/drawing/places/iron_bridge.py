"""A long iron bridge over a river. Stars light the lamps on its nearest spans."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import Color, color_of, mix

_IRON = color_of("8a4a34")
_SPAN = 280
_PIER = 90
_DECK = -62


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=300)
    yield landscape.hills(stage, stage.far, height=70, span=170)
    yield svg.reflected(_far_spans(stage))
    yield svg.reflected(_near_span(stage, lamps=(0, 2, 4, 6)))
    yield stage.other_side([svg.reflected(_near_span(stage, lamps=(1, 3, 5, 7)))])


def _far_spans(stage: Stage) -> Iterator[str]:
    """Yield the low, hazy girders that join the two near spans."""
    start = _PIER + _SPAN / 2
    length = stage.width - 2 * start
    count = max(1, round(length / 150))
    girder = length / count
    truss = f"M{start} {_DECK - 30}h{length}M{start} {_DECK}"
    truss += f"l{girder / 8} -30l{girder / 8} 30" * (4 * count)
    deck = f"M{start} {_DECK - 4}h{length}v10H{start}Z"
    for pier in range(1, count):
        deck += f"M{start + pier * girder - 12} 0l4 {_DECK}h16L{start + pier * girder + 12} 0Z"
    color = mix(stage.middle, stage.tone(_IRON), 0.25)
    yield svg.stroke(truss, color, width=2.2)
    yield svg.shape(deck, color)


def _near_span(stage: Stage, lamps: tuple[int, ...]) -> Iterator[str]:
    yield svg.placed(_span(stage.tone(_IRON)), x=_PIER)
    yield svg.shape("M214 0l4 -62h22l4 62Z", stage.tone(_IRON))
    for lamp, (x, y) in zip(lamps, ((90, -212), (20, -136), (160, -136), (228, -102)), strict=True):
        yield parts.light(stage, lamp, svg.oval(x, y, 6.5, 8), x, y)


def _span(color: Color) -> Iterator[str]:
    """Yield a pier, and the humped truss that reaches out from it on both sides."""
    heights = (30, 42, 64, 96, 140, 96, 64, 42, 30)
    bay = _SPAN / (len(heights) - 1)
    chord = f"M{-_SPAN / 2} {_DECK}"
    bracing = ""
    for index, height in enumerate(heights):
        x = index * bay - _SPAN / 2
        chord += f"L{x} {_DECK - height}"
        bracing += f"M{x} {_DECK}v{-height}"
        if index > 0:
            bracing += f"L{x - bay} {_DECK}M{x} {_DECK}l{-bay} {-heights[index - 1]}"
    yield svg.stroke(bracing, color, width=2)
    yield svg.stroke(f"{chord}V{_DECK}", color, width=4.5)
    yield svg.shape(f"M{-_SPAN / 2} {_DECK - 4}h{_SPAN}v10H16L22 0H-22L-16 {_DECK + 6}H{-_SPAN / 2}Z", color)
