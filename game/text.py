"""Translation, and the spelling of numbers. Text is English until a window chooses another language."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby

from game.assets_folder import ASSETS

LOCALES = ASSETS / "locales"
_LONGEST_QUOTE = 40
_ENGLISH = _catalogue = gettext.NullTranslations()


def languages() -> dict[str, str]:
    """English and each compiled catalogue, with its own name for its language."""
    codes = ["en", *sorted(path.parents[1].name for path in LOCALES.glob("*/LC_MESSAGES/hanoi.mo"))]
    return {code: catalogue_for(code).gettext(later("English")) for code in codes}


def catalogue_for(language: str) -> gettext.NullTranslations:
    return _ENGLISH if language == "en" else gettext.translation("hanoi", LOCALES, [language], fallback=True)


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def in_english() -> Iterator[None]:
    chosen = _catalogue
    use_catalogue(_ENGLISH)
    try:
        yield
    finally:
        use_catalogue(chosen)


def tr(message: str, **values: object) -> str:
    """A whole sentence or label in the player's language, with its placeholders filled."""
    return _fill(_catalogue.gettext(message), values) if message else ""


def trn(singular: str, plural: str, count: int, **values: object) -> str:
    """Like `tr`, in the form that `count` calls for. `{n}` is the count, unless `n` is given.

    >>> trn("{n} move", "{n} moves", 1), trn("{n} move", "{n} moves", 1023)
    ('1 move', '1,023 moves')
    """
    return _fill(_catalogue.ngettext(singular, plural, count), {"n": count} | values)


def later(message: str) -> str:
    """Marks a constant for the catalogues. It goes through `tr` when it is shown."""
    return message


def number(value: int) -> str:
    return f"{value:,}"


def spans(disks: Iterable[int]) -> str:
    """
    >>> spans([1, 2, 3, 5])
    '1–3, 5'
    """
    runs = [
        [disk for _, disk in run]
        for _, run in groupby(enumerate(sorted(disks)), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def quoted(text: str) -> str:
    r"""A user's text, made short and safe to show inside a message.

    >>> print(quoted("se\x1bven"))
    "se?ven"
    """
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE].replace("\t", " "))
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTE else ""}"'


def _fill(message: str, values: dict[str, object]) -> str:
    return message.format_map(
        {name: number(each) if type(each) is int else each for name, each in values.items()}
    )
