"""Once the lines are settled, their columns and names become moves, which can be tried on the puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress, islice
from typing import NamedTuple

from game.lists.entries import Entries
from game.lists.family import Family
from game.lists.peg_names import Naming, guessed_namings, known_naming
from game.lists.tokens import TokenRow
from game.puzzle import Move, Puzzle

CLEAR_LEAD = 3  # so many legal moves are no accident
_MOVES_TRIED = 2000  # a reading that stays legal for so long is the right one

ListedMove = tuple[int, Move, int | None]
"""A move's line, the move, and any disk that the line names, numbered from the smallest as 1."""


class Spelled(NamedTuple):
    """This is a move in the list's own names."""

    source: str
    target: str
    disk: int | None


class Trial(NamedTuple):
    """A trial says how far some moves get. Of two trials, the greater is the better."""

    solves: bool
    legal: int

    def clearly_beats(self, other: "Trial") -> bool:
        """Tell whether these moves do so much better than others that it is no accident."""
        return not other.solves and (self.solves or self.legal >= other.legal + CLEAR_LEAD)


@dataclass(frozen=True)
class Reading:
    """A reading is a list's moves: what each entry says, if it is a move, and what its names mean."""

    entries: Entries
    spelled: Sequence[Spelled | None]
    naming: Naming
    disk_labels: range | None = range(1, 2)
    """What the disks are called, from the smallest on. None leaves the numbers out, as they are no disks."""

    def __len__(self) -> int:
        return len(self.spelled) - self.spelled.count(None)

    def __iter__(self) -> Iterator[ListedMove]:
        meaning_of = cache(self._meaning_of)
        for line, spelled in zip(self.lines, filter(None, self.spelled), strict=True):
            move, disk = meaning_of(spelled)
            yield line, move, disk

    def _meaning_of(self, spelled: Spelled) -> tuple[Move, int | None]:
        move = Move(self.naming.pegs[spelled.source], self.naming.pegs[spelled.target])
        if spelled.disk is None or self.disk_labels is None:
            return move, None
        return move, 1 + (spelled.disk - self.disk_labels.start) * self.disk_labels.step

    @property
    def lines(self) -> Iterator[int]:
        """The number of each move's line."""
        return compress(self.entries.lines, self.spelled)

    def trial(self, puzzle: Puzzle, skip: int = 0) -> Trial:
        """Play the moves, whatever disks they name. After the goal, they may begin again."""
        position = puzzle.start
        legal = 0
        for _, move, _ in islice(self, skip, skip + _MOVES_TRIED):
            if puzzle.is_solved_by(position) and not puzzle.rules.allows(position, move):
                position = puzzle.start
            if not puzzle.rules.allows(position, move):
                return Trial(solves=False, legal=legal)
            position = puzzle.rules.play(position, move)
            legal += 1
        return Trial(solves=legal == _MOVES_TRIED or puzzle.is_solved_by(position), legal=legal)


def read_rows(entries: Entries, groups: list[list[TokenRow]], family: Family, puzzle: Puzzle) -> Reading:
    """Read the rows of some shapes as moves."""
    by_text = {}
    for rows in groups:
        columns = family.columns_of(rows)
        assert columns
        for text, values in {row.text: row.values for row in rows}.items():
            disk = None if columns.disk is None else int(values[columns.disk])
            by_text[text] = Spelled(_name(values[columns.source]), _name(values[columns.target]), disk)
    return name_the_pegs(entries, by_text, puzzle)


def _name(value: str | float) -> str:
    return value if isinstance(value, str) else f"{value:g}"


def name_the_pegs(entries: Entries, by_text: dict[str, Spelled], puzzle: Puzzle) -> Reading:
    """Turn a list's own names into pegs. Names with no known order are taken in the way that plays best."""
    first_uses: dict[str, str] = {}
    for text, move in by_text.items():
        first_uses.setdefault(move.source, text)
        first_uses.setdefault(move.target, text)
    names = list(first_uses)
    known = known_naming(names, puzzle)
    namings = [known] if known else guessed_namings(names, puzzle)
    if not namings:
        raise entries.refusal(first_uses[names[-1]], "may hold a move, but there are more names than pegs")
    spelled = [by_text.get(text) for text in entries.texts]
    return max((Reading(entries, spelled, each) for each in namings), key=lambda each: each.trial(puzzle))
