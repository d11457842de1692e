"""A table's header names its columns, in CSV, tabs, Markdown or plain spaces."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from game.lists import wording
from game.lists.entries import LONGEST_LINE, NumberedText, lines_of

_LINES_SEARCHED = 2000
_SEPARATORS = "|│\t;, "


class _Header(NamedTuple):
    """A header gives the places of the columns that matter. A move has two, or one that holds all of it."""

    line: int
    separator: str
    cells: list[str]
    move: list[int]
    disk: int | None


def rows_of_a_table(text: str) -> Iterator[NumberedText] | None:
    """Return a table's rows, each reworded as a plain move, or None if the text has no header."""
    lines = [(number, line) for number, line in islice(lines_of(text), _LINES_SEARCHED) if _has_words(line)]
    for (number, line), (_, first_row) in pairwise(lines):
        for separator in _SEPARATORS:
            header = _header(number, separator, _cells(line, separator), _cells(first_row, separator))
            if header:
                return _rows(text, header)
    return None


def _has_words(line: str) -> bool:
    return len(line) <= LONGEST_LINE and bool(re.search(r"[^\W_]", line))


def _cells(line: str, separator: str) -> list[str]:
    if separator == " " and "  " in line.strip():
        return re.split(" {2,}", line.strip())
    (cells,) = csv.reader([line.strip(" \n")], delimiter=separator, skipinitialspace=True)
    return [cell.strip(" *`") for cell in cells]


def _header(line: int, separator: str, cells: list[str], first_row: list[str]) -> _Header | None:
    def titled(title: re.Pattern[str]) -> list[int]:
        return [place for place, cell in enumerate(cells) if title.fullmatch(cell)]

    sources = titled(wording.SOURCE_TITLE)
    targets = titled(wording.TARGET_TITLE)
    has_both = len(sources) == len(targets) == 1
    if separator == " " and not (has_both and abs(sources[0] - targets[0]) == 1):
        return None  # it is a sentence
    if len(first_row) != len(cells):
        return None
    if has_both:
        move = sources + targets
    else:
        move = [place for place in titled(wording.MOVE_TITLE) if not first_row[place].isdecimal()]
        if len(move) != 1 or len(cells) < 3:
            return None
    if _is_a_move(cells, first_row, move):
        return None
    return _Header(line, separator, cells, move, disk=next(iter(titled(wording.DISK_TITLE)), None))


def _is_a_move(cells: list[str], next_row: list[str], move: list[int]) -> bool:
    """Tell whether `source,target` is no header, but a move between pegs of those names."""
    names_recur = any(cells[place] == next_row[other] for place in move for other in move)
    return names_recur and _has_digits(cells) == _has_digits(next_row)


def _has_digits(cells: list[str]) -> bool:
    return any(map(str.isdecimal, "".join(cells)))


def _rows(text: str, header: _Header) -> Iterator[NumberedText]:
    """Yield the rows under a header. One that does not fit is left as it is, to be judged like any line."""
    for number, line in islice(lines_of(text), header.line, None):
        if header.separator not in line:
            continue
        cells = _cells(line, header.separator) if _has_words(line) else []
        if len(cells) != len(header.cells):
            yield number, line
        elif cells != header.cells:
            yield number, _as_a_move(cells, header)


def _as_a_move(cells: list[str], header: _Header) -> str:
    pegs = [cells[place] for place in header.move]
    if not _has_words("".join(pegs)):
        return ""  # such a row shows the start
    move = "from {} to {}".format(*pegs) if len(pegs) == 2 else pegs[0]
    return move if header.disk is None else f"disk {cells[header.disk]}: {move}"
