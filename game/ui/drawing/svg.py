"""The few SVG elements that scenes are made of, as text. `steps` is the data of an SVG path."""

from collections.abc import Sequence

from game.ui.drawing.theme import Color

_GLOW_OFFSETS = (0, 0.25, 0.5, 0.75, 1)


def shape(steps: str, color: Color, opacity: float = 1) -> str:
    """Return a filled path."""
    return f'<path d="{steps}" fill="{_hex(color)}" fill-opacity="{opacity:.2f}"/>'


def stroke(steps: str, color: Color, opacity: float, width: float = 1.4) -> str:
    """Return a line with round ends."""
    paint = f'stroke="{_hex(color)}" stroke-opacity="{opacity:.2f}" stroke-width="{width}"'
    return f'<path d="{steps}" fill="none" stroke-linecap="round" {paint}/>'


def disc(x: float, y: float, radius: float, color: Color, opacity: float = 1) -> str:
    """Return a filled circle."""
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{_hex(color)}" fill-opacity="{opacity:.2f}"/>'


def glow(x: float, y: float, radius: float, color: Color, opacity: float) -> str:
    """Return a circle that fades from `opacity` in the middle to nothing at its edge."""
    stops = ""
    for offset in _GLOW_OFFSETS:
        faded = opacity * (1 - offset) ** 2
        stops += f'<stop offset="{offset}" stop-color="{_hex(color)}" stop-opacity="{faded:.3f}"/>'
    name = f"glow{x:.0f}-{y:.0f}"
    circle = f'cx="{x}" cy="{y}" r="{radius}"'
    gradient = f'<radialGradient id="{name}" {circle} gradientUnits="userSpaceOnUse">{stops}</radialGradient>'
    return f'{gradient}<circle {circle} fill="url(#{name})"/>'


def band(
    name: str, width: float, top: float, bottom: float, colors: Sequence[Color], offsets: Sequence[float]
) -> str:
    """Return a band across a whole picture, with each colour at an offset from 0, its top, to 1."""
    stops = ""
    for offset, color in zip(offsets, colors, strict=True):
        stops += f'<stop offset="{offset}" stop-color="{_hex(color)}"/>'
    ends = f'x1="0" x2="0" y1="{top}" y2="{bottom}" gradientUnits="userSpaceOnUse"'
    gradient = f'<linearGradient id="{name}" {ends}>{stops}</linearGradient>'
    rectangle = f'<rect x="-1" y="{top}" width="{width + 2}" height="{bottom - top}" fill="url(#{name})"/>'
    return gradient + rectangle


def _hex(color: Color) -> str:
    return f"#{bytes(color).hex()}"
