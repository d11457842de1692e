"""An entry is split into tokens: names of pegs, numbers, and the wording around them, which is its shape."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.lists.tidy import LARGE_NUMBER

# In a shape, these stand for a name and for a number. Each such place is a column.
PEG = "\0"
NUMBER = "\1"

# A letter must stand alone, but in Chinese and Japanese no space parts it from a word, nor in `pegA`.
_CAPITAL = r"(?<![A-Z])(?<![a-z][À-ɏ])[A-E](?![A-Za-z]|[À-ɏ][a-z])"
_SMALL_LETTER = r"(?<![A-Za-z])(?<![a-z][À-ɏ'’])[a-e](?![A-Za-z]|[À-ɏ][a-z])"
_LETTER = f"{_CAPITAL}|{_SMALL_LETTER}"
_JOINED_CAPITALS = re.compile(r"\b([A-E])([A-E])\b")
_ONLY_JOINED_LETTERS = re.compile(r"[\W\d]*(?:move[\W\d]*)?[a-e]{2}\W*", re.IGNORECASE)
_ARTICLE = re.compile(r"\ba (?=dis[ck]|ring)")
_NOTHING = "(?!)"

_WHOLE_DECIMAL = re.compile(r"(?<=[0-9])\.0+\b")
_FRACTION = re.compile(r"(?<![0-9])[0-9]+\.[0-9]+(?![-=>→, ]{0,9}[0-9])")  # not the `4.1` of `4.1->3`
_ORDINAL_ENDING = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b")
_PADDING = re.compile(rf" (?![\w{PEG}{NUMBER}])|(?<![\w{PEG}{NUMBER}]) ")


class Row(NamedTuple):
    """A row is an entry split into its shape and the value in each column."""

    shape: str
    values: tuple[str, ...]

    @property
    def names(self) -> list[str]:
        """The values that are names, not numbers."""
        return [value for value in self.values if not value.isdecimal()]


class Vocabulary:
    """A vocabulary picks out the names of pegs in an entry. With no spellings, it finds only numbers."""

    def __init__(self, spellings: Mapping[str, str], *, any_case: bool = True) -> None:
        """Take each spelling to stand for a name. With `any_case`, give the spellings in small letters."""
        self.spellings = spellings
        self._any_case = any_case
        self._pattern = _NOTHING
        if spellings:
            longest_first = sorted(spellings, key=len, reverse=True)
            flag = "i" if any_case else ""
            self._pattern = f"(?{flag}:{'|'.join(map(_standing_alone, longest_first))})"

    def row_of(self, text: str) -> Row:
        """Split an entry into its shape and its values."""
        return self._split(_ARTICLE.sub("", text), self._pattern)

    def _split(self, text: str, name_pattern: str) -> Row:
        text = _with_plain_numbers(text.replace(NUMBER, " "))
        wording, *rest = re.split(f"({name_pattern}|[0-9]+)", text)
        shape = [wording]
        values = []
        for token, following in zip(rest[::2], rest[1::2], strict=True):
            value = self._value_of(token)
            values.append(value)
            shape.append(NUMBER if value.isdecimal() else PEG)
            shape.append(following)
        return Row(_PADDING.sub("", "".join(shape).lower()), tuple(values))

    def _value_of(self, token: str) -> str:
        spelling = token
        if self._any_case:
            spelling = token.lower()
        if spelling in self.spellings:
            return self.spellings[spelling]
        if token.isdecimal():
            return without_zeros(token)
        return token.upper()


class _Letters(Vocabulary):
    """The letters A to E name the pegs. Beside two capitals, a small letter is only a word."""

    def row_of(self, text: str) -> Row:
        text = _ARTICLE.sub("", text)
        if len(re.findall(_LETTER, text)) < 2:
            if _ONLY_JOINED_LETTERS.fullmatch(text):
                text = text.upper()
            text = _JOINED_CAPITALS.sub(r"\1 \2", text)
        if len(re.findall(_CAPITAL, text)) >= 2:
            return self._split(text, _CAPITAL)
        return self._split(text, _LETTER)


LETTERS = _Letters({})
NUMBERS = Vocabulary({})


def _standing_alone(spelling: str) -> str:
    """Return a pattern that finds a name, but not inside a longer word or number."""
    if spelling.isdecimal():
        return rf"(?<![0-9]){spelling}(?![0-9])"
    if spelling[0].lower() == spelling[0].upper():  # scripts with no capitals often have no spaces either
        return re.escape(spelling)
    return rf"(?<![a-zа-я]){re.escape(spelling)}(?![a-zа-я])"


def _with_plain_numbers(text: str) -> str:
    """Read `1.0 3.0` and `1st` as whole numbers, and any other fraction as too large for a peg or a disk."""
    if len(_WHOLE_DECIMAL.findall(text)) >= 2:
        text = _WHOLE_DECIMAL.sub("", text)
    text = _FRACTION.sub(str(LARGE_NUMBER), text)
    return _ORDINAL_ENDING.sub("", text)


def without_zeros(digits: str) -> str:
    """Return a number without the zeros that pad it."""
    return digits[:-1].lstrip("0") + digits[-1]


def words_of(shape: str) -> set[str]:
    """Return the words of a shape, but for single letters that could be pegs."""
    return set(re.findall(r"[^\W\d_]+", shape)) - set("abcde")


def wording_around(shape: str) -> list[str]:
    """Return the text before each column of a shape, and lastly the text after them all."""
    return re.split(f"[{PEG}{NUMBER}]", shape)
