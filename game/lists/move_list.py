"""A list of moves is read here, step by step. `docs/command-line.md` names the code of each step."""

from collections.abc import Iterator, Sequence
from itertools import compress, groupby

from game.lists.disks import settle_disks
from game.lists.doubts import choose_columns, no_move_error, refuse_doubts, shapes_of_moves
from game.lists.entries import Entries, find_entries, whole_lines
from game.lists.family import find_family
from game.lists.line_format import LineFormat, read_by_format
from game.lists.moves import ListedMove, Reading, columns_for, read_columns
from game.lists.outsiders import Role, assign_roles
from game.lists.peg_names import Naming
from game.lists.table import Table
from game.lists.text import count_lines, decode, read_bytes, shown_line
from game.puzzle import Puzzle
from game.puzzle.position import PEGS

__all__ = ["ListedMove", "MoveList", "read_move_list"]

_MOST_LINES_NAMED = 10


class MoveList:
    r"""A move list holds the moves in a program's output. It raises NotationError wherever they are in doubt.

    >>> moves = MoveList(b"Two disks\n1. 0 -> 1\n2. 0 -> 2\n", Puzzle.parse("2"))
    >>> [str(move) for _, move, _ in moves], moves.first_peg, moves.passed_over
    (['A -> B', 'A -> C'], 0, 1)
    """

    def __init__(
        self, data: bytes, puzzle: Puzzle, peg_names: Sequence[str] = (), line_format: str | None = None
    ) -> None:
        self._text = decode(data)
        self._given_names = peg_names
        if line_format is None:
            reading, notes = _read_unaided(self._text, puzzle, peg_names)
        else:
            reading, notes = _read_with_format(self._text, puzzle, peg_names, LineFormat(line_format))
        self._reading = reading
        self.notes = [note for note in (reading.naming.note, *notes) if note]
        """How the list was understood, where that may be a surprise."""
        self.first_peg = reading.naming.first_peg
        """The number of peg A, if the pegs are numbered."""
        is_move = [reading.meanings[index] is not None for index in reading.entries.order]
        self._length = sum(is_move)
        lines_with_moves = sum(1 for _ in groupby(compress(reading.entries.lines, is_move)))
        self.passed_over = count_lines(self._text) - lines_with_moves
        """How many lines hold no move."""

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[ListedMove]:
        return self._reading.moves()

    def text_of(self, line_number: int) -> str:
        """Return a line of the list, counting from 1, made short and safe to show."""
        return shown_line(self._text, line_number)

    def name_of(self, peg: str) -> str:
        """Return what the list calls a peg, or its letter if the list never names it."""
        given = dict(zip(PEGS, self._given_names, strict=False))
        if peg in given:
            return given[peg]
        return self._reading.naming.name_of(peg)


def read_move_list(
    file: str, puzzle: Puzzle, peg_names: Sequence[str] = (), line_format: str | None = None
) -> MoveList:
    """Read the moves in a file, or in standard input if its name is `-`."""
    return MoveList(read_bytes(file), puzzle, peg_names, line_format)


def _read_unaided(text: str, puzzle: Puzzle, peg_names: Sequence[str]) -> tuple[Reading, list[str]]:
    """Find the moves by the shape of the lines, and return them with notes on how they were read."""
    entries = find_entries(text)
    family = find_family(entries, puzzle, peg_names)
    if family is None:
        return _without_moves(text, entries, puzzle), []
    table = Table(entries, family)
    roles = assign_roles(table, puzzle)

    # From here on it is settled which lines are moves, and so they may be played.
    shapes = shapes_of_moves(roles)
    columns = choose_columns(table, shapes, puzzle)
    reading = read_columns(table, shapes, columns, puzzle)
    refuse_doubts(table, roles, columns, reading, puzzle)

    naming_a_disk = set()
    for shape in shapes:
        if columns_for(table, shape, columns).disk_is_certain:
            naming_a_disk.update(table.indexes[shape])
    reading, disk_note = settle_disks(reading, naming_a_disk, puzzle)
    passed_over = [table.first_of(shape) for shape, role in roles.items() if role is Role.PASSED_OVER]
    return reading, [disk_note, *_passed_over_notes(entries, passed_over)]


def _without_moves(text: str, entries: Entries, puzzle: Puzzle) -> Reading:
    """Accept an empty list for a puzzle that needs no move, and refuse any other."""
    if text.strip() or not puzzle.is_solved_by(puzzle.start):
        raise no_move_error()
    return Reading(entries, meanings=[], naming=Naming({}))


def _read_with_format(
    text: str, puzzle: Puzzle, peg_names: Sequence[str], line_format: LineFormat
) -> tuple[Reading, list[str]]:
    entries = whole_lines(text)
    reading, passed_over = read_by_format(entries, line_format, puzzle, peg_names)
    every_text = range(len(reading.meanings))
    reading, disk_note = settle_disks(reading, every_text, puzzle)
    return reading, [disk_note, *_passed_over_notes(entries, passed_over)]


def _passed_over_notes(entries: Entries, indexes: list[int]) -> list[str]:
    named = indexes[:_MOST_LINES_NAMED]
    notes = [f"{entries.cite(index)} was not taken for a move, nor was any like it." for index in named]
    if len(indexes) > len(named):
        notes.append("More lines that could be moves were passed over.")
    return notes
