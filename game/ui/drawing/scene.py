"""Limestone hills over water, and a pagoda, as SVG made from a row of `assets/scenes.json`."""

import colorsys
import json
import math
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.ui.drawing.box import Size
from game.ui.drawing.theme import BLACK, WHITE, Color, Theme, mix, rgb

WINDOWS = 8
_HEIGHT = 720
_DAY_SKY, _DAY_HILLS = rgb("dcecf5 f1f0e8 fff0da"), rgb("d6e2de bad2cb 97bab0")


class Scene(NamedTuple):
    name: str = "home"
    lit: int = 0
    """How many of the pagoda's windows."""
    horizon: float = 0.69
    pagoda: float = 0.048
    """This and `horizon` are shares of the window."""


class Palette(NamedTuple):
    sky: tuple[Color, ...]
    """From the top down to the horizon."""
    hills: tuple[Color, ...]
    """From far to near."""
    water: tuple[Color, Color]
    orb: Color
    weather: str


@cache
def palette(name: str, theme: Theme) -> Palette:
    """A light theme shows the same place by day."""
    rows = json.loads((ASSETS / "scenes.json").read_text(encoding="utf-8"))
    row = rows.get(name, rows["home"])
    sky, hills, (orb,) = rgb(row["sky"]), rgb(row["hills"]), rgb(row["orb"])
    if not theme.has_scenes:
        return Palette((theme.ground,) * 3, hills, (theme.ground, theme.ground), orb, "")
    if not theme.light:
        return Palette(
            sky, hills, (mix(hills[1], sky[0], 0.3), mix(sky[0], BLACK, 0.15)), orb, row["weather"]
        )
    glow = _pale(sky[2], 0.8, 0.85)
    sky = (mix(_DAY_SKY[0], glow, 0.08), mix(_DAY_SKY[1], glow, 0.3), mix(_DAY_SKY[2], glow, 0.7))
    hills = tuple(
        mix(day, _pale(hills[0], light, 0.38), 0.6)
        for day, light in zip(_DAY_HILLS, (0.84, 0.76, 0.64), strict=True)
    )
    weather = {"stars": "clouds", "sparks": "birds"}.get(row["weather"], row["weather"])
    return Palette(sky, hills, (mix(hills[0], WHITE, 0.2), theme.ground), mix(orb, WHITE, 0.6), weather)


def _pale(color: Color, lightness: float, saturation: float) -> Color:
    """The same hue, by day."""
    red, green, blue = colorsys.hls_to_rgb(colorsys.rgb_to_hls(*color)[0], lightness, saturation)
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


def _hex(color: Color) -> str:
    return f"#{bytes(color).hex()}"


def _path(steps: str, color: Color, opacity: float = 1) -> str:
    return f'<path d="{steps}" fill="{_hex(color)}" fill-opacity="{opacity:.2f}"/>'


def _stroke(steps: str, color: Color, opacity: float, width: float = 1.4) -> str:
    paint = f'stroke="{_hex(color)}" stroke-opacity="{opacity:.2f}" stroke-width="{width}"'
    return f'<path d="{steps}" fill="none" stroke-linecap="round" {paint}/>'


def _disc(x: float, y: float, radius: float, color: Color, opacity: float = 1) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{_hex(color)}" fill-opacity="{opacity:.2f}"/>'


