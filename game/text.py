"""Translation, and the spelling of numbers. Text is English until a window chooses another language."""

import gettext
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import groupby

from game.assets_folder import ASSETS

LOCALES = ASSETS / "locales"
_LONGEST_QUOTE = 40
_FIRST_WIDE = "\u2e80"
_WIDE_PUNCTUATION = tuple("。！？：；、，）")
_ENGLISH = _catalogue = gettext.NullTranslations()


@cache
def languages() -> dict[str, str]:
    """The code of English and of each catalogue, with its own name for its language."""
    return {code: catalogue_for(code).gettext(mark_for_translation("English")) for code in _codes()}


def best_language(wanted: Iterable[str]) -> str:
    """The first of some locales that the game speaks.

    >>> best_language(["fr_FR", "de-AT", "en"]), best_language(["es@euro"]), best_language(["C"])
    ('de', 'es', 'en')
    """
    codes = (re.split("[-_.@]", name)[0] for name in wanted)
    return next((code for code in codes if code == "en" or code in _codes()), "en")


@cache
def _codes() -> list[str]:
    return ["en", *sorted(path.parents[1].name for path in LOCALES.glob("*/LC_MESSAGES/hanoi.mo"))]


def catalogue_for(language: str) -> gettext.NullTranslations:
    return _ENGLISH if language == "en" else gettext.translation("hanoi", LOCALES, [language], fallback=True)


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def language() -> str:
    return _catalogue.info().get("language", "en")


@contextmanager
def in_english() -> Iterator[None]:
    chosen = _catalogue
    use_catalogue(_ENGLISH)
    try:
        yield
    finally:
        use_catalogue(chosen)


def tr(message: str, context: str = "", /, **values: object) -> str:
    """A whole sentence or label in the player's language, with its placeholders filled.

    `context` tells a translator which of a message's meanings this is.
    """
    if context:
        return _fill(_catalogue.pgettext(context, message), values)
    return _fill(_catalogue.gettext(message), values) if message else ""


def trn(singular: str, plural: str, count: int, **values: object) -> str:
    """Like `tr`, in the form that `count` calls for. `{n}` is the count, unless `n` is given.

    >>> trn("{n} move", "{n} moves", 1), trn("{n} move", "{n} moves", 1023)
    ('1 move', '1,023 moves')
    """
    return _fill(_catalogue.ngettext(singular, plural, count), {"n": count} | values)


def mark_for_translation(message: str) -> str:
    """Marks a constant for the catalogues. It goes through `tr` when it is shown."""
    return message


def number(value: float) -> str:
    """With the language's marks between thousands and before decimals."""
    marks = tr("1,000.5", "shows how a number is written")
    digits = f"{value:,}" if isinstance(value, int) else f"{value:,g}"
    return digits.translate({ord(","): marks[1], ord("."): marks[-2]})


def is_wide(char: str) -> bool:
    """Whether it is Chinese or Japanese: a square, twice as wide as a letter."""
    return char >= _FIRST_WIDE


def joined(*sentences: str) -> str:
    """With a space after each, unless its full stop brings room of its own."""
    return "".join(each if each.endswith(_WIDE_PUNCTUATION) else f"{each} " for each in sentences).strip()


def listed(items: Iterable[str]) -> str:
    return tr(", ", "between the items of a list").join(items)


def spans(disks: Iterable[int]) -> str:
    """
    >>> spans([1, 2, 3, 5])
    '1–3, 5'
    """
    runs = [
        [disk for _, disk in run]
        for _, run in groupby(enumerate(sorted(disks)), lambda pair: pair[1] - pair[0])
    ]
    return listed(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(text: str) -> str:
    r"""A user's text, made short and safe to show inside a message.

    >>> print(quoted("se\x1bven"))
    "se?ven"
    """
    shown = printable(text[:_LONGEST_QUOTE].replace("\t", " "))
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTE else ""}"'


def _fill(message: str, values: dict[str, object]) -> str:
    return message.format_map(
        {name: number(each) if type(each) is int else each for name, each in values.items()}
    )
