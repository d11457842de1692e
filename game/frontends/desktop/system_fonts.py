"""The computer's own fonts, for a player's name in characters that the game's fonts lack."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import bidirectional

from pygame.font import Font, match_font

from game.frontends.desktop.compat import write_right_to_left

# Fonts of coloured emoji are left out, since SDL draws them at one size only.
_ON_WINDOWS = ("segoeui", "yugothic", "microsoftyahei", "malgungothic", "nirmalaui", "segoeuisymbol")
_ON_MACOS = ("arialunicodems", "hiraginosansgb", "applesymbols")
_ON_LINUX = ("dejavusans", "notosans", "notosanscjkjp", "notosansarabic", "droidsansfallback", "symbola")
_RIGHT_TO_LEFT_SCRIPTS = {"AL": "Arab", "R": "Hebr"}


class Fallback(NamedTuple):
    """A font file, and the script to set it for if that runs from right to left."""

    path: str
    script: str | None


def candidates_for(char: str, bold: bool) -> Iterator[Fallback]:
    """Yield the installed fonts that may have a character. The first call has the system list its fonts."""
    for family in (*_ON_WINDOWS, *_ON_MACOS, *_ON_LINUX):
        if path := match_font(family, bold):
            yield Fallback(path, _RIGHT_TO_LEFT_SCRIPTS.get(bidirectional(char)))


@lru_cache(maxsize=24)
def font(fallback: Fallback, size: int) -> Font:
    """Open one of them at a size in pixels."""
    opened = Font(fallback.path, size)
    if fallback.script:
        write_right_to_left(opened, fallback.script)
    return opened
