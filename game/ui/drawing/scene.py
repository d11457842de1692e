"""Limestone hills over water, and a pagoda, as SVG made from a row of `assets/scenes.json`."""

import colorsys
import json
import math
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.ui.drawing import svg
from game.ui.drawing.box import Size
from game.ui.drawing.pagoda import WINDOWS, paint_pagoda
from game.ui.drawing.theme import BLACK, WHITE, Color, Theme, color_of, mix, rgb

_HEIGHT = 720
_USUAL_WIDTH = 1280
_RIPPLES = 7
_WEATHER_COUNTS = {"stars": 70, "snow": 110, "rain": 120, "sparks": 46, "birds": 7, "clouds": 5, "mist": 7}
"""How many of each are in a picture of the usual width."""
_DAY_WEATHER = {"stars": "clouds", "sparks": "birds"}

# From the top down to the horizon.
_DAY_SKY = rgb("dcecf5 f1f0e8 fff0da")
_DAY_SKY_TINTS = (0.08, 0.3, 0.7)
# From far to near.
_DAY_HILLS = rgb("d6e2de bad2cb 97bab0")
_DAY_HILL_LIGHTNESS = (0.84, 0.76, 0.64)
_HILL_HEIGHTS = (0.5, 0.34, 0.13)


class Scene(NamedTuple):
    """Which row of `assets/scenes.json` to show, and how to arrange it."""

    name: str = "home"
    lit: int = 0
    """How many of the pagoda's windows are lit."""
    horizon: float = 0.69
    """How far down the horizon is, as a share of the height."""
    pagoda: float = 0.048
    """How far across the pagoda is, as a share of the width."""


def windows_lit(earned: int, most: int) -> int:
    """Return how many windows some stars light. The first lights one, and only the last lights them all."""
    if earned == most:
        return WINDOWS
    return math.ceil((WINDOWS - 1) * earned / max(1, most - 1))


class Palette(NamedTuple):
    """A scene's colours and weather in one theme."""

    sky: tuple[Color, ...]
    """From the top down to the horizon."""
    hills: tuple[Color, ...]
    """From far to near."""
    water: tuple[Color, Color]
    orb: Color
    """The sun or the moon."""
    weather: str


@cache
def palette(name: str, theme: Theme) -> Palette:
    """Return a scene's colours. A light theme shows the same place by day."""
    night = _night_palette(name)
    if not theme.has_scenes:
        ground = theme.ground
        return night._replace(sky=(ground, ground, ground), water=(ground, ground), weather="")
    if theme.light:
        return _by_day(night, theme)
    return night


def _night_palette(name: str) -> Palette:
    rows = json.loads((ASSETS / "scenes.json").read_text(encoding="utf-8"))
    row = rows.get(name, rows["home"])
    sky = rgb(row["sky"])
    hills = rgb(row["hills"])
    high_sky, _, _ = sky
    _, middle_hills, _ = hills
    water = (mix(middle_hills, high_sky, 0.3), mix(high_sky, BLACK, 0.15))
    return Palette(sky, hills, water, color_of(row["orb"]), row["weather"])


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
        water=(mix(far_hills, WHITE, 0.2), theme.ground),
        orb=mix(night.orb, WHITE, 0.6),
        weather=_DAY_WEATHER.get(night.weather, night.weather),
    )


def _same_hue(color: Color, lightness: float, saturation: float) -> Color:
    hue, _, _ = colorsys.rgb_to_hls(*color)
    red, green, blue = colorsys.hls_to_rgb(hue, lightness, saturation)
    return round(255 * red), round(255 * green), round(255 * blue)


class ScenePicture(NamedTuple):
    """A scene in a theme's colours, as a picture that a canvas can show."""

    scene: Scene
    theme: Theme

    def svg(self, size: Size) -> str:
        """Return the SVG for a size in pixels. A wider picture shows more hills, not wider ones."""
        width, height = size
        view_width = _HEIGHT * width / height
        shapes = "".join(_Painter(self.scene, self.theme, view_width).paint())
        frame = f'width="{width}" height="{height}" viewBox="0 0 {view_width} {_HEIGHT}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{shapes}</svg>'


class _Hill(NamedTuple):
    """One hill, which stands on the horizon."""

    x: float
    reach: float
    """Half its width."""
    height: float

    def reflection(self) -> "_Hill":
        """Return the shorter hill that hangs under this one in the water."""
        return self._replace(height=-self.height * 0.45)

    def outline(self, horizon: float) -> str:
        """Return its path: a curve up to the peak, and another down."""
        x, reach, height = self
        top = horizon - height
        shoulder = horizon - height * 0.4
        rise = f"C{x - reach * 0.55} {shoulder} {x - reach * 0.5} {top} {x} {top}"
        fall = f"C{x + reach * 0.5} {top} {x + reach * 0.55} {shoulder} {x + reach} {horizon}"
        return f"M{x - reach} {horizon}{rise}{fall}Z"


