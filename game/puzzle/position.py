"""Positions and moves: small immutable values that know nothing of rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from game.text import quoted, tr

Peg = str
PEGS = "ABCDE"


class NotationError(ValueError):
    """Some text does not spell a position, a move, a list of moves or a puzzle."""


class Move(NamedTuple):
    """A move takes the top disk of one peg to another.

    >>> print(Move.parse("a -> c"))
    A -> C
    """

    source: Peg
    target: Peg

    def __str__(self) -> str:
        return f"{self.source} -> {self.target}"

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read a move such as `A -> C`. Raise NotationError if the text is not one."""
        pegs = [part.strip().upper() for part in text.split("->")]
        if len(pegs) != 2 or not set(pegs).issubset(PEGS):
            raise NotationError(tr("{text} is not a move: write one as A -> C.", text=quoted(text)))
        source, target = pegs
        return cls(source, target)


class Step(NamedTuple):
    """A step is a move, or a carry: the smallest `disks` disks, moved as one tower.

    >>> print(Step.parse("A -> C"), Step.parse("A -> C x5"), sep=", ")
    A -> C, A -> C x5
    """

    source: Peg
    target: Peg
    disks: int = 1

    def __str__(self) -> str:
        if self.is_carry:
            return f"{self.move} x{self.disks}"
        return str(self.move)

    @classmethod
    def parse(cls, text: str) -> Step:
        """Read a step as `str` writes it. Raise ValueError if the text is not one."""
        move_text, _, disks_text = text.partition(" x")
        source, target = Move.parse(move_text)
        if not disks_text:
            return cls(source, target)
        return cls(source, target, int(disks_text))

    @property
    def move(self) -> Move:
        """The two pegs, without the number of disks."""
        return Move(self.source, self.target)

    @property
    def is_carry(self) -> bool:
        """Whether it takes a tower, and not a single disk."""
        return self.disks != 1


@dataclass(frozen=True, slots=True)
class Position:
    """A position says where each disk is: one peg letter a disk, largest disk first.

    The order on a peg follows from the sizes.

    >>> position = Position("ABB")
    >>> position.peg_of(3), position.top("B"), position.stack("B")
    ('A', 1, (2, 1))
    """

    letters: str
    state: str = field(default="", repr=False)
    """Whatever else the rules' pieces remember. Only they read it."""

    def __post_init__(self) -> None:
        if not self.letters or not self.uses_only(PEGS):
            raise NotationError(
                tr("{text} is not a position: give one letter, A to E, a disk.", text=quoted(self.letters))
            )

    def __str__(self) -> str:
        if self.state:
            return f"{self.letters}/{self.state}"
        return self.letters

    @classmethod
    def tower(cls, disks: int, peg: Peg) -> Position:
        """Return the position with all of this many disks on one peg."""
        return cls(peg * disks)

    @property
    def disks(self) -> int:
        """How many disks there are, which is also the number of the largest."""
        return len(self.letters)

    @property
    def tower_peg(self) -> Peg | None:
        """The peg that holds every disk, if one does."""
        peg_of_largest = self.letters[0]
        if self.uses_only(peg_of_largest):
            return peg_of_largest
        return None

    @property
    def small_tower(self) -> int:
        """How many of the smallest disks stand together."""
        larger_disks = self.letters.rstrip(self.peg_of(1))
        return len(self.letters) - len(larger_disks)

    def uses_only(self, pegs: str) -> bool:
        """Return whether every disk is on one of these pegs."""
        # Stripping leaves something only if it meets another letter.
        return not self.letters.strip(pegs)

    def peg_of(self, disk: int) -> Peg:
        """Return the peg that a disk is on. Disk 1 is the smallest."""
        return self.letters[-disk]

    def top(self, peg: Peg) -> int | None:
        """Return the smallest disk on a peg, or None if the peg is empty."""
        index = self.letters.rfind(peg)
        if index < 0:
            return None
        return len(self.letters) - index

    def stack(self, peg: Peg) -> tuple[int, ...]:
        """Return the disks on a peg, from the bottom up."""
        largest = self.disks
        return tuple(largest - index for index, letter in enumerate(self.letters) if letter == peg)

    def with_disk(self, disk: int, peg: Peg) -> Position:
        """Return this position with one disk put elsewhere. `Rules.play` is the way to make a move."""
        if not 1 <= disk <= self.disks or len(peg) != 1:
            raise ValueError(
                f"Cannot put disk {disk} on {peg!r}: give one peg, and a disk from 1 to {self.disks}."
            )
        index = self.disks - disk
        larger = self.letters[:index]
        smaller = self.letters[index + 1 :]
        return Position(larger + peg + smaller, self.state)

    def lowest_of(self, step: Step) -> int | None:
        """Return the largest disk that a step would take, or None for a move from an empty peg."""
        if step.is_carry:
            return step.disks
        return self.top(step.source)

    def after(self, step: Step) -> Position:
        """Return where a step would leave the disks, whatever the rules say.

        Raise ValueError for a move from an empty peg.
        """
        if step.is_carry:
            left_behind = self.letters[: -step.disks]
            return Position(left_behind + step.target * step.disks)
        disk = self.top(step.source)
        if disk is None:
            raise ValueError(f"Cannot play {step} in {self}: peg {step.source} is empty.")
        return self.with_disk(disk, step.target)

    def in_place(self, goal: Position) -> set[int]:
        """Return the disks that stand where the goal has them, on the very disks that it has under them.

        >>> Position("BAB").in_place(Position("AAB")), Position("BAB").in_place(Position("BAC"))
        (set(), {2, 3})
        """
        placed: set[int] = set()
        for peg in set(goal.letters):
            for disk, wanted in zip(self.stack(peg), goal.stack(peg), strict=False):
                if disk != wanted:
                    break
                placed.add(disk)
        return placed

    def differences(self, other: Position) -> list[int]:
        """Return the disks that stand elsewhere in the other position, largest first."""
        largest_first = range(self.disks, 0, -1)
        places = zip(largest_first, self.letters, other.letters, strict=True)
        return [disk for disk, here, there in places if here != there]


def letters_after(letters: str, move: Move) -> str:
    """Return a position's letters once the top disk of a peg has gone to another, whatever the rules say."""
    source, target = move
    larger, _, smaller = letters.rpartition(source)
    return larger + target + smaller
