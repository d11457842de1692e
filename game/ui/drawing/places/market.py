"""A night market on the quay. Stars light the lanterns of its stalls."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage

_STRIPES = 6
_STRIPE_WIDTH = 20


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=320, inset=120)
    yield landscape.hills(stage, stage.far, height=64, span=170)
    yield svg.reflected(_quay(stage, lamps=(0, 2, 4, 6), palm_height=300))
    yield stage.other_side([svg.reflected(_quay(stage, lamps=(1, 3, 5, 7), palm_height=220))])


def _quay(stage: Stage, lamps: tuple[int, ...], palm_height: float) -> Iterator[str]:
    yield parts.bank(stage, reach=280, height=10)
    yield svg.placed(parts.palm(stage, height=palm_height, lean=22), x=6)
    yield svg.placed(_stall(stage, lamps[2:]), x=196, y=-4, scale=0.66)
    yield svg.placed(_stall(stage, lamps[:2]), x=72, y=-8, scale=1.15)


def _stall(stage: Stage, lamps: tuple[int, ...]) -> Iterator[str]:
    """Yield a counter with heaps of fruit, under a striped awning from which two lanterns hang."""
    yield svg.stroke("M-52 0V-118M52 0V-118", stage.tone(parts.TIMBER), width=4)
    for x in (-32, 0, 32):
        yield svg.shape(f"M{x - 15} -40q15 -32 30 0Z", stage.tone(parts.PLASTER))
    yield svg.shape("M-56 -42h112v8h-6V0H-50v-34h-6Z", stage.tone(parts.TIMBER))
    for lamp, x in zip(lamps, (-28, 28), strict=True):
        yield parts.lantern(stage, lamp, x, -106)
    for stripe in range(_STRIPES):
        left = (stripe - _STRIPES / 2) * _STRIPE_WIDTH
        right = left + _STRIPE_WIDTH
        cloth = f"M{left * 0.7} -146L{left} -112q{_STRIPE_WIDTH / 2} 16 {_STRIPE_WIDTH} 0L{right * 0.7} -146Z"
        yield svg.shape(cloth, stage.tone(parts.TILE) if stripe % 2 else stage.middle)
