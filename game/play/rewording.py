"""Swapping sentences within a text that has already been translated."""

import re
from collections.abc import Mapping
from functools import cache

from game.text import language, tr

_PLACEHOLDERS = {"peg": "[A-Z]"}


def reworded(text: str, rewordings: Mapping[str, str]) -> str:
    """Return a text with each key of `rewordings` replaced by its value. Both are given in English."""
    for written, replacement in rewordings.items():
        if match := _pattern_of(written, language()).search(text):
            text = text.replace(match.group(), tr(replacement, **match.groupdict()))
    return text


@cache
def _pattern_of(written: str, _language: str) -> re.Pattern[str]:
    """Return a pattern that finds an English text's translation, whatever fills its placeholders.

    The language only keeps the patterns apart in the cache.
    """
    pattern = re.escape(tr(written, peg="<peg>"))
    for name, value in _PLACEHOLDERS.items():
        pattern = pattern.replace(f"<{name}>", f"(?P<{name}>{value})")
    return re.compile(pattern)
