"""Fonts, each opened when first needed. Sizes here are in pixels."""

from functools import cache, lru_cache
from itertools import groupby

from pygame import BLEND_RGBA_MAX, Surface
from pygame.font import Font

from game.assets_folder import ASSETS
from game.frontends.desktop import shapes, system_fonts
from game.ui.drawing import Color
from game.ui.drawing.fonts import Face, runs, width_of
from game.ui.drawing.glyphs import GLYPHS, one_line

_PROBING_SIZE = 256  # so large that no glyph measures the same as the box for a missing one
_NO_CHARACTER = "\uffff"


class DesktopFontMetrics:
    """Measures text as SDL draws it."""

    def width(self, text: str, file: str, size: int) -> int:
        if GLYPHS.issuperset(text):
            return font(file, size).size(text)[0]
        return sum(its_font.size(piece)[0] for piece, its_font in _pieces(text, file, size))

    def ascent(self, file: str, size: int) -> int:
        return font(file, size).get_ascent()


@lru_cache(maxsize=48)
def font(file: str, size: int) -> Font:
    """Open a file of `assets/fonts` at one size."""
    return Font(ASSETS / "fonts" / file, size)


def render(text: str, face: Face, size: int, color: Color) -> Surface:
    """Draw one line. pygame has no fallback from font to font, so each run is set on a common baseline."""
    latin = font(face.latin, size)
    if GLYPHS.issuperset(text):
        return latin.render(text, True, color)
    height = latin.get_height() + size // 4  # Arabic reaches further down than Latin
    line = shapes.blank((width_of(text, face, size), height), color)
    x = 0
    for run, file in runs(text, face):
        for piece, its_font in _pieces(run, file, size):
            width, _ = its_font.size(piece)
            if width:  # SDL refuses to draw a mark that only joins others
                y = latin.get_ascent() - its_font.get_ascent()
                line.blit(its_font.render(piece, True, color), (x, y), special_flags=BLEND_RGBA_MAX)
            x += width
    return line


def _pieces(text: str, file: str, size: int) -> list[tuple[str, Font]]:
    """Return each stretch of a text with its font: the file's, or the system's for what the file lacks."""
    text = one_line(text)
    fallbacks = [_fallback_for(char, file) for char in text]
    for index in range(1, len(text) - 1):
        if text[index] == " " and fallbacks[index - 1] == fallbacks[index + 1]:
            fallbacks[index] = fallbacks[index - 1]  # so that Arabic words keep their order
    pieces = []
    for fallback, pairs in groupby(zip(text, fallbacks, strict=True), key=lambda pair: pair[1]):
        its_font = system_fonts.font(fallback, size) if fallback else font(file, size)
        pieces.append(("".join(char for char, _ in pairs), its_font))
    return pieces


@cache
def _fallback_for(char: str, file: str) -> system_fonts.Fallback | None:
    if char in GLYPHS or _has(font(file, _PROBING_SIZE), char):
        return None
    candidates = system_fonts.candidates_for(char, bold="Bold" in file)
    return next((each for each in candidates if _has(system_fonts.font(each, _PROBING_SIZE), char)), None)


def _has(probed: Font, char: str) -> bool:
    if char > "\uffff":  # pygame 2.6.1 gives no metrics for such a character, though it draws it
        return probed.size(char) != probed.size(_NO_CHARACTER)
    return probed.metrics(char) not in ([None], probed.metrics(_NO_CHARACTER))
