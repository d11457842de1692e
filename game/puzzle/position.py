"""Positions and moves: small immutable values that know nothing of rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from game.text import quoted, tr

Peg = str
PEGS = "ABCDE"


class NotationError(ValueError):
    """Text that does not spell a position, a move, a list of moves or a puzzle."""


class Move(NamedTuple):
    """Take the top disk of one peg to another.

    >>> print(Move.parse("a -> c"))
    A -> C
    """

    source: Peg
    target: Peg

    def __str__(self) -> str:
        return f"{self.source} -> {self.target}"

    @classmethod
    def parse(cls, text: str) -> Move:
        pegs = [part.strip().upper() for part in text.split("->")]
        if len(pegs) != 2 or not set(pegs) <= set(PEGS):
            raise NotationError(tr("{text} is not a move: write one as A -> C.", text=quoted(text)))
        return cls(*pegs)


class Step(NamedTuple):
    """A move, or a carry: the smallest `disks` disks, moved as one tower.

    >>> print(Step.parse("A -> C"), Step.parse("A -> C x5"), sep=", ")
    A -> C, A -> C x5
    """

    source: Peg
    target: Peg
    disks: int = 1

    def __str__(self) -> str:
        return f"{self.move} x{self.disks}" if self.is_carry else str(self.move)

    @classmethod
    def parse(cls, text: str) -> Step:
        move, _, disks = text.partition(" x")
        return cls(*Move.parse(move), int(disks or 1))

    @property
    def move(self) -> Move:
        return Move(self.source, self.target)

    @property
    def is_carry(self) -> bool:
        return self.disks != 1


@dataclass(frozen=True, slots=True)
class Position:
    """One peg letter a disk, largest disk first. The order on a peg follows from the sizes.

    >>> position = Position("ABB")
    >>> position.peg_of(3), position.top("B"), position.stack("B")
    ('A', 1, (2, 1))
    """

    letters: str
    state: str = field(default="", repr=False)
    """Whatever else a rule set remembers. Only that rule set reads it."""

    def __post_init__(self) -> None:
        if not self.letters or self.letters.strip(PEGS):
            raise NotationError(
                tr("{text} is not a position: give one letter, A to E, a disk.", text=quoted(self.letters))
            )

    def __str__(self) -> str:
        return f"{self.letters}/{self.state}" if self.state else self.letters

    @classmethod
    def tower(cls, disks: int, peg: Peg) -> Position:
        return cls(peg * disks)

    @property
    def disks(self) -> int:
        return len(self.letters)

    @property
    def tower_peg(self) -> Peg | None:
        """The peg that holds every disk, if one does."""
        peg = self.letters[0]
        return None if self.letters.strip(peg) else peg

    @property
    def small_tower(self) -> int:
        """How many of the smallest disks stand together."""
        return self.disks - len(self.letters.rstrip(self.letters[-1]))

    def peg_of(self, disk: int) -> Peg:
        return self.letters[-disk]

    def top(self, peg: Peg) -> int | None:
        """The smallest disk on a peg, or None if it is empty."""
        index = self.letters.rfind(peg)
        return None if index < 0 else len(self.letters) - index

    def stack(self, peg: Peg) -> tuple[int, ...]:
        """The disks on a peg, from the bottom up."""
        disks = self.disks
        return tuple(disks - index for index, letter in enumerate(self.letters) if letter == peg)

    def with_disk(self, disk: int, peg: Peg) -> Position:
        """This position with one disk put elsewhere. `Rules.play` is the way to make a move."""
        if not 1 <= disk <= self.disks or len(peg) != 1:
            raise ValueError(
                f"Cannot put disk {disk} on {peg!r}: give one peg, and a disk from 1 to {self.disks}."
            )
        index = len(self.letters) - disk
        return Position(self.letters[:index] + peg + self.letters[index + 1 :], self.state)

    def lowest_of(self, step: Step) -> int | None:
        """The largest disk that a step would take."""
        return step.disks if step.is_carry else self.top(step.source)

    def after(self, step: Step) -> Position:
        """Where a step would leave the disks, whatever the rules say."""
        if step.is_carry:
            return Position(self.letters[: -step.disks] + step.target * step.disks)
        return self.with_disk(self.top(step.source) or 0, step.target)

    def in_place(self, goal: Position) -> set[int]:
        """The disks that stand where the goal has them, on the very disks that it has under them.

        >>> Position("BAB").in_place(Position("AAB")), Position("BAB").in_place(Position("BAC"))
        (set(), {2, 3})
        """
        placed: set[int] = set()
        for peg in set(goal.letters):
            pairs = zip(self.stack(peg), goal.stack(peg), strict=False)
            placed.update(disk for disk, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return placed

    def differences(self, other: Position) -> list[int]:
        """The disks that stand elsewhere in the other position, largest first."""
        pairs = enumerate(zip(self.letters, other.letters, strict=True))
        return [self.disks - index for index, (here, there) in pairs if here != there]
