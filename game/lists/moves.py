"""Once the lines are settled, their columns and names become moves, which can be tried on the puzzle."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from game.lists import wording
from game.lists.columns import Columns
from game.lists.entries import Entries
from game.lists.peg_names import Naming, guessed_namings, known_naming
from game.lists.table import Table
from game.lists.tokens import wording_around
from game.puzzle import Move, Puzzle

_MOVES_TRIED = 2000  # a reading that stays legal for so long is the right one
_FEWEST_OWN_NAMES = 3

ListedMove = tuple[int, Move, int | None]
"""A move's line, the move, and any disk that the line names, numbered from the smallest as 1."""


class Spelled(NamedTuple):
    """This is a move in the list's own names."""

    source: str
    target: str
    disk: int | None


class Meaning(NamedTuple):
    """This is the move in an entry, with any disk that it names."""

    move: Move
    disk: int | None


class Trial(NamedTuple):
    """A trial says how far some moves get. Of two trials, the greater is the better."""

    solves: bool
    legal: int


class Reading(NamedTuple):
    """A reading gives a meaning to each different text of a list, or None where it is no move."""

    entries: Entries
    meanings: Sequence[Meaning | None]
    naming: Naming

    def moves(self) -> Iterator[ListedMove]:
        """Yield the moves in order."""
        meanings = self.meanings
        for line, index in zip(self.entries.lines, self.entries.order, strict=True):
            meaning = meanings[index]
            if meaning:
                yield line, meaning.move, meaning.disk

    def trial(self, puzzle: Puzzle, skip: int = 0) -> Trial:
        """Play the moves, whatever disks they name. After the goal, they may begin again."""
        position = puzzle.start
        legal = 0
        for _, move, _ in islice(self.moves(), skip, None):
            allowed = puzzle.rules.allows(position, move)
            if not allowed and puzzle.is_solved_by(position):
                position = puzzle.start
                allowed = puzzle.rules.allows(position, move)
            if not allowed:
                return Trial(solves=False, legal=legal)
            position = puzzle.rules.play(position, move)
            legal += 1
            if legal == _MOVES_TRIED:
                return Trial(solves=True, legal=legal)
        return Trial(solves=puzzle.is_solved_by(position), legal=legal)

    def is_illegal(self, puzzle: Puzzle) -> bool:
        """Tell whether a trial stops at a move that is not allowed."""
        trial = self.trial(puzzle)
        return not trial.solves and trial.legal < sum(1 for _ in self.moves())


def read_columns(table: Table, shapes: Sequence[str], columns: Columns, puzzle: Puzzle) -> Reading:
    """Read the lines of some shapes as moves, given the columns of the family."""
    spelled: list[Spelled | None] = [None] * len(table.rows)
    for shape in shapes:
        source, target, disk_column, _ = columns_for(table, shape, columns)
        for index in table.indexes[shape]:
            values = table.rows[index].values
            disk = None
            if disk_column is not None:
                disk = int(values[disk_column])
            spelled[index] = Spelled(values[source], values[target], disk)
    return name_the_pegs(table.entries, spelled, puzzle)


def columns_for(table: Table, shape: str, family_columns: Columns) -> Columns:
    """Return a shape's columns, which are the family's wherever it is built like the family."""
    family_shape = table.family.shape
    if family_shape in shape:
        lead = shape[: shape.rfind(family_shape)]
        return family_columns.shifted(by=len(wording_around(lead)) - 1)
    own, *others = table.choices(shape)
    same_width = len(wording_around(shape)) == len(wording_around(family_shape))
    if others and same_width and table.family.numbered and not wording.ARROW.search(shape):
        return family_columns
    return own


def name_the_pegs(entries: Entries, spelled: Sequence[Spelled | None], puzzle: Puzzle) -> Reading:
    """Turn a list's own names into pegs. Raise NotationError if they cannot be told apart."""
    first_uses: dict[str, int] = {}
    for index, move in enumerate(spelled):
        if move:
            first_uses.setdefault(move.source, index)
            first_uses.setdefault(move.target, index)
    naming = known_naming(list(first_uses), puzzle)
    if naming:
        _check_names(entries, first_uses, naming, puzzle)
        return _with_naming(entries, spelled, naming)

    last_move = next(filter(None, (spelled[index] for index in reversed(entries.order))))
    namings = []
    if len(first_uses) <= len(puzzle.rules.pegs):
        namings = guessed_namings(list(first_uses), last_move.target, puzzle)
    readings = [_with_naming(entries, spelled, each) for each in namings]
    # Too few names do not show which peg is which. They will do for a list that is illegal anyway.
    has_too_few_names = len(first_uses) < _FEWEST_OWN_NAMES
    if not readings or (has_too_few_names and not all(each.is_illegal(puzzle) for each in readings)):
        raise entries.refusal(max(first_uses.values()), "has a name that cannot be matched with a peg")
    return max(readings, key=lambda reading: reading.trial(puzzle))


def _check_names(entries: Entries, first_uses: Mapping[str, int], naming: Naming, puzzle: Puzzle) -> None:
    """Refuse a name that is no peg. One peg too many is left to be judged, but A, B and D are other names."""
    has_other_names = len(first_uses) == len(puzzle.rules.pegs)
    for name, index in first_uses.items():
        if name not in naming.pegs or (has_other_names and naming.pegs[name] not in puzzle.rules.pegs):
            raise entries.refusal(index)


def _with_naming(entries: Entries, spelled: Sequence[Spelled | None], naming: Naming) -> Reading:
    meanings: list[Meaning | None] = [None] * len(spelled)
    for index, each in enumerate(spelled):
        if each:
            move = Move(naming.pegs[each.source], naming.pegs[each.target])
            meanings[index] = Meaning(move, each.disk)
    return Reading(entries, meanings, naming)
