"""A whole list of moves, and whatever about it only the whole list can tell."""

import io
import re
import sys
from array import array
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path

from game.lists.line_trimming import NO_NUMBER, read_line, without_pegs
from game.lists.list_text import MOST_BYTES, decode
from game.lists.move_line import Spelled, read_moves
from game.puzzle.position import PEGS, Move, NotationError
from game.text import quoted

MOST_MOVES = 5_000_000
LONGEST_LINE = 10_000

ListedMove = tuple[int, Move, int | None]
"""Its line, the move, and the disk that the line names, if it names one."""

# `[3, 2]` and `1: 3 2` are moves, unless the list shows its pegs that way: then somewhere one is empty.
_EMPTY_PEG = re.compile(r"\n[ \t]*(?:\d ?[:=][ \t]*(?:\[ ?\])?|\[ ?\])[ \t]*$", re.MULTILINE)
_UNNAMED_PEG = re.compile(r"(?:\d ?[:=] ?)?\[[\d ,]*\]|\d ?[:=][\d ,]*")
_SETTING = re.compile(r"(?:source|from|start)[a-z ]{0,5}[:=]", re.IGNORECASE)

_ARRAY_OPENING = re.compile(r"""\[(?=\s*(?:[\[({]|["'][^"'\n]{2}))""")
_ARRAY_ITEM = re.compile(r"""\s*([\[({][^\[\](){}]{0,999}[\])}]|["'][^"'\n]{0,999}["'])\s*,?""")
_ARRAY_CLOSING = re.compile(r"\s*\]")


class MoveList:
    """Raises NotationError, with the line, for whatever looks like a move and cannot be read.

    >>> moves = MoveList(b"Two disks\\n1. 0 -> 1\\n2. 0 -> 2\\n")
    >>> [str(move) for _, move, _ in moves], moves.first_peg, moves.passed_over
    (['A -> B', 'A -> C'], 0, 1)
    """

    def __init__(self, data: bytes) -> None:
        self.passed_over = 0
        self._lines = array("l")
        self._moves: list[Spelled] = []
        self._bare_numbers = array("l")
        self._read(decode(data))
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
        numbers = (number for number in self._bare_numbers if number != NO_NUMBER)
        are_disks = any(before >= after for before, after in pairwise(numbers))
        meanings = {each: (Move(*map(self._letter, each[:2])), each.disk) for each in set(self._moves)}
        for line, spelled, number in zip(self._lines, self._moves, self._bare_numbers, strict=True):
            move, disk = meanings[spelled]
            yield line, move, number if are_disks and disk is None and number != NO_NUMBER else disk

    def _letter(self, peg: str) -> str:
        return PEGS[int(peg) - (self.first_peg or 0)] if peg.isdigit() else peg.upper()

    def _read(self, text: str) -> None:
        opening = _find_array(text)
        if opening is None:
            self._read_lines(text, 1)
            return
        # The array may be one value of an object, whose other values are not moves.
        in_object = text.lstrip().startswith("{")
        if not in_object:
            self._read_lines(text[:opening].rstrip(" \t"), 1)
        end = self._read_array(text, opening + 1)
        if in_object:
            end = max(end, text.rfind("}"))
        if rest := text[end:].lstrip(" \t},;"):
            self._read_lines(rest.removeprefix("\n"), text.count("\n", 0, end) + 1 + rest.startswith("\n"))

    def _read_lines(self, text: str, first_number: int) -> None:
        unnamed_pegs = bool(_EMPTY_PEG.search(text))
        for number, line in enumerate(io.StringIO(text), first_number):
            if len(line.removesuffix("\n")) > LONGEST_LINE:
                raise NotationError(
                    f"Line {number:,} is over {LONGEST_LINE:,} characters: put one move a line."
                )
            line = line.strip()
            if (unnamed_pegs and _UNNAMED_PEG.fullmatch(line)) or (
                not self._moves and _is_setting(line, text)
            ):
                self.passed_over += 1
                continue
            try:
                bare_number, moves = read_line(line)
            except NotationError:
                raise _unreadable(number, line) from None
            if not moves:
                self.passed_over += 1
            for move in moves:
                self._add(number, move, bare_number)

    def _read_array(self, text: str, offset: int) -> int:
        """JSON, or what Python and numpy print. It goes an item at a time, to know the line of each."""
        line, counted_to = 1, 0
        while item := _ARRAY_ITEM.match(text, offset):
            line, counted_to = line + text.count("\n", counted_to, item.start(1)), item.start(1)
            try:
                (move,) = read_moves(item[1])
            except ValueError:
                raise _unreadable(line, item[1]) from None
            self._add(line, move, NO_NUMBER)
            offset = item.end()
        if closing := _ARRAY_CLOSING.match(text, offset):
            return closing.end()
        rest = text[offset:].lstrip()
        if not rest:
            raise NotationError(f"The list breaks off after line {line:,}: its closing ] is missing.")
        raise _unreadable(text.count("\n", 0, len(text) - len(rest)) + 1, rest.partition("\n")[0])

    def _add(self, line: int, move: Spelled, bare_number: int) -> None:
        if len(self._moves) == MOST_MOVES:
            raise NotationError(f"The list has over {MOST_MOVES:,} moves, which is the limit.")
        self._lines.append(line)
        self._moves.append(move)
        self._bare_numbers.append(bare_number)


def _find_array(text: str) -> int | None:
    """Where an array of moves opens: first on its line or after a name, and not a comment or the pegs."""
    for opening in _ARRAY_OPENING.finditer(text):
        start = opening.start()
        before = text[max(0, start - 200) : start].rpartition("\n")[2].strip()
        line = text[start : start + 1000].partition("\n")[0].rstrip(" ,")
        if before[-1:] in ("", ":", "=") and not before.startswith(("#", "//")) and without_pegs(line):
            return start
    return None


def _is_setting(line: str, text: str) -> bool:
    """`From: A  To: C` is a title, unless other lines are written that way too."""
    label = _SETTING.match(line)
    return label is not None and text.find(label[0], text.find(label[0]) + 1) < 0


def _unreadable(line: int, text: str) -> NotationError:
    shown = quoted(" ".join(text.split()))
    return NotationError(f"Line {line:,} looks like a move but cannot be read: {shown}; write it as A -> C.")


def read_move_list(name: str) -> MoveList:
    """From a file, or from standard input if the name is `-`."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return MoveList(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise NotationError(
            f"Cannot read {name!r} ({error.strerror}): give the path of a text file."
        ) from error
