"""Things that several places have. Those that take no position stand at the origin, for `svg.placed`."""

import math
from collections.abc import Iterator, Sequence

from game.ui.drawing.places import svg
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.theme import Color, color_of, mix

FLAME = color_of("ffcf70")
LEAF = color_of("2f8a55")
ROCK = color_of("5c7570")
TILE = color_of("a5432e")
TIMBER = color_of("74492c")
PLASTER = color_of("d99a45")
_THATCH = color_of("b98d48")
_SHADE = color_of("5d5560")
_SILK = color_of("f0603a")


def unlit(stage: Stage) -> Color:
    """Return the colour of a lamp that is out."""
    if stage.by_day:
        return _SHADE
    return mix(stage.tone(TIMBER), stage.far, 0.45)


def light(stage: Stage, lamp: int, steps: str, x: float, y: float) -> str:
    """Return a shape that shines around a point once its lamp is lit, and is dull until then."""
    if not stage.is_lit(lamp):
        return svg.shape(steps, unlit(stage))
    halo = FLAME
    if stage.by_day:
        halo = _SILK  # yellow alone is lost against a bright sky
    return svg.glow(x, y, radius=26, color=halo, opacity=0.6) + svg.shape(steps, FLAME)


def window(stage: Stage, lamp: int, x: float, y: float) -> str:
    """Return an arched window."""
    return light(stage, lamp, f"M{x - 4} {y + 7}v-10a4 4 0 0 1 8 0v10Z", x, y)


def lantern(stage: Stage, lamp: int, x: float, y: float) -> str:
    """Return a silk lantern that hangs from a point."""
    middle = y + 18
    fittings = svg.stroke(f"M{x} {y}v36M{x - 3} {y + 8}h6M{x - 3} {y + 28}h6", stage.tone(TIMBER), width=2)
    if not stage.is_lit(lamp):
        return fittings + light(stage, lamp, svg.oval(x, middle, 8, 10), x, middle)
    silk = svg.shape(svg.oval(x, middle, 9, 10), _SILK)
    return fittings + silk + light(stage, lamp, svg.oval(x, middle, 4, 8), x, middle)


def roof(x: float, y: float, reach: float, height: float) -> str:
    """Return the steps of a tiled roof with upturned eaves, which rests on a point."""
    tip = y - height * 0.6
    left = f"M{x - reach} {tip}Q{x - reach * 0.6} {y - height * 0.2} {x - reach * 0.35} {y - height}"
    right = f"H{x + reach * 0.35}Q{x + reach * 0.6} {y - height * 0.2} {x + reach} {tip}"
    underside = f"Q{x + reach * 0.9} {y} {x + reach * 0.55} {y}H{x - reach * 0.55}"
    return f"{left}{right}{underside}Q{x - reach * 0.9} {y} {x - reach} {tip}Z"


def tower(stage: Stage) -> Iterator[str]:
    """Yield a pagoda of five storeys, with all eight lamps as its windows."""
    storey_height = 50
    walls = ""
    roofs = "M-7 -262Q-1 -276 0 -322Q1 -276 7 -262Z"
    for level in range(5):
        floor = -level * storey_height
        wall = 36 - level * 4.5
        walls += f"M{-wall} {floor}v{-storey_height}H{wall}V{floor}Z"
        roofs += roof(0, floor - storey_height + 7, reach=wall * 1.95, height=21)
    yield svg.shape(walls, stage.tone(color_of("b5714e")))
    yield svg.shape(roofs, stage.tone(color_of("6e3028")))
    for level in range(4):
        y = -level * storey_height - 22
        yield window(stage, 2 * level, -9, y)
        yield window(stage, 2 * level + 1, 9, y)


def hut(stage: Stage, lamps: Sequence[int], stilts: float = 0) -> Iterator[str]:
    """Yield a thatched house, with a window for each of some lamps."""
    floor = -stilts
    if stilts:
        legs = f"M-34 0L-30 {floor}L0 0V{floor}M0 0L30 {floor}L34 0M-48 {floor}H48"
        yield svg.stroke(legs, stage.tone(TIMBER), width=3.5)
    yield svg.shape(f"M-36 {floor}v-42h72v42Z", stage.tone(TIMBER))
    yield svg.shape(f"M-56 {floor - 36}q20 -16 30 -42q26 5 52 0q10 26 30 42Z", stage.tone(_THATCH))
    for index, lamp in enumerate(lamps):
        x = 22 * (index - (len(lamps) - 1) / 2)
        yield window(stage, lamp, x, floor - 20)


def palm(stage: Stage, height: float, lean: float) -> Iterator[str]:
    """Yield a coconut palm, whose crown is `lean` to the right of its foot."""
    trunk = f"M-7 0Q-6 {-height * 0.6} {lean - 3} {-height}h6Q3 {-height * 0.6} 7 0Z"
    yield svg.shape(trunk, stage.tone(TIMBER))
    fronds = ""
    for degrees in (-140, -108, -78, -48, -18, 22, 52, 82, 112, 144):
        length = height * stage.random.uniform(0.34, 0.42)
        right = length * math.sin(math.radians(degrees))
        down = length * (0.2 - 0.85 * math.cos(math.radians(degrees)))
        arch = down / 2 - length * 0.42
        fronds += f"M{lean} {-height}q{right * 0.6} {arch} {right} {down}"
        fronds += f"Q{lean + right * 0.48} {-height + arch + length * 0.26} {lean} {-height}Z"
    yield svg.shape(fronds, stage.tone(LEAF))


def bank(stage: Stage, reach: float, height: float = 16) -> str:
    """Return a low shore that runs in from the edge."""
    return svg.shape(f"M-4 2V{-height}Q{reach * 0.6} {-height * 1.2} {reach} 2Z", stage.tone(LEAF))
