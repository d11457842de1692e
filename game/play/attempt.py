"""One player's go at a puzzle: its moves, its clock and the help used."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from game.play.scoring import Aid, Tally
from game.puzzle import Move, Position, Puzzle
from game.puzzle.carrying import Built
from game.puzzle.position import Step
from game.solver.carries import cost_of


@dataclass(eq=False, slots=True)
class Played:
    """A step as it was played, and how things stood after it. Playing it again makes a new one."""

    step: Step
    position: Position
    moves: int
    built: Built
    carried: bool
    """Whether it or any step before it was a carry."""


@dataclass(eq=False)
class Attempt:
    """History is a list and a cursor: the steps after the cursor are those that Redo brings back."""

    puzzle: Puzzle
    owner: str = ""
    """The mode that it belongs to. Levels and custom puzzles, which share their attempts, leave it empty."""
    day: date | None = None
    """The day of the streak that a win counts for."""
    steps: list[Played] = field(default_factory=list)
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
        return self.moves_after(self.cursor)

    @property
    def carried(self) -> bool:
        return bool(self.cursor) and self.steps[self.cursor - 1].carried

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved_by(self.position)

    @property
    def started(self) -> bool:
        return bool(self.steps)

    @property
    def tally(self) -> Tally:
        return Tally(
            self.moves, self.seconds, len(self.hinted), self.undos, frozenset(self.aids), self.carried
        )

    def position_after(self, steps: int) -> Position:
        return self.steps[steps - 1].position if steps else self.puzzle.start

    def moves_after(self, steps: int) -> int:
        return self.steps[steps - 1].moves if steps else 0

    def built_after(self, steps: int) -> Built:
        return self.steps[steps - 1].built if steps else Built()

    def carries_after(self, steps: int) -> list[Step]:
        return self.built_after(steps).carries(self.puzzle, self.position_after(steps))

    def play(self, move: Move | Step) -> None:
        """Raises IllegalMoveError, and then changes nothing."""
        step, before, built, rules = (
            Step(*move),
            self.position,
            self.built_after(self.cursor),
            self.puzzle.rules,
        )
        position = built.carry(self.puzzle, before, step) if step.is_carry else rules.play(before, step.move)
        built, moves = built.after(before.lowest_of(step) or 0, position), self.moves + cost_of(rules, step)
        self.steps[self.cursor :] = [Played(step, position, moves, built, self.carried or step.is_carry)]
        self.cursor += 1


def shared_length(copy: Sequence[Played], steps: Sequence[Played]) -> int:
    """How much of an earlier copy of a history still stands, in time that depends only on what changed."""
    length = min(len(copy), len(steps))
    while length and copy[length - 1] is not steps[length - 1]:
        length -= 1
    return length
