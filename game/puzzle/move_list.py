"""A whole list of moves: its encoding, its layout, and the lines that are not moves."""

import codecs
import io
import re
from array import array
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.puzzle.errors import NotationError
from game.puzzle.move_line import Spelled, read_moves
from game.puzzle.position import PEGS, Move
from game.puzzle.words import quoted

MOST_BYTES = 200_000_000
MOST_LINES = 10_000_000
MOST_MOVES = 5_000_000
LONGEST_LINE = 10_000

_COMMENT = re.compile(r"#(?!\d)|//|/\*|^\s*[;%]|^\s*-- ")
_NUMBERING = re.compile(
    r"(?:(?:move|step|turn)\s*#?\d+\s*(?:[.):]|-(?!>))|#?\d+\s*[.):](?!\d+$)|#\d+|\[\d+\]|\(\d+\))\s*", re.I
)
_LEADING_NUMBER = re.compile(r"(?:(?:move|step)\s+)?(\d{1,9})[\s,;|]+", re.I)
_DISKS = r"[\d ,]*"
_LISTED_PEG = rf"(?:(?:peg|rod|tower) )?['\"]?\b[a-e]['\"]? ?[:=]? ?[\[(]{_DISKS}[\])]"
_LISTED_PEGS = re.compile(rf"{_LISTED_PEG}(?:[ ,;|]{{0,8}}{_LISTED_PEG})*", re.I)
_LISTING = re.compile(
    r"(?:(?:(?:peg|rod|tower|pole|stack) ?\w|[a-e]|source|target|aux\w*|spare|helper|dest\w*)"
    r" ?[:=|][-\d ,\[\]()|;]*(?:empty ?)?)+"
    r"|[\d ,\[\]]*\[ ?\][\d ,\[\]]*",
    re.I,
)
_BRACKETED_PEG = re.compile(rf"(?:\d ?[:=] ?)?\[{_DISKS}\]")
_EMPTY_PEG = re.compile(r"^[ \t]*(?:\d ?[:=] ?)?\[ ?\][ \t]*$", re.M)
_JSON_OPENING = re.compile(
    r'^[ \t]*(\{\s*"moves"\s*:\s*)?\[(?=\s*(?:[\[({]|"[^"\n]{3}))(?![\d ,\[\]]{0,999}\[ ?\])', re.M
)
_JSON_ITEM = re.compile(r'\s*([\[({][^\[\](){}]{0,999}[\])}]|"[^"\n]{0,999}")\s*(?:,|(?=\]))')
_JSON_CLOSING = re.compile(r"\s*\]")


class ListedMove(NamedTuple):
    line: int
    move: Move
    disk: int | None
    """The disk that the line names, if it names one."""