class _Painter:
    def __init__(self, scene: Scene, theme: Theme, width: float) -> None:
        self._scene, self._light, self._width = scene, theme.light, width
        self._colors = palette(scene.name, theme)
        self._horizon = _HEIGHT * scene.horizon
        self._random = Random(scene.name)

    def paint(self) -> Iterator[str]:
        colors, horizon, width = self._colors, self._horizon, self._width
        orb_x = width * (0.91 if self._scene.pagoda < 0.5 else self._scene.pagoda - 0.17)
        orb_y = horizon * (0.52 if 0.4 < self._scene.horizon < 0.8 else 0.62)
        yield self._gradient("sky", 0, horizon + 1, colors.sky, (0, 0.55, 1))
        yield self._gradient("water", horizon, _HEIGHT + 1, colors.water, (0, 1))
        yield self._glow(orb_x, orb_y, min(130, horizon * 0.3), colors.orb, 0.34)
        yield _disc(orb_x, orb_y, 28, colors.orb)
        for depth, color in enumerate(colors.hills):
            peaks = self._peaks(depth)
            yield _path("".join(self._hill(*peak) for peak in peaks), color)
            reflections = "".join(self._hill(x, reach, -height * 0.45) for x, reach, height in peaks)
            yield _path(reflections, color, 0.22)
        for row in range(7):
            reach = self._random.uniform(22, 44)
            x = orb_x + self._random.uniform(-14, 14)
            yield _stroke(f"M{x - reach} {horizon + 9 + row * 9}h{2 * reach}", colors.orb, 0.4 - row * 0.05)
        yield from self._weather()
        yield from self._pagoda()

    def _gradient(
        self, name: str, top: float, bottom: float, colors: tuple[Color, ...], at: tuple[float, ...]
    ) -> str:
        stops = "".join(
            f'<stop offset="{a}" stop-color="{_hex(c)}"/>' for a, c in zip(at, colors, strict=True)
        )
        ends = f'x1="0" x2="0" y1="{top}" y2="{bottom}" gradientUnits="userSpaceOnUse"'
        shape = (
            f'<rect x="-1" y="{top}" width="{self._width + 2}" height="{bottom - top}" fill="url(#{name})"/>'
        )
        return f'<linearGradient id="{name}" {ends}>{stops}</linearGradient>{shape}'

    def _glow(self, x: float, y: float, radius: float, color: Color, opacity: float) -> str:
        name, circle = f"glow{x:.0f}-{y:.0f}", f'cx="{x}" cy="{y}" r="{radius}"'
        stops = "".join(
            f'<stop offset="{at}" stop-color="{_hex(color)}" stop-opacity="{opacity * (1 - at) ** 2:.3f}"/>'
            for at in (0, 0.25, 0.5, 0.75, 1)
        )
        gradient = (
            f'<radialGradient id="{name}" {circle} gradientUnits="userSpaceOnUse">{stops}</radialGradient>'
        )
        return f'{gradient}<circle {circle} fill="url(#{name})"/>'

    def _peaks(self, depth: int) -> list[tuple[float, float, float]]:
        """Each hill's middle, half its width, and its height. They are lowest behind the disks."""
        random, peaks, x = Random(f"{self._scene.name} {depth}"), [], -20.0
        while x < self._width + 60:
            edge = abs(2 * x / self._width - 1) ** 2
            tallest = (0.5, 0.34, 0.13)[depth] * (self._horizon * 0.6 + 200) * (0.36 + 0.64 * edge)
            peaks.append((x, random.uniform(48, 80), tallest * random.uniform(0.6, 1.05)))
            x += random.uniform(48, 92)
        return peaks

    def _hill(self, x: float, reach: float, height: float) -> str:
        foot, top = self._horizon, self._horizon - height
        return (
            f"M{x - reach} {foot}C{x - reach * 0.55} {foot - height * 0.4} {x - reach * 0.5} {top} {x} {top}"
            f"C{x + reach * 0.5} {top} {x + reach * 0.55} {foot - height * 0.4} {x + reach} {foot}Z"
        )

    def _weather(self) -> Iterator[str]:
        random, colors, horizon = self._random, self._colors, self._horizon
        counts = {"stars": 70, "snow": 110, "rain": 120, "sparks": 46, "birds": 7, "clouds": 5, "mist": 7}
        for _ in range(round(counts[colors.weather] * self._width / 1280)):
            x, down, size = random.uniform(0, self._width), random.random(), random.uniform(0.5, 1)
            y = horizon * (0.24 + 0.76 * down)  # the top is left clear, for headings
            match colors.weather:
                case "stars":
                    yield _disc(x, horizon * (0.2 + 0.38 * down), size * 1.2, WHITE, size - 0.3)
                case "snow":
                    yield _disc(x, y, size * 2.1, WHITE, size * 0.55)
                case "sparks":
                    yield _disc(x, y, size * 1.7, colors.orb, size * down * 0.8)
                case "rain":
                    yield _stroke(
                        f"M{x} {y}l-4 {20 * size}", colors.hills[2] if self._light else WHITE, size * 0.2
                    )
                case "birds":
                    wings = f"M{x} {horizon * (0.36 + 0.2 * down)}q4 -5 {8 * size} 0q4 -6 {9 * size} -1"
                    yield _stroke(wings, mix(colors.hills[2], BLACK, 0.3), 0.8)
                case kind:
                    y = horizon * (0.36 + 0.22 * down if kind == "clouds" else 0.84 + 0.15 * down)
                    for shift, lift in ((0, 0), (50, -8), (-40, 6)):
                        cloud = f"M{x + shift - 70 * size} {y + lift}h{150 * size}"
                        yield _stroke(cloud, WHITE, 0.25 if self._light else 0.05, 13)

    def _pagoda(self) -> Iterator[str]:
        """Four storeys of two windows, lit from the ground up."""
        x, floor, storey = self._width * self._scene.pagoda, self._horizon + 2, min(33, self._horizon / 10)
        stone = mix(self._colors.hills[2], BLACK, 0.3 if self._light else 0.5)
        yield _path(f"M{x - 75} {floor + 2}Q{x} {floor - 20} {x + 75} {floor + 2}Z", stone)
        (lamp,) = rgb("ffcf70")
        for level in range(WINDOWS // 2):
            half, eave, top = 19 - 2.4 * level, 38 - 4.5 * level, floor - 6 - storey * (level + 1)
            roof = (
                f"M{x - eave} {top + 2}Q{x - half} {top + 7} {x - half * 0.5} {top - 4}H{x + half * 0.5}"
                f"Q{x + half} {top + 7} {x + eave} {top + 2}Q{x + eave - 4} {top + 11} {x + half} {top + 11}"
                f"V{top + storey + 2}H{x - half}V{top + 11}Q{x - eave + 4} {top + 11} {x - eave} {top + 2}Z"
            )
            yield _path(roof, stone)
        yield _path(
            f"M{x - 7} {top}Q{x - 1} {top - 8} {x} {top - 28}Q{x + 1} {top - 8} {x + 7} {top}Z", stone
        )
        for window in range(WINDOWS):
            level, side = divmod(window, 2)
            left, y = x + (2 * side - 1) * (7.5 - level), floor - 6 - storey * (level + 0.4)
            if window < self._scene.lit:
                yield self._glow(left, y, 20, lamp, 0.7)
            color = lamp if window < self._scene.lit else mix(stone, self._colors.hills[1], 0.6)
            yield _path(f"M{left - 3} {y + 5}v-7a3 3 0 0 1 6 0v7Z", color)


def windows_lit(earned: int, most: int) -> int:
    """The first star lights one, and only the last lights them all."""
    return WINDOWS if earned == most else math.ceil((WINDOWS - 1) * earned / max(1, most - 1))
