"""The colours of each scene: by night from its row of `assets/scenes.json`, and by day from those."""

import colorsys
import json
from functools import cache
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.ui.drawing.theme import BLACK, WHITE, Color, Theme, color_of, mix, rgb

MIDDLE_OF_SKY = 0.55
"""How far down the sky its second colour is."""

# From the top down to the horizon.
_DAY_SKY = rgb("b9dcf5 e3eff0 fff0da")
_DAY_SKY_TINTS = (0.06, 0.2, 0.55)
# From far to near.
_DAY_HILLS = rgb("bcd6d4 a3c8c0 86b0a6")
_DAY_WATER = color_of("b4dfec")
_DAY_HILL_LIGHTNESS = (0.8, 0.73, 0.6)


class Palette(NamedTuple):
    """A scene's colours in one theme, and the place that it shows."""

    sky: tuple[Color, ...]
    """From the top down to the horizon."""
    hills: tuple[Color, ...]
    """From far to near."""
    water: tuple[Color, Color]
    orb: Color
    """The sun or the moon."""
    place: str
    """The name of a module in `places`."""


@cache
def palette(name: str, theme: Theme) -> Palette:
    """Return a scene's colours. A light theme shows the same place by day."""
    night = _night_palette(name)
    if not theme.has_scenes:
        ground = theme.ground
        return night._replace(sky=(ground, ground, ground), water=(ground, ground))
    if theme.light:
        return _by_day(night, theme)
    return night


def _night_palette(name: str) -> Palette:
    rows = json.loads((ASSETS / "scenes.json").read_text(encoding="utf-8"))
    row = rows.get(name, rows["home"])
    sky = rgb(row["sky"])
    hills = rgb(row["hills"])
    high_sky, _, low_sky = sky
    _, middle_hills, _ = hills
    far_water = mix(mix(middle_hills, high_sky, 0.2), low_sky, 0.1)
    water = (far_water, mix(high_sky, BLACK, 0.15))
    return Palette(sky, hills, water, color_of(row["orb"]), row["place"])


def _by_day(night: Palette, theme: Theme) -> Palette:
    """Return the colours of daylight, tinted with the hues that a scene has by night."""
    _, _, low_sky = night.sky
    glow = _same_hue(low_sky, lightness=0.8, saturation=0.85)
    sky = [mix(color, glow, share) for color, share in zip(_DAY_SKY, _DAY_SKY_TINTS, strict=True)]

    far_hills_by_night, _, _ = night.hills
    hills = []
    for color, lightness in zip(_DAY_HILLS, _DAY_HILL_LIGHTNESS, strict=True):
        tint = _same_hue(far_hills_by_night, lightness, saturation=0.38)
        hills.append(mix(color, tint, 0.6))

    far_hills, _, _ = hills
    return Palette(
        sky=tuple(sky),
        hills=tuple(hills),
        water=(mix(far_hills, _DAY_WATER, 0.7), theme.ground),
        orb=mix(night.orb, WHITE, 0.3),
        place=night.place,
    )


def _same_hue(color: Color, lightness: float, saturation: float) -> Color:
    hue, _, _ = colorsys.rgb_to_hls(*color)
    red, green, blue = colorsys.hls_to_rgb(hue, lightness, saturation)
    return round(255 * red), round(255 * green), round(255 * blue)
