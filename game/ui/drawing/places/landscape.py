"""What lies far off in every place: sky, water, the sun or moon, and hills."""

from collections.abc import Iterator

from game.ui.drawing.palette import MIDDLE_OF_SKY
from game.ui.drawing.places import svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import WHITE, Color

_WIDTH_PER_STAR = 24
_WIDTH_PER_CLOUD = 330
_RIPPLES = 6
_LOWEST_MOON = 250


def sky_and_water(stage: Stage) -> Iterator[str]:
    """Yield what covers the whole picture, with stars by night and clouds by day."""
    colors = stage.colors
    yield svg.band("sky", stage.width, -stage.sky_height - 2, 3, colors.sky, offsets=(0, MIDDLE_OF_SKY, 1))
    yield svg.band("water", stage.width, 0, stage.water_depth + 3, colors.water, offsets=(0, 1))
    if stage.by_day:
        yield _clouds(stage)
    elif not stage.is_mirrored:  # among words, a star reads as a full stop
        yield _stars(stage, radius=0.9, opacity=0.4, share=0.7)
        yield _stars(stage, radius=1.3, opacity=0.6, share=0.3)


def _stars(stage: Stage, radius: float, opacity: float, share: float) -> str:
    steps = ""
    for _ in range(round(share * stage.width / _WIDTH_PER_STAR)):
        x = stage.random.uniform(0, stage.width)
        y = -stage.sky_height * stage.random.uniform(0.4, 0.78)
        steps += svg.oval(x, y, radius, radius)
    return svg.shape(steps, WHITE, opacity)


def _clouds(stage: Stage) -> str:
    steps = ""
    for start in range(0, round(stage.width), _WIDTH_PER_CLOUD):
        x = start + stage.random.uniform(0, 150)
        y = -stage.sky_height * stage.random.uniform(0.45, 0.72)
        steps += f"M{x} {y}q6 -16 34 -13q12 -24 44 -15q16 -12 38 7q34 -3 44 21Z"
    return svg.shape(steps, WHITE, opacity=0.55)


def sun_or_moon(stage: Stage, height: float, inset: float = 150, radius: float = 26) -> Iterator[str]:
    """Yield the sun or moon, `inset` from the right edge, and its light on the water.

    Behind a board, anything round looks like a stray disk. So there a moon is a crescent, and a low sun is
    only its light.
    """
    color = stage.colors.orb
    x = stage.width - inset
    if stage.is_mirrored:
        x = 60  # behind the chief landmark, and so clear of the words
    elif height >= _LOWEST_MOON:
        height = max(height, stage.sky_height * 0.58)  # a tall sky has taller pegs in front of it
    yield svg.glow(x, -height, radius * 4.5, color, opacity=0.36)
    if stage.is_mirrored:
        yield svg.disc(x, -height, radius, color)
    elif height >= _LOWEST_MOON:
        yield _crescent(x, -height, radius, color)
    ripples = ""
    for row in range(_RIPPLES):
        reach = stage.random.uniform(24, 42) - row * 3
        ripples += f"M{x - reach + stage.random.uniform(-9, 9)} {8 + row * 7}h{2 * reach}"
    yield svg.stroke(ripples, color, width=1.4, opacity=0.22)


def _crescent(x: float, y: float, radius: float, color: Color) -> str:
    upper_horn = f"{x - radius * 0.5} {y - radius * 0.866}"
    lower_horn = f"{x + radius * 0.866} {y + radius * 0.5}"
    outer = f"A{radius} {radius} 0 1 0 {lower_horn}"
    inner = f"A{radius} {radius} 0 0 1 {upper_horn}"
    return svg.shape(f"M{upper_horn}{outer}{inner}Z", color)


def hills(stage: Stage, color: Color, height: float, span: float = 130) -> str:
    """Return a rolling ridge from edge to edge, which is lowest in the middle, behind the disks."""
    x = -span / 2
    y = -height * 0.8
    steps = f"M{x} 0V{y}"
    is_top = True
    while x < stage.width:
        stride = span * stage.random.uniform(0.75, 1.3)
        from_middle = min(1, abs(2 * (x + stride) / stage.width - 1))
        rise = height * (0.3 + 0.7 * from_middle**1.5) * stage.random.uniform(0.8, 1)
        next_y = -rise
        if not is_top:
            next_y *= 0.62
        steps += f"C{x + stride / 2} {y} {x + stride / 2} {next_y} {x + stride} {next_y}"
        x += stride
        y = next_y
        is_top = not is_top
    return svg.reflected([svg.shape(f"{steps}V0Z", color)])


def birds(stage: Stage, x: float, y: float) -> str:
    """Return three birds in flight."""
    wings = "q6 -7 11 0q5 -8 12 -2"
    steps = f"M{x} {y}{wings}M{x + 34} {y - 17}{wings}M{x + 52} {y + 9}{wings}"
    return svg.stroke(steps, stage.near, width=1.8)