class _Painter:
    """Makes one picture of a scene. The scene's name seeds all chance, so it is the same every time."""

    def __init__(self, scene: Scene, theme: Theme, width: float) -> None:
        self._scene = scene
        self._by_day = theme.light
        self._width = width
        self._colors = palette(scene.name, theme)
        _, self._middle_hills, self._near_hills = self._colors.hills
        self._horizon = _HEIGHT * scene.horizon
        self._random = Random(scene.name)

    def paint(self) -> Iterator[str]:
        """Yield the picture's elements, from the back to the front."""
        colors = self._colors
        horizon = self._horizon
        yield svg.band("sky", self._width, 0, horizon + 1, colors.sky, offsets=(0, 0.55, 1))
        yield svg.band("water", self._width, horizon, _HEIGHT + 1, colors.water, offsets=(0, 1))
        orb_x, orb_y = self._orb_center()
        yield svg.glow(orb_x, orb_y, radius=min(130, horizon * 0.3), color=colors.orb, opacity=0.34)
        yield svg.disc(orb_x, orb_y, radius=28, color=colors.orb)
        yield from self._hills()
        yield from self._ripples(orb_x)
        yield from self._weather()
        yield from self._pagoda()

    def _orb_center(self) -> tuple[float, float]:
        """Return a place for the sun or moon that is clear of the pagoda."""
        across = 0.91
        if self._scene.pagoda >= 0.5:
            across = self._scene.pagoda - 0.17
        down = 0.52 if 0.4 < self._scene.horizon < 0.8 else 0.62
        return self._width * across, self._horizon * down

    def _hills(self) -> Iterator[str]:
        for depth, color in enumerate(self._colors.hills):
            hills = self._range_of_hills(depth)
            outlines = "".join(hill.outline(self._horizon) for hill in hills)
            yield svg.shape(outlines, color)
            reflections = "".join(hill.reflection().outline(self._horizon) for hill in hills)
            yield svg.shape(reflections, color, opacity=0.22)

    def _range_of_hills(self, depth: int) -> list[_Hill]:
        """Return a row of hills from edge to edge. They are lowest in the middle, behind the disks."""
        random = Random(f"{self._scene.name} {depth}")
        tallest_at_edge = _HILL_HEIGHTS[depth] * (self._horizon * 0.6 + 200)
        hills = []
        x = -20.0
        while x < self._width + 60:
            from_middle = abs(2 * x / self._width - 1)
            tallest = tallest_at_edge * (0.36 + 0.64 * from_middle**2)
            reach = random.uniform(48, 80)
            height = tallest * random.uniform(0.6, 1.05)
            hills.append(_Hill(x, reach, height))
            x += random.uniform(48, 92)
        return hills

    def _ripples(self, orb_x: float) -> Iterator[str]:
        """Yield the light of the sun or moon on the water."""
        for row in range(_RIPPLES):
            reach = self._random.uniform(22, 44)
            x = orb_x + self._random.uniform(-14, 14)
            y = self._horizon + 9 + row * 9
            yield svg.stroke(f"M{x - reach} {y}h{2 * reach}", self._colors.orb, opacity=0.4 - row * 0.05)

    def _weather(self) -> Iterator[str]:
        count = round(_WEATHER_COUNTS[self._colors.weather] * self._width / _USUAL_WIDTH)
        for _ in range(count):
            x = self._random.uniform(0, self._width)
            down = self._random.random()
            size = self._random.uniform(0.5, 1)
            yield self._piece_of_weather(x, down, size)

    def _piece_of_weather(self, x: float, down: float, size: float) -> str:
        """Return one star, flake, bird or the like. `down` is a share of the band of sky that it keeps to."""

        def y_in_band(top: float, height: float) -> float:
            return self._horizon * (top + height * down)

        y = y_in_band(top=0.24, height=0.76)  # the top is left clear, for headings
        match self._colors.weather:
            case "stars":
                y = y_in_band(top=0.2, height=0.38)
                return svg.disc(x, y, radius=size * 1.2, color=WHITE, opacity=size - 0.3)
            case "snow":
                return svg.disc(x, y, radius=size * 2.1, color=WHITE, opacity=size * 0.55)
            case "sparks":
                return svg.disc(x, y, radius=size * 1.7, color=self._colors.orb, opacity=size * down * 0.8)
            case "rain":
                color = self._near_hills if self._by_day else WHITE
                return svg.stroke(f"M{x} {y}l-4 {20 * size}", color, opacity=size * 0.2)
            case "birds":
                y = y_in_band(top=0.36, height=0.2)
                wings = f"M{x} {y}q4 -5 {8 * size} 0q4 -6 {9 * size} -1"
                return svg.stroke(wings, mix(self._near_hills, BLACK, 0.3), opacity=0.8)
            case "clouds":
                return self._cloud(x, y_in_band(top=0.36, height=0.22), size)
            case _:
                # Mist is cloud that lies low.
                return self._cloud(x, y_in_band(top=0.84, height=0.15), size)

    def _cloud(self, x: float, y: float, size: float) -> str:
        """Return three thick, faint strokes that overlap."""
        opacity = 0.25 if self._by_day else 0.05
        cloud = ""
        for right, down in ((0, 0), (50, -8), (-40, 6)):
            steps = f"M{x + right - 70 * size} {y + down}h{150 * size}"
            cloud += svg.stroke(steps, WHITE, opacity, width=13)
        return cloud

    def _pagoda(self) -> Iterator[str]:
        darkness = 0.3 if self._by_day else 0.5
        stone = mix(self._near_hills, BLACK, darkness)
        unlit = mix(stone, self._middle_hills, 0.6)
        x = self._width * self._scene.pagoda
        return paint_pagoda(x, self._horizon, stone, unlit, lit_windows=self._scene.lit)
