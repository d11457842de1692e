"""One player's go at a puzzle: its moves, its clock, the help used, and its identity across devices."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from game.play.scoring import Aid, Tally
from game.puzzle import Move, Position, Puzzle
from game.puzzle.carrying import Built
from game.puzzle.position import Step
from game.solver.carries import cost_of


def new_id() -> str:
    """Return a name that nothing else will ever have."""
    return os.urandom(6).hex()


@dataclass(eq=False)
class Lineage:
    """One game's identity and version. An attempt shares it with the restart that takes its place."""

    game: str = field(default_factory=new_id)
    version: dict[str, int] = field(default_factory=dict)
    """A version vector: for each writer that has played in the game, how many changes it has made."""
    saved_as: object = None
    """How far the game had come when that version was made."""
    writer: str = field(default_factory=new_id)
    """New each time that the game is opened. One window may open two copies that have parted,
    and under one name, a move in either would claim to have gone on from the other."""

    def reach(self, stage: object) -> None:
        """Make a new version, unless the game has come no further than it had."""
        if stage != self.saved_as:
            self.version[self.writer] = self.version.get(self.writer, 0) + 1
            self.saved_as = stage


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
    """One player's go at a puzzle.

    Its history is a list and a cursor: the steps after the cursor are those that Redo brings back.
    """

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
    """The positions at which a hint was given. A second hint at one of them is free."""
    aids: set[Aid] = field(default_factory=set)
    replaced: Attempt | None = None
    """The attempt that Restart set aside, until the next move."""
    won_on: date | None = None
    """The day on which it was won, which saving sets. Older saves did not keep it."""
    lineage: Lineage = field(default_factory=Lineage)
    is_practice: bool = False
    """Whether a win is left out of the statistics, as a lesson's is."""

    @property
    def position(self) -> Position:
        """Where the disks stand now."""
        return self.position_after(self.cursor)

    @property
    def moves(self) -> int:
        """The moves made so far. A carry counts as all the moves that it stands for."""
        return self.moves_after(self.cursor)

    @property
    def carried(self) -> bool:
        """Whether any step up to the cursor was a carry."""
        if self.cursor == 0:
            return False
        return self.steps[self.cursor - 1].carried

    @property
    def solved(self) -> bool:
        """Whether the disks stand as the goal has them."""
        return self.puzzle.is_solved_by(self.position)

    @property
    def started(self) -> bool:
        """Whether any step has been played, even one that was then undone."""
        return bool(self.steps)

    @property
    def tally(self) -> Tally:
        """What the attempt would be scored on, if it ended now."""
        return Tally(
            moves=self.moves,
            seconds=self.seconds,
            hints=len(self.hinted),
            undos=self.undos,
            aids=frozenset(self.aids),
            carried=self.carried,
        )

    def note_aid(self, aid: Aid) -> None:
        """Count an aid, also against an attempt that Undo could still bring back."""
        for attempt in self._at_stake():
            attempt.aids.add(aid)

    def note_hint(self, position: Position) -> None:
        """Count a hint likewise. Each position counts once, however often it is asked about."""
        for attempt in self._at_stake():
            attempt.hinted.add(position)

    def _at_stake(self) -> list[Attempt]:
        if self.solved:
            return []
        if self.replaced:
            return [self, self.replaced]
        return [self]

    def position_after(self, steps: int) -> Position:
        """Return where the disks stood after a number of steps."""
        if steps == 0:
            return self.puzzle.start
        return self.steps[steps - 1].position

    def moves_after(self, steps: int) -> int:
        """Return how many moves had been made after a number of steps."""
        if steps == 0:
            return 0
        return self.steps[steps - 1].moves

    def built_after(self, steps: int) -> Built:
        """Return which towers had been built after a number of steps."""
        if steps == 0:
            return Built()
        return self.steps[steps - 1].built

    def carries_after(self, steps: int) -> list[Step]:
        """Return the carries that were allowed after a number of steps."""
        return self.built_after(steps).carries(self.puzzle, self.position_after(steps))

    def play(self, move: Move | Step) -> None:
        """Play a step at the cursor, in place of any that Redo could have brought back.

        An illegal step raises IllegalMoveError, and changes nothing.
        """
        step = Step(*move)
        before = self.position
        built = self.built_after(self.cursor)
        after = self._apply(step, before, built)
        lowest_disk = before.lowest_of(step)
        assert lowest_disk is not None, "a legal step moves a disk"
        played = Played(
            step=step,
            position=after,
            moves=self.moves + cost_of(self.puzzle.rules, step),
            built=built.after(lowest_disk, after),
            carried=self.carried or step.is_carry,
        )
        del self.steps[self.cursor :]
        self.steps.append(played)
        self.cursor += 1

    def _apply(self, step: Step, position: Position, built: Built) -> Position:
        """Return the position that a step leads to, or raise IllegalMoveError."""
        if step.is_carry:
            return built.carry(self.puzzle, position, step)
        return self.puzzle.rules.play(position, step.move)


def shared_length(copy: Sequence[Played], steps: Sequence[Played]) -> int:
    """Return how many steps of an earlier copy of a history still stand.

    It searches from the end, so its time depends only on how much has changed.
    """
    length = min(len(copy), len(steps))
    while length > 0 and copy[length - 1] is not steps[length - 1]:
        length -= 1
    return length
