"""Narrow houses along a canal. Stars light the lanterns strung above them, and their windows."""

from collections.abc import Iterator

from game.ui.drawing.places import parts, svg
from game.ui.drawing.places.stage import Stage

_STOREY = 52


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield svg.reflected([_far_street(stage)])
    yield from _street(stage, storeys=(5, 4, 2), lamps=(0, 2, 4, 6))
    yield stage.other_side(_street(stage, storeys=(4, 3, 2), lamps=(1, 3, 5, 7)))


def _far_street(stage: Stage) -> str:
    steps = ""
    for x in range(170, round(stage.width) - 150, 58):
        height = stage.random.uniform(36, 74)
        steps += f"M{x - 27} 0v{-height}h54V0Z" + parts.roof(x, -height, reach=36, height=16)
    return svg.shape(steps, stage.far)


def _street(stage: Stage, storeys: tuple[int, ...], lamps: tuple[int, ...]) -> Iterator[str]:
    for index, count in enumerate(storeys):
        yield svg.reflected([svg.placed(_house(stage, count, lamps[index]), x=28 + 64 * index)])
    yield svg.stroke("M-4 -330Q130 -290 250 -372", stage.tone(parts.TIMBER), width=1.5)
    hooks = ((46, -319), (100, -318), (154, -328), (206, -347))
    for lamp, (x, y) in zip(lamps, hooks, strict=True):
        yield parts.lantern(stage, lamp, x, y)


def _house(stage: Stage, storeys: int, lamp: int) -> Iterator[str]:
    """Yield a house whose windows light with one of the lanterns."""
    height = storeys * _STOREY - 14
    yield svg.shape(f"M-31 0v{-height}h62V0Z", stage.tone(parts.PLASTER))
    tiles = parts.roof(0, 2 - height, reach=46, height=22)
    windows = "M-9 0v-18a9 9 0 0 1 18 0v18Z"
    for storey in range(1, storeys):
        floor = 12 - storey * _STOREY
        tiles += f"M-35 {floor + 4}l4 -7h62l4 7Z"
        windows += f"M-19 {floor - 12}v-20h12v20ZM7 {floor - 12}v-20h12v20Z"
    yield svg.shape(tiles, stage.tone(parts.TILE))
    if stage.is_lit(lamp):
        yield svg.shape(windows, parts.FLAME)
    else:
        yield svg.shape(windows, parts.unlit(stage))
