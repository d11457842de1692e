"""One player's go at a puzzle: its moves, its clock and the help used."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from game.play.scoring import Aid, Tally
from game.puzzle import Move, Position, Puzzle


@dataclass(eq=False, slots=True)
class Step:
    """A move as it was played. Playing the same move again makes a new step."""

    move: Move
    position: Position
    moves: int
    """The count, with this step."""


@dataclass(eq=False)
class Attempt:
    """History is a list and a cursor: the steps after the cursor are those that Redo brings back."""

    puzzle: Puzzle
    owner: str = ""
    """The mode that it belongs to. Levels and custom puzzles, which share their attempts, leave it empty."""
    day: date | None = None
    """The day of the streak that a win counts for."""
    steps: list[Step] = field(default_factory=list)
    cursor: int = 0
    seconds: float = 0
    undos: int = 0
    hinted: set[Position] = field(default_factory=set)
    aids: set[Aid] = field(default_factory=set)
    replaced: Attempt | None = None
    """The attempt that Restart set aside, until the next move."""

    @property
    def position(self) -> Position:
        return self.position_after(self.cursor)

    @property
    def moves(self) -> int:
        return self.steps[self.cursor - 1].moves if self.cursor else 0

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved_by(self.position)

    @property
    def started(self) -> bool:
        return bool(self.steps)

    @property
    def untouched(self) -> bool:
        return not (self.started or self.hinted or self.aids)

    @property
    def tally(self) -> Tally:
        return Tally(self.moves, self.seconds, len(self.hinted), self.undos, frozenset(self.aids))

    def position_after(self, steps: int) -> Position:
        return self.steps[steps - 1].position if steps else self.puzzle.start

    def play(self, move: Move) -> None:
        """Raises IllegalMoveError, and then changes nothing."""
        position = self.puzzle.rules.play(self.position, move)
        self.steps[self.cursor :] = [Step(move, position, self.moves + 1)]
        self.cursor += 1


def shared_length(copy: Sequence[Step], steps: Sequence[Step]) -> int:
    """How much of an earlier copy of a history still stands, in time that depends only on what changed."""
    length = min(len(copy), len(steps))
    while length and copy[length - 1] is not steps[length - 1]:
        length -= 1
    return length
