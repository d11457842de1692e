"""A text is cut into entries that each hold at most one move: lines, parts of lines, or items of an array."""

import io
import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from copy import copy

from game.lists import tidy
from game.lists.text import shown_line
from game.puzzle import NotationError

MOST_MOVES = 5_000_000
LONGEST_LINE = 10_000
ADVICE = "give the wording with --format, as in --format 'Move {disk} from {from} to {to}'"

_ARRAY_START = re.compile(r"""(?:^ *|[:=] *)\[(?=\s*(?:[\[({]|["'][^"'\n]{2}))""", re.MULTILINE)
_ARRAY_ITEM = re.compile(r"""\s*([\[({][^\[\](){}]{0,999}[\])}]|["'][^"'\n]{0,999}["'])\s*,?""")
_ARRAY_END = re.compile(r"\s*\]")

_SHORT_MOVE = r"[a-e0-5] ?(?:[-=]{0,9}[>→]|-|to) ?[a-e0-5]|[a-e]{2}"
_SHORT_MOVES = re.compile(rf"\W*(?:(?:{_SHORT_MOVE})\b\W*){{2,}}", re.IGNORECASE)
_LABEL = re.compile(r"[^>→]*(?::|=(?![=>]))")

NumberedText = tuple[int, str]


class Entries:
    """A list's entries are kept in order, with each different text stored, and later read, only once."""

    def __init__(self, text: str, pieces: Iterable[NumberedText], split: Callable[[str], list[str]]) -> None:
        self._text = text
        self.order = array("i")
        """For each entry, the index of its text."""
        self.lines = array("i")
        """For each entry, the number of its line."""
        indexes: dict[str, int] = {}
        known_pieces: dict[str, list[int]] = {}
        for line, piece in pieces:
            if piece not in known_pieces:
                _check_length(line, piece)
                parts = split(" ".join(piece.split()))
                known_pieces[piece] = [indexes.setdefault(part, len(indexes)) for part in parts if part]
            for index in known_pieces[piece]:
                self.order.append(index)
                self.lines.append(line)
            if len(self.order) > MOST_MOVES:
                raise NotationError(f"The list has over {MOST_MOVES:,} moves, which is the limit.")
        self.texts = list(indexes)
        """The different texts, in the order in which they first appear."""

    def reindexed(self, order: Iterable[int]) -> "Entries":
        """Return the same lines with other indexes, which no longer point into the texts."""
        other = copy(self)
        other.order = array("i", order)
        return other

    def cite(self, index: int) -> str:
        """Begin a sentence about the first line that has one of the texts."""
        line = self.lines[self.order.index(index)]
        return f'Line {line:,}, "{shown_line(self._text, line)}",'

    def refusal(self, index: int, trouble: str = "may hold a move but cannot be read") -> NotationError:
        """Return the error that refuses the list for one of its texts, and says what to do."""
        return NotationError(f"{self.cite(index)} {trouble}: {ADVICE}, or name the pegs with --pegs.")


def _check_length(line: int, piece: str) -> None:
    if len(piece.rstrip("\n")) > LONGEST_LINE:
        raise NotationError(f"Line {line:,} is over {LONGEST_LINE:,} characters: put one move a line.")


def find_entries(text: str) -> Entries:
    """Cut up a text whose wording is not known."""
    tidied = tidy.without_colours(text)
    tidied = tidy.without_comments(tidied)
    tidied = tidy.without_listings(tidied)
    tidied = tidy.with_large_numbers_alike(tidied)
    return Entries(text, _lines_and_items(tidied), _split_short_moves)


def whole_lines(text: str) -> Entries:
    """Cut a text only at its line ends, for a format to be matched against."""
    tidied = tidy.with_large_numbers_alike(tidy.without_colours(text))
    return Entries(text, _lines(tidied, first_line=1), split=lambda line: [line])


def _lines(text: str, first_line: int) -> Iterator[NumberedText]:
    return enumerate(io.StringIO(text), first_line)


def _lines_and_items(text: str) -> Iterator[NumberedText]:
    """Yield each line, but in place of an array its items. In a JSON object, only the array counts."""
    is_object = text.lstrip().startswith("{")
    line = 1
    offset = 0
    starts: Iterable[re.Match[str]] = ()
    if "[" in text:
        starts = _ARRAY_START.finditer(text)
    for start in starts:
        if start.start() < offset:
            continue
        if not is_object:
            yield from _lines(text[offset : start.start()], line)
        line += text.count("\n", offset, start.end())
        offset = start.end()
        for item in _items(text, offset):
            yield line + text.count("\n", offset, item.start(1)), item.group(1)
            line += text.count("\n", offset, item.end())
            offset = item.end()
        if not _ARRAY_END.match(text, offset):
            raise NotationError(f"The array breaks off after line {line:,}: its closing ] is missing.")
        if is_object:
            return
    yield from _lines(text[offset:], line)


def _items(text: str, offset: int) -> Iterator[re.Match[str]]:
    item = _ARRAY_ITEM.match(text, offset)
    while item:
        yield item
        item = _ARRAY_ITEM.match(text, item.end())


def _split_short_moves(line: str) -> list[str]:
    """Split a line that is nothing but short moves, perhaps after a label.

    >>> _split_short_moves("Moves: A-B, A-C, B-C")
    ['A-B', 'A-C', 'B-C']
    """
    moves = line
    label = _LABEL.match(line)
    if label:
        moves = line[label.end() :]
    if _SHORT_MOVES.fullmatch(moves):
        return re.findall(_SHORT_MOVE, moves, re.IGNORECASE)
    return [line]
