"""Which font file draws which characters, and how much room they take. Sizes here are in pixels."""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, Protocol

from game.text import is_wide, language

# The same character has another shape in Japanese than in Chinese.
WIDE_FAMILIES = {"zh": "NotoSansCJKsc", "ja": "NotoSansCJKjp"}


class FontMetrics(Protocol):
    """A front end's measurements of the files in `assets/fonts`."""

    def width(self, text: str, file: str, size: int) -> int:
        """Return the width of one line of text."""

    def ascent(self, file: str, size: int) -> int:
        """Return the distance from the top of a line down to its baseline."""


class Face(NamedTuple):
    """Two font files, one for Latin letters and one for Chinese and Japanese."""

    latin: str
    wide: str


_metrics: FontMetrics


def use_metrics(metrics: FontMetrics) -> None:
    """Install the front end's measurements, before any text is laid out. A process has one front end."""
    global _metrics
    _metrics = metrics


def face_named(name: str) -> Face:
    """Return the files for a style's face, in the player's language."""
    return _face(name, language())


@cache
def _face(name: str, language: str) -> Face:
    family = WIDE_FAMILIES.get(language, WIDE_FAMILIES["zh"])
    weight = "Bold" if "Bold" in name else "Regular"
    wide = f"{family}-{weight}.otf"
    if name == "Mono":
        return Face("JetBrainsMono.ttf", wide)
    return Face(f"Inter-{name}.otf", wide)


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """Return each stretch of a text, with the file that has its glyphs."""
    stretches = []
    for wide, chars in groupby(text, is_wide):
        file = face.wide if wide else face.latin
        stretches.append(("".join(chars), file))
    return stretches


@lru_cache(maxsize=1024)
def width_of(text: str, face: Face, size: int) -> int:
    """Return the width of one line of text."""
    return sum(_metrics.width(run, file, size) for run, file in runs(text, face))


def ascent_of(face: Face, size: int) -> int:
    """Return the distance from the top of a line to its baseline, which is the Latin font's."""
    return _metrics.ascent(face.latin, size)
