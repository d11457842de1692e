"""What a system's locale says: its language, and the habits of its region."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from game.assets_folder import ASSETS

REGIONS = ASSETS / "regions.json"
MONDAY = 0
_SCRIPT_LETTERS = 4
_REGIONS_OF_TRADITIONAL_CHINESE = ("TW", "HK", "MO")


class Locale(NamedTuple):
    """The parts of a locale's name. One that the name does not give is empty."""

    language: str
    script: str = ""
    region: str = ""

    @property
    def is_traditional_chinese(self) -> bool:
        if self.language != "zh":
            return False
        if self.script:
            return self.script == "Hant"
        return self.region in _REGIONS_OF_TRADITIONAL_CHINESE


def parse_locale(name: str) -> Locale:
    """Read a locale's name, as POSIX or a browser spells it.

    >>> parse_locale("zh-Hans-HK")
    Locale(language='zh', script='Hans', region='HK')
    >>> parse_locale("es-419").region, parse_locale("de_AT.UTF-8@euro").region
    ('419', 'AT')
    """
    without_encoding, *_ = re.split("[.@]", name)
    language, *parts = without_encoding.replace("-", "_").split("_")
    script = ""
    if parts and len(parts[0]) == _SCRIPT_LETTERS:
        script = parts.pop(0)
    region = parts[0] if parts else ""
    return Locale(language.lower(), script.title(), region.upper())


def wanted_languages(names: Iterable[str]) -> list[str]:
    """Return the languages of some locales, in order. `page/splash.js` follows the same rule.

    The game's Chinese is Simplified, so Traditional does not count as "zh".
    Nor does the bare "zh" that systems and browsers put after it.

    >>> wanted_languages(["zh-TW", "zh", "ja"]), wanted_languages(["zh_TW", "zh_CN"])
    (['ja'], ['zh'])
    """
    languages = []
    reads_traditional = False
    for locale in map(parse_locale, names):
        if locale.is_traditional_chinese:
            reads_traditional = True
        elif not (reads_traditional and locale == Locale("zh")):
            languages.append(locale.language)
    return languages


def region_for(language: str, names: Iterable[str]) -> str:
    """Return the region that some locales give for a language, or else the first that they give, or ""."""
    with_a_region = [locale for locale in map(parse_locale, names) if locale.region]
    for locale in with_a_region:
        if locale.language == language:
            return locale.region
    if with_a_region:
        return with_a_region[0].region
    return ""


def number_example(language: str, region: str) -> str | None:
    """Return 1,000.5 as a region writes it in a language, or None if that is the language's usual way."""
    if not region:
        return None
    examples: dict[str, str] = _table()["numbers"]
    return examples.get(f"{language}_{region}")


def first_weekday_in(region: str) -> int:
    """Return the day on which a region's weeks begin, counting from 0 for Monday."""
    weekdays: dict[str, int] = _table()["first weekdays"]
    return weekdays.get(region, MONDAY)


@cache
def _table() -> Any:
    """Read what `tools/make_regions.py` made."""
    return json.loads(REGIONS.read_bytes())
