"""A text is cut into entries of at most one move each: lines, rows of a table, or items of an array."""

import io
import re
from array import array
from collections.abc import Iterable, Iterator

from game.lists import tidy
from game.lists.text import shown_line
from game.puzzle import NotationError

MOST_MOVES = 5_000_000
LONGEST_LINE = 10_000

_SHORT_MOVE = r"[a-e0-5] ?(?:[-=]{0,9}[>→]|-|to) ?[a-e0-5]|[a-e]{2}"
_SHORT_MOVES = re.compile(rf"(?:[^>→]*(?::|=(?![=>])))?\W*(?P<moves>(?:(?:{_SHORT_MOVE})\b\W*){{2,}})", re.I)

NumberedText = tuple[int, str]


class WordingError(NotationError):
    """It is not certain which lines are moves, or what they mean. A `--format` may settle it."""


class Entries:
    """The texts that may be moves, in order, each with the number of its line."""

    def __init__(self, whole: str, pieces: Iterable[NumberedText]) -> None:
        self._whole = whole
        self.texts: list[str] = []
        self.lines = array("i")
        tidied: dict[str, str] = {}  # a long list has few different texts
        for line, piece in pieces:
            if piece not in tidied:
                _check_length(line, piece)
                tidied[piece] = " ".join(piece.split())
            if tidied[piece]:
                self.texts.append(tidied[piece])
                self.lines.append(line)
            if len(self.texts) > MOST_MOVES:
                raise NotationError(f"The list has over {MOST_MOVES:,} moves, which is the limit.")

    def cite(self, text: str) -> str:
        """Begin a sentence about the first line that has a text."""
        line = self.lines[self.texts.index(text)]
        return f'Line {line:,}, "{shown_line(self._whole, line)}",'

    def refusal(self, text: str, trouble: str = "may hold a move but cannot be read") -> WordingError:
        """Return the error that refuses the list for one of its texts."""
        return WordingError(f"{self.cite(text)} {trouble}.")


def _check_length(line: int, piece: str) -> None:
    if len(piece.rstrip("\n")) > LONGEST_LINE:
        raise NotationError(f"Line {line:,} is over {LONGEST_LINE:,} characters: put one move a line.")


def lines_of(text: str) -> Iterator[NumberedText]:
    """Yield each line with its number, counting from 1."""
    return enumerate(io.StringIO(text), start=1)


def lines_that_may_be_moves(text: str) -> Iterator[NumberedText]:
    """Yield the lines without comments and listings. One such as `AB AC BC` is yielded move by move."""
    text = tidy.without_stacks(tidy.without_comments(text))
    different = {line for _, line in lines_of(text) if len(line) <= LONGEST_LINE}
    listings = tidy.listings_among(" ".join(line.split()) for line in different)
    parts = {line: _moves_in(" ".join(line.split()), listings) for line in different}
    for number, line in lines_of(text):
        for part in parts.get(line, [line]):
            yield number, part


def _moves_in(line: str, listings: set[str]) -> list[str]:
    if line in listings:
        return []
    line = tidy.without_prompts(line)
    several = _SHORT_MOVES.fullmatch(line)
    if several:
        return re.findall(_SHORT_MOVE, several["moves"], re.IGNORECASE)
    return [line]
