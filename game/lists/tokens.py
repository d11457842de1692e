"""An entry is split into tokens: names of pegs, numbers, and the wording around them, which is its shape."""

import re
from collections.abc import Mapping
from typing import NamedTuple

# In a shape, these stand for a name and for a number. Each such place is a column.
PEG = "\0"
NUMBER = "\1"

# A letter must stand alone, but in Chinese and Japanese no space parts it from a word, nor in `pegA`.
_CAPITAL = r"(?<![A-Z])(?<![a-z][À-ɏ])[A-E](?![A-Za-z0-9]|[À-ɏ][a-z])"
_SMALL_LETTER = r"(?<![A-Za-z])(?<![a-z][À-ɏ'’])[a-e](?![A-Za-z0-9]|[À-ɏ][a-z]| dis[ck]| ring)"
_SPANISH_TO = r"(?<=de [a-e] )a "  # the middle of `de a a c`
_LETTER = f"{_CAPITAL}|(?!{_SPANISH_TO}){_SMALL_LETTER}"
_JOINED_LETTERS = re.compile(r"\b([A-E])([A-E])\b|^\W*([a-e])([a-e])\W*$")
_NUMBER = r"(?:(?<=[ \[(,=:])-(?![0-9]+[->]))?[0-9]+(?:\.[0-9]+(?![-→, ]*[0-9]))?"  # also `-1` and `0.25`
_NOTHING = "(?!)"

_ARROW = re.compile(r"[-=–—]*>+|[⟶➜➔⇒➡▶]|\\(?:rightarrow|to)\b|&rarr;")
_BACKWARD_ARROW = re.compile(r"(?:<|&lt;)[-=]+|<+(?![<\w/])|[⟵⇐⬅◀]|\\(?:leftarrow|gets)|&larr;")
_PADDING = re.compile(rf" (?![\w{PEG}{NUMBER}])|(?<![\w{PEG}{NUMBER}]) ")


class TokenRow(NamedTuple):
    """A row is an entry split into its shape and the value in each column."""

    text: str
    shape: str
    values: tuple[str | float, ...]
    """Each is a peg's name, or a number."""
    wording: tuple[str, ...]
    """The text before each column, as it was written, and lastly the text after them all."""

    @property
    def names(self) -> list[str]:
        """The values that are names, not numbers."""
        return [value for value in self.values if isinstance(value, str)]


class Vocabulary:
    """A vocabulary picks out the names of pegs in an entry. With no spellings, it finds only numbers."""

    def __init__(self, names: Mapping[str, str], *, any_case: bool = True) -> None:
        """Take each spelling to stand for a name."""
        self._names = {spelling.lower(): name for spelling, name in names.items()}
        longest_first = sorted(names, key=len, reverse=True)
        alternatives = "|".join(map(_standing_alone, longest_first)) or _NOTHING
        self._pattern = f"(?i:{alternatives})" if any_case else alternatives

    def row_of(self, text: str) -> TokenRow:
        """Split an entry into its shape and its values."""
        parts = self._split(text.replace(NUMBER, " "))
        wording = parts[::3]
        shape = wording[0]
        values: list[str | float] = []
        for name, number, following in zip(parts[1::3], parts[2::3], wording[1:], strict=True):
            if name:
                values.append(self._names.get(name.lower(), name.upper()))
                shape += PEG + following
            else:
                values.append(float(number))
                shape += NUMBER + following
        shape = _ARROW.sub("→", _BACKWARD_ARROW.sub("←", shape.lower()))
        return TokenRow(text, _PADDING.sub("", shape), tuple(values), tuple(wording))

    def _split(self, text: str) -> list[str]:
        return re.split(f"({self._pattern})|({_NUMBER})", text)


class _Letters(Vocabulary):
    """The letters A to E name the pegs. Beside two capitals, a small letter is only a word."""

    def _split(self, text: str) -> list[str]:
        if len(re.findall(_LETTER, text)) < 2:
            text = _JOINED_LETTERS.sub(r"\1\3 \2\4", text)
        letter = _CAPITAL if len(re.findall(_CAPITAL, text)) >= 2 else _LETTER
        return re.split(f"({letter})|({_NUMBER})", text)


def _standing_alone(spelling: str) -> str:
    """Return a pattern that finds a name, but not inside a longer word or number."""
    if spelling.isdecimal():
        return rf"(?<![0-9]){spelling}(?![0-9])"
    if spelling[0].lower() == spelling[0].upper():  # scripts with no capitals often have no spaces either
        return re.escape(spelling)
    return rf"(?<![A-Za-zÀ-ӿ]){re.escape(spelling)}(?![A-Za-zÀ-ӿ0-9])"


LETTERS = _Letters({})
NUMBERS = Vocabulary({})


def words_of(shape: str) -> set[str]:
    """Return the words of a shape, but for single letters that could be pegs."""
    return set(re.findall(r"[^\W\d_]+", shape)) - set("abcde")
