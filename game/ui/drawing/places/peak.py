"""A peak above the clouds. Stars light the windows of the shrine on its top."""

from collections.abc import Iterator

from game.ui.drawing.places import landscape, parts, svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import WHITE, Color, mix


def paint(stage: Stage) -> Iterator[str]:
    """Yield the place, from the back to the front."""
    yield from landscape.sun_or_moon(stage, height=96, inset=120, radius=34)
    yield stage.other_side(_far_peaks(stage))
    rock = stage.tone(parts.ROCK)
    yield svg.shape("M-4 20V-110L26 -150L48 -204H136L156 -160L186 -132L212 -70L252 -44L300 20Z", rock)
    lit_face = "M136 -204L156 -160L186 -132L212 -70L252 -44L300 20H170L150 -60L160 -104L124 -150Z"
    yield svg.shape(lit_face, mix(rock, stage.far, 0.22))
    yield svg.placed(parts.tower(stage), x=92, y=-202, scale=0.56)

    _, deep = stage.colors.water
    if stage.by_day:
        layers = (WHITE, mix(WHITE, stage.far, 0.3), mix(WHITE, stage.far, 0.55))
    else:
        layers = (
            mix(stage.far, stage.middle, 0.5),
            mix(stage.middle, stage.near, 0.7),
            mix(stage.near, deep, 0.5),
        )
    for top, color in zip((-4, 38, 120), layers, strict=True):
        yield _cloud_bank(stage, top, color)


def _far_peaks(stage: Stage) -> Iterator[str]:
    yield svg.shape("M90 10L196 -140L246 -82L280 -104L390 10Z", mix(stage.middle, stage.far, 0.3))
    yield svg.shape("M196 -140L225 -106L206 -112L194 -98L184 -112L170 -103Z", WHITE, opacity=0.45)
    yield svg.shape("M-4 10V-60L30 -96L130 10Z", stage.middle)


def _cloud_bank(stage: Stage, top: float, color: Color) -> str:
    x = -30.0
    steps = f"M{x} {top}"
    while x < stage.width:
        billow = stage.random.uniform(50, 150)
        x += billow
        steps += f"A{billow * 0.7} {billow * 0.5} 0 0 1 {x} {top + stage.random.uniform(-7, 7)}"
    return svg.shape(f"{steps}V{top + stage.water_depth + 10}H-30Z", color)
