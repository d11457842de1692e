"""Translation, and the spelling of numbers. Text is English until a window chooses another language."""

import gettext
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache

from game.assets_folder import ASSETS
from game.locales import first_weekday_in, number_example, wanted_languages
from game.wording import Device, devices_of, form_for, in_each_form, worded_for

LOCALES = ASSETS / "locales"
_LONGEST_QUOTE = 40
_FIRST_WIDE = "\u2e80"
_WIDE_PUNCTUATION = tuple("。！？：；、，）")
_ENGLISH = gettext.NullTranslations()

_catalogue = _ENGLISH
_region = ""


@cache
def languages() -> dict[str, str]:
    """Return the code of each language that the game speaks, with that language's name for itself."""
    own_name = mark_for_translation("English")  # each catalogue translates this as its own language
    return {code: catalogue_for(code).gettext(own_name) for code in _codes()}


def best_language(wanted: Iterable[str]) -> str:
    """Return the first of some locales' languages that the game speaks, or else English.

    >>> best_language(["fr_FR", "de-AT", "en"]), best_language(["es@euro"]), best_language(["C"])
    ('de', 'es', 'en')
    """
    for code in wanted_languages(wanted):
        if code == "en" or code in _codes():  # English needs no look at the catalogues
            return code
    return "en"


@cache
def _codes() -> list[str]:
    catalogues = LOCALES.glob("*/LC_MESSAGES/hanoi.mo")
    translated = sorted(path.parent.parent.name for path in catalogues)
    return ["en", *translated]


def look_for_languages() -> None:
    """Notice catalogues that have arrived since the start, as they do on a web page."""
    _codes.cache_clear()
    languages.cache_clear()


def catalogue_for(language: str) -> gettext.NullTranslations:
    """Return the translations for a language's code. An unknown language gets English."""
    if language == "en":
        return _ENGLISH
    return gettext.translation("hanoi", LOCALES, [language], fallback=True)


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    """Translate with this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def use_region(region: str) -> None:
    """Write numbers and weeks as this region does from now on. With "", the language alone decides."""
    global _region
    _region = region


def first_weekday() -> int:
    """Return the day on which the player's weeks begin, counting from 0 for Monday."""
    return first_weekday_in(_region)


def language() -> str:
    """Return the code of the language in use."""
    return _catalogue.info().get("language", "en")


@contextmanager
def in_english() -> Iterator[None]:
    """Use the English of no region inside a `with` block, and go back to what was chosen after it."""
    chosen = _catalogue
    region = _region
    use_catalogue(_ENGLISH)
    use_region("")
    try:
        yield
    finally:
        use_catalogue(chosen)
        use_region(region)


def tr(
    message: str,
    context: str = "",
    /,
    *,
    finger: str | None = None,
    pad: str | None = None,
    ear: str | None = None,
    **values: object,
) -> str:
    """Return a whole sentence or label in the player's language, with its placeholders filled.

    `context` tells a translator which of a message's meanings this is. `finger`, `pad` and `ear` are the
    message as it is put for those, where that differs. An empty form leaves the message out.

    >>> worded_for(Device.EAR, joined("Go.", tr("{a} → {b}", ear="{a} to {b}", a="A", b="C")))
    'Go. A to C'
    """
    forms = {Device.FINGER: finger, Device.PAD: pad, Device.EAR: ear}
    translated = {device: _translated(form) for device, form in forms.items() if form is not None}
    return _fill(_translated(message, context), translated, values)


def _translated(message: str, context: str = "") -> str:
    if context:
        return _catalogue.pgettext(context, message)
    if not message:
        return ""  # gettext would answer with the catalogue's header
    return _catalogue.gettext(message)


