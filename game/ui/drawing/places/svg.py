"""The few SVG elements that scenes are made of, as text. `steps` is the data of an SVG path."""

import math
from collections.abc import Iterable, Sequence

from game.ui.drawing.theme import Color

_GLOW_OFFSETS = (0, 0.25, 0.5, 0.75, 1)


def shape(steps: str, color: Color, opacity: float = 1) -> str:
    """Return a filled path."""
    return f'<path d="{steps}" fill="{_hex(color)}" fill-opacity="{opacity:.2f}"/>'


def stroke(steps: str, color: Color, width: float, opacity: float = 1) -> str:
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
    name = f"glow{x:.0f}_{y:.0f}_{radius:.0f}_{bytes(color).hex()}"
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


def beam(steps: str, color: Color, opacity: float, start: float, end: float) -> str:
    """Return a filled path that fades to nothing between two distances across."""
    stops = f'<stop offset="0" stop-color="{_hex(color)}" stop-opacity="{opacity}"/>'
    stops += f'<stop offset="1" stop-color="{_hex(color)}" stop-opacity="0"/>'
    ends = f'x1="{start}" x2="{end}" y1="0" y2="0" gradientUnits="userSpaceOnUse"'
    return f'<linearGradient id="beam" {ends}>{stops}</linearGradient><path d="{steps}" fill="url(#beam)"/>'


def placed(elements: Iterable[str], x: float, y: float = 0, scale: float = 1) -> str:
    """Return elements with their origin moved to a point, and scaled about it."""
    return f'<g transform="translate({x} {y}) scale({scale})">{"".join(elements)}</g>'


def mirrored(elements: Iterable[str], x: float = 0) -> str:
    """Return elements that run leftwards from `x`, as they did rightwards from their origin."""
    return f'<g transform="translate({x} 0) scale(-1 1)">{"".join(elements)}</g>'


def reflected(elements: Iterable[str]) -> str:
    """Return elements that stand on the water at a y of 0, and their reflection in it."""
    standing = "".join(elements)
    return f'<g transform="scale(1 -0.55)" opacity="0.16">{standing}</g>{standing}'


def oval(x: float, y: float, half_width: float, half_height: float) -> str:
    """Return the steps of an ellipse."""
    half_turn = f"A{half_width} {half_height} 0 0 1"
    return f"M{x - half_width} {y}{half_turn} {x + half_width} {y}{half_turn} {x - half_width} {y}Z"


def leaf(x: float, y: float, length: float, degrees: float, breadth: float) -> str:
    """Return the steps of a shape with two points, which grows from a point. 0 degrees is straight up."""
    across = math.sin(math.radians(degrees))
    up = math.cos(math.radians(degrees))
    middle_x = x + across * length / 2
    middle_y = y - up * length / 2
    out = f"Q{middle_x - up * breadth:.1f} {middle_y - across * breadth:.1f}"
    back = f"Q{middle_x + up * breadth:.1f} {middle_y + across * breadth:.1f}"
    return f"M{x} {y}{out} {x + across * length:.1f} {y - up * length:.1f}{back} {x} {y}Z"


def _hex(color: Color) -> str:
    return f"#{bytes(color).hex()}"
