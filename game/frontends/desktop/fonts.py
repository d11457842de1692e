"""Fonts, each opened when first needed. Sizes here are in pixels."""

from functools import cache, lru_cache
from io import BytesIO

from pygame import BLEND_RGBA_MAX, Surface
from pygame.font import Font

from game.assets_folder import ASSETS
from game.frontends.desktop import shapes
from game.text import is_wide
from game.ui.drawing import Color
from game.ui.drawing.fonts import Face, runs, width_of


class DesktopFontMetrics:
    """Measures text as SDL draws it."""

    def width(self, text: str, file: str, size: int) -> int:
        width, _ = font(file, size).size(text)
        return width

    def ascent(self, file: str, size: int) -> int:
        return font(file, size).get_ascent()


@lru_cache(maxsize=48)
def font(file: str, size: int) -> Font:
    """Open a file of `assets/fonts` at one size."""
    return Font(BytesIO(_contents_of(file)), size)


@cache
def _contents_of(file: str) -> bytes:
    """SDL seeks hundreds of times in a font, which is twice as quick in memory as in a file."""
    return (ASSETS / "fonts" / file).read_bytes()


def render(text: str, face: Face, size: int, color: Color) -> Surface:
    """Draw one line. pygame has no fallback from font to font, so each run is set on a common baseline."""
    latin = font(face.latin, size)
    if not any(map(is_wide, text)):
        return latin.render(text, True, color)
    line = shapes.blank((width_of(text, face, size), latin.get_height()), color)
    x = 0
    for run, file in runs(text, face):
        run_font = font(file, size)
        y = latin.get_ascent() - run_font.get_ascent()
        line.blit(run_font.render(run, True, color), (x, y), special_flags=BLEND_RGBA_MAX)
        width, _ = run_font.size(run)
        x += width
    return line