def trn(
    singular: str, plural: str, count: int, *, ear: tuple[str, str] | None = None, **values: object
) -> str:
    """Translate as `tr` does, in the form that `count` calls for. `{n}` is the count, unless `n` is given.

    >>> trn("{n} move", "{n} moves", 1), trn("{n} move", "{n} moves", 1023)
    ('1 move', '1,023 moves')
    """
    forms = {Device.EAR: _catalogue.ngettext(*ear, count)} if ear else {}
    return _fill(_catalogue.ngettext(singular, plural, count), forms, {"n": count} | values)


def mark_for_translation(message: str) -> str:
    """Mark a constant for the catalogues, and return it unchanged. It goes through `tr` when it is shown."""
    return message


def number(value: float) -> str:
    """Spell a number with the player's marks between thousands and before decimals."""
    example = number_example(language(), _region)
    if example is None:
        example = tr("1,000.5", "shows how a number is written")
    thousands_mark = example[1]
    decimal_mark = example[-2]
    style = "," if isinstance(value, int) else ",g"
    english = format(value, style)
    return english.translate({ord(","): thousands_mark, ord("."): decimal_mark})


def is_wide(char: str) -> bool:
    """Return whether a character is Chinese or Japanese: a square, twice as wide as a letter."""
    return char >= _FIRST_WIDE


def joined(*sentences: str) -> str:
    """Join sentences with a space after each, unless its full stop brings room of its own."""
    return _combined(sentences, _with_spaces)


def _with_spaces(sentences: list[str]) -> str:
    text = ""
    for sentence in filter(None, sentences):
        text += sentence
        if not sentence.endswith(_WIDE_PUNCTUATION):
            text += " "
    return text.strip()


def listed(items: Iterable[str]) -> str:
    """Join the items of a list with the language's comma."""
    return _combined(list(items), tr(", ", "between the items of a list").join)


def dotted(*items: str) -> str:
    """Join short facts with a dot between them, which a listener hears as a comma."""

    def write(device: Device) -> str:
        forms = [worded_for(device, item) for item in items if item]
        is_heard = device in (Device.EAR, Device.PAD_AND_EAR)
        return listed(forms) if is_heard else " · ".join(forms)

    return in_each_form({Device.EAR} | devices_of(items), write)


def _combined(texts: Sequence[str], combine: Callable[[list[str]], str]) -> str:
    return in_each_form(
        devices_of(texts), lambda device: combine([worded_for(device, text) for text in texts])
    )


def spans(disks: Iterable[int]) -> str:
    """List some disks in order, with each unbroken run written as its two ends.

    >>> spans([1, 2, 3, 5])
    '1–3, 5'
    """
    runs: list[list[int]] = []
    previous = None
    for disk in sorted(disks):
        if previous != disk - 1:
            runs.append([])
        runs[-1].append(disk)
        previous = disk
    return listed(_span(run) for run in runs)


def _span(run: list[int]) -> str:
    if len(run) == 1:
        return str(run[0])
    return tr("{first}–{last}", ear="{first} through {last}", first=run[0], last=run[-1])


def printable(text: str) -> str:
    """Replace each character that could upset a terminal or a font with a question mark."""
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(text: str) -> str:
    r"""Return a user's text, made short and safe to show inside a message.

    >>> print(quoted("se\x1bven"))
    "se?ven"
    """
    shown = printable(text[:_LONGEST_QUOTE].replace("\t", " "))
    if len(text) > _LONGEST_QUOTE:
        shown += "..."
    return f'"{shown}"'


def _fill(message: str, forms: Mapping[Device, str], values: dict[str, object]) -> str:
    """Fill the placeholders of a message and of its other forms."""

    def write(device: Device) -> str:
        spelled = {name: _spelled(value, device) for name, value in values.items()}
        return form_for(device, forms, message).format_map(spelled)

    return in_each_form({*forms, *devices_of(values.values())}, write)


def _spelled(value: object, device: Device) -> object:
    if type(value) is int:  # not `isinstance`, which would take True for a number
        return number(value)
    return worded_for(device, value) if isinstance(value, str) else value
