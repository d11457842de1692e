"""Fonts, each opened when first needed. Sizes here are in pixels."""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from pygame import BLEND_RGBA_MAX, Surface
from pygame.font import Font

from game.assets_folder import ASSETS
from game.text import is_wide, language
from game.ui.drawing import shapes
from game.ui.drawing.theme import Color

# The same character has another shape in Japanese than in Chinese.
WIDE_FAMILIES = {"zh": "NotoSansCJKsc", "ja": "NotoSansCJKjp"}


class Face(NamedTuple):
    """Two font files. pygame has no fallback from one to another, so a line is drawn in runs."""

    latin: str
    wide: str


def face_named(name: str) -> Face:
    return _face(name, language())


@cache
def _face(name: str, language: str) -> Face:
    family = WIDE_FAMILIES.get(language, WIDE_FAMILIES["zh"])
    latin = "JetBrainsMono.ttf" if name == "Mono" else f"Inter-{name}.otf"
    return Face(latin, f"{family}-{'Bold' if 'Bold' in name else 'Regular'}.otf")


@lru_cache(maxsize=48)
def font(file: str, size: int) -> Font:
    return Font(ASSETS / "fonts" / file, size)


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """Each stretch of a text, with the file that has its glyphs."""
    return [("".join(run), face.wide if wide else face.latin) for wide, run in groupby(text, is_wide)]


@lru_cache(maxsize=1024)
def width_of(text: str, face: Face, size: int) -> int:
    return sum(font(file, size).size(run)[0] for run, file in runs(text, face))


def render(text: str, face: Face, size: int, color: Color) -> Surface:
    """Every run stands on the Latin font's baseline."""
    latin = font(face.latin, size)
    if not any(map(is_wide, text)):
        return latin.render(text, True, color)
    line, x = shapes.blank((width_of(text, face, size), latin.get_height()), color), 0
    for run, file in runs(text, face):
        piece = font(file, size).render(run, True, color)
        line.blit(piece, (x, latin.get_ascent() - font(file, size).get_ascent()), None, BLEND_RGBA_MAX)
        x += font(file, size).size(run)[0]
    return line