class MoveList:
    """Raises NotationError, with the line, for whatever looks like a move and cannot be read.

    >>> moves = MoveList(b"Two disks\\n1. 0 -> 1\\n2. 0 -> 2\\n")
    >>> [str(listed.move) for listed in moves], moves.first_peg, moves.passed_over
    (['A -> B', 'A -> C'], 0, 1)
    """

    def __init__(self, data: bytes) -> None:
        self.passed_over = 0
        self._lines = array("L")
        self._moves: list[Spelled] = []
        self._leading_numbers = array("l")
        self._read(_decode(data))
        digits = {peg for move in set(self._moves) for peg in move[:2] if peg.isdigit()}
        self.first_peg = (0 if "0" in digits else 1) if digits else None
        """The number of peg A, if the pegs are numbered."""
        if {"0", "5"} <= digits:
            line = next(line for line, move in zip(self._lines, self._moves, strict=True) if "5" in move[:2])
            raise NotationError(f"Line {line:,} names peg 5, but this list counts its pegs from 0.")

    def __len__(self) -> int:
        return len(self._moves)

    def __iter__(self) -> Iterator[ListedMove]:
        # In `2 A C`, the 2 is the line's number if such numbers only ever rise, and otherwise the disk.
        numbers = [number for number in self._leading_numbers if number >= 0]
        numbered = all(before < after for before, after in pairwise(numbers))
        for line, (source, target, disk), leading in zip(
            self._lines, self._moves, self._leading_numbers, strict=True
        ):
            if disk is None and leading >= 0 and not numbered:
                disk = leading
            yield ListedMove(line, _move(source, target, self.first_peg or 0), disk)

    def _read(self, text: str) -> None:
        opening = _JSON_OPENING.search(text)
        if not opening:
            self._read_lines(text, 1)
            return
        self._read_lines(text[: opening.start()], 1)
        end, line = self._read_json(text, opening.end())
        rest_of_line, _, rest = text[end:].partition("\n")
        if rest_of_line.strip(" \t},;"):
            self._read_lines(rest_of_line, line)
        self._read_lines(rest, line + 1)

    def _read_lines(self, text: str, first_number: int) -> None:
        # A line such as `[3, 2]` is a move, unless the list shows pegs that way: then one of them is empty.
        bracketed_pegs = bool(_EMPTY_PEG.search(text))
        for number, line in enumerate(io.StringIO(text), first_number):
            if len(line) > LONGEST_LINE + 1:
                raise NotationError(
                    f"Line {number:,} is over {LONGEST_LINE:,} characters: put one move on a line."
                )
            line = line.strip()
            try:
                leading, moves = (
                    (-1, ()) if bracketed_pegs and _BRACKETED_PEG.fullmatch(line) else _read_line(line)
                )
            except NotationError:
                raise _unreadable(number, line) from None
            self.passed_over += not moves
            for move in moves:
                self._add(number, move, leading)

    def _read_json(self, text: str, offset: int) -> tuple[int, int]:
        """Reads the items one at a time, to know the line of each. Returns the offset and line of the end."""
        line, counted_to = 1, 0
        while not (closing := _JSON_CLOSING.match(text, offset)):
            item = _JSON_ITEM.match(text, offset)
            start = item.start(1) if item else len(text) - len(text[offset:].lstrip())
            line, counted_to = line + text.count("\n", counted_to, start), start
            if start == len(text):
                raise NotationError(f"The list breaks off at line {line:,}: its closing ] is missing.")
            try:
                (move,) = read_moves(item[1]) if item else ()
            except ValueError:
                raise _unreadable(
                    line, " ".join(text[start : item.end(1) if item else start + 40].split())
                ) from None
            self._add(line, move)
            offset = item.end() if item else offset
        return closing.end(), line + text.count("\n", counted_to, closing.end())

    def _add(self, line: int, move: Spelled, leading_number: int = -1) -> None:
        if len(self._moves) == MOST_MOVES:
            raise NotationError(f"The list has over {MOST_MOVES:,} moves, which is the limit.")
        self._lines.append(line)
        self._moves.append(move)
        self._leading_numbers.append(leading_number)


@lru_cache(maxsize=4096)
def _read_line(line: str) -> tuple[int, tuple[Spelled, ...]]:
    """The bare number in front of the moves (or -1), and the moves."""
    if comment := _COMMENT.search(line):
        line = line[: comment.start()].strip()
    if numbering := _NUMBERING.match(line):
        line = line[numbering.end() :]
    elif leading := _LEADING_NUMBER.match(line):
        try:
            if moves := _read_content(line[leading.end() :]):
                return int(leading[1]), moves
        except NotationError:
            pass  # then the number belongs to the move, as in `1 -> 3`
    moves = _read_content(line)
    if numbering and line.isdecimal() and len(line) <= 2:
        raise NotationError  # `4. 31` is a move that lost its separator, not a count
    return -1, moves


def _read_content(text: str) -> tuple[Spelled, ...]:
    if "[" in text or "(" in text:
        text = _LISTED_PEGS.sub("", text)
    return () if _LISTING.fullmatch(text) else read_moves(text)


@cache
def _move(source: str, target: str, first_peg: int) -> Move:
    return Move(*(PEGS[int(peg) - first_peg] if peg.isdigit() else peg.upper() for peg in (source, target)))


def _unreadable(line: int, text: str) -> NotationError:
    return NotationError(
        f"Line {line:,} looks like a move but cannot be read: {quoted(text)}; write it as A -> C."
    )


def _decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise NotationError(f"The list is over {MOST_BYTES // 10**6} MB, which is the limit.")
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise NotationError(f"The list has over {MOST_LINES:,} lines, which is the limit.")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise NotationError(
            "That is not a text file: give a plain list with one move a line, such as A -> C."
        )
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
