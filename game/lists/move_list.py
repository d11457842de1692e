"""A list of moves is read here, step by step. Ambiguous input is refused, never called a wrong solution."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from game.lists import tidy, wording
from game.lists.advice import advice, best_format
from game.lists.arrays import last_array_of_moves
from game.lists.disks import settle_disks
from game.lists.doubts import NO_MOVE, refuse_doubts
from game.lists.entries import Entries, WordingError, lines_of, lines_that_may_be_moves
from game.lists.family import find_family
from game.lists.grading import grade_each
from game.lists.line_format import read_by_format
from game.lists.moves import CLEAR_LEAD, ListedMove, Reading, read_rows
from game.lists.outsiders import sort_lines
from game.lists.peg_names import Naming
from game.lists.tables import rows_of_a_table
from game.lists.text import count_lines, decode, read_bytes, shown_line
from game.puzzle import NotationError, Puzzle
from game.puzzle.position import PEGS
from game.solver import solver_for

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
        self._text = tidy.without_colours(decode(data))
        self._given_names = peg_names
        if line_format is None:
            reading, notes = _read_unaided(self._text, puzzle, peg_names)
        else:
            reading, notes = _read_with_format(self._text, puzzle, peg_names, line_format)
        if reading.naming.is_guessed:
            _refuse_unless_illegal(reading, puzzle)
        self._reading = reading
        self.notes = [note for note in (reading.naming.note, *notes) if note]
        """How the list was understood, where that may be a surprise."""
        self.first_peg = reading.naming.first_peg
        """The number of peg A, if the pegs are numbered."""
        self.passed_over = count_lines(self._text) - sum(1 for _ in groupby(reading.lines))
        """How many lines hold no move."""

    def __len__(self) -> int:
        return len(self._reading)

    def __iter__(self) -> Iterator[ListedMove]:
        return iter(self._reading)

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
    """Return the moves, with notes on how they were read. What the text states outranks any guess."""
    if not text.strip() and puzzle.is_solved_by(puzzle.start):
        return Reading(Entries(text, []), spelled=[], naming=Naming({})), []
    tidied = tidy.with_large_numbers_alike(text)
    try:
        items = last_array_of_moves(tidied, peg_names)
        if items:
            reading, notes = _read_by_shape(Entries(text, items), puzzle, peg_names, is_stated=True)
            first_line, _ = items[0]
            is_all = text.lstrip().startswith("[") and text.count("]") <= len(items) + 1
            note = "" if is_all else f"The list is the last whole array of moves, from line {first_line:,}."
            return reading, [note, *notes]
        rows = rows_of_a_table(tidied)
        if rows:
            return _read_by_shape(Entries(text, rows), puzzle, peg_names, is_stated=True)
        reading, notes = _read_by_shape(Entries(text, lines_that_may_be_moves(tidied)), puzzle, peg_names)
        _refuse_a_header_that_was_not_read(tidied, reading)
        _refuse_if_a_format_plays_better(tidied, reading, puzzle, peg_names)
    except WordingError as error:
        raise NotationError(f"{error} {advice(tidied, puzzle, peg_names)}") from error
    return reading, notes


def _read_by_shape(
    entries: Entries, puzzle: Puzzle, peg_names: Sequence[str], *, is_stated: bool = False
) -> tuple[Reading, list[str]]:
    """Read some entries. `is_stated` says that an array or a header has already shown them to be moves."""
    family = find_family(entries.texts, peg_names)
    if family is None:
        raise WordingError(NO_MOVE)
    lines = sort_lines(entries, family, puzzle)
    reading = read_rows(entries, lines.moves, family, puzzle)
    refuse_doubts(reading, family, lines, puzzle, enough=1 if is_stated else CLEAR_LEAD)
    reading, disk_note = settle_disks(
        reading, puzzle, are_certain=is_stated or family.choices[0].disk_is_certain
    )
    return reading, [disk_note, *_passed_over_notes(entries, [rows[0].text for rows in lines.passed_over])]


def _refuse_a_header_that_was_not_read(text: str, reading: Reading) -> None:
    for number, line in islice(lines_of(text), next(reading.lines) - 1):
        if wording.TARGET_BEFORE_SOURCE.search(line):
            raise NotationError(
                f"Line {number:,} is a header whose columns cannot be matched: save it as CSV."
            )


def _refuse_if_a_format_plays_better(
    text: str, reading: Reading, puzzle: Puzzle, peg_names: Sequence[str]
) -> None:
    trial = reading.trial(puzzle)
    if trial.solves:
        return
    rival = best_format(text, puzzle, peg_names)
    if rival and rival.trial.clearly_beats(trial):
        raise WordingError("The list can be read in more ways than one.")


def _read_with_format(
    text: str, puzzle: Puzzle, peg_names: Sequence[str], line_format: str
) -> tuple[Reading, list[str]]:
    entries = Entries(text, lines_of(tidy.with_large_numbers_alike(text)))
    reading, passed_over = read_by_format(entries, line_format, puzzle, peg_names)
    reading, disk_note = settle_disks(reading, puzzle, are_certain=True)
    return reading, [disk_note, *_passed_over_notes(entries, passed_over)]


def _refuse_unless_illegal(reading: Reading, puzzle: Puzzle) -> None:
    """A list can be illegal whatever its names mean, but it cannot be solved without a known goal."""
    grade = grade_each(puzzle, solver_for(puzzle), reading)[-1]
    if grade.fault:
        return
    naming = reading.naming
    start, end = puzzle.start.tower_peg, grade.end.tower_peg
    outcome = "They do not bring a tower from one peg to another."
    if start and end:
        outcome = f"The tower went from {naming.name_of(start)} to {naming.name_of(end)}."
    raise NotationError(
        f"The moves are legal, but the names of the pegs do not say which is the goal. {outcome} "
        f"If this is their order, from A onward, add {naming.as_option(puzzle)}"
    )


def _passed_over_notes(entries: Entries, texts: list[str]) -> list[str]:
    named = texts[:_MOST_LINES_NAMED]
    notes = [f"{entries.cite(text)} was not taken for a move, nor was any like it." for text in named]
    if len(texts) > len(named):
        notes.append("More lines that could be moves were passed over.")
    return notes
