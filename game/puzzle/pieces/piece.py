"""A piece is one rule that is added to a base of pegs and moves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from game.puzzle.position import Move, NotationError, Peg, Position
from game.text import mark_for_translation, tr


class Words(NamedTuple):
    """What hints and nudges say of a piece, in English. The defaults are true of any piece.

    A hint's sentence is about `{disk}` going to `{peg}`, and may name the peg `{aim}` and the disk `{other}`.
    """

    detour: str = mark_for_translation("Disk {disk} stops on {peg}, since it may not go straight to {aim}.")
    """The piece keeps the disk from going straight to `aim`."""
    favour: str = mark_for_translation("Disk {disk} goes to {peg}, or disk {other} could not go to {aim}.")
    """Without this move, the piece would keep `other` from going to `aim`."""
    stop: str = ""
    """For a piece that changes a disk as it moves: it could go straight to `aim`, but that is longer."""
    lap: str = ""
    """For such a piece: the disk goes round, and comes back changed."""
    question: str = mark_for_translation("Which moves does this puzzle's own rule forbid?")
    """What a nudge asks."""
    no_way: str = mark_for_translation("The goal cannot be reached: these rules allow no way there.")


class Piece(ABC):
    """A rule that forbids some moves. Make it a frozen dataclass, since rules are compared and hashed.

    Only `token`, `forbids` and `refusal` have to be written. The solvers ask the piece about every move, so
    their answers are exact.
    """

    words = Words()

    # Its place in a puzzle's code

    @property
    @abstractmethod
    def token(self) -> str:
        """What a puzzle code calls it."""

    @classmethod
    def parse(cls, word: str) -> Piece | None:
        """Read a word of a code, which is in small letters. None means that it is no piece of this kind."""
        return None

    def check_fit(self, pegs: str, others: Sequence[Piece]) -> None:  # noqa: B027 (most fit anywhere)
        """Raise NotationError if it makes no sense on these pegs, or beside these other pieces."""

    def check_start(self, pegs: str, start: Position) -> None:  # noqa: B027
        """Raise NotationError if a puzzle cannot begin so."""

    def check_goal(self, goal: Position) -> None:  # noqa: B027
        """Raise NotationError if a puzzle cannot end so."""

    # The rule

    @abstractmethod
    def forbids(self, position: Position, move: Move) -> bool:
        """Return whether it forbids the top disk of a peg to go to another. The source is never empty."""

    @abstractmethod
    def refusal(self, position: Position, move: Move) -> str:
        """Tell the player why it forbids a move."""

    def admits(self, letters: str) -> bool:
        """Return whether the disks may ever stand as a position's letters say."""
        return True

    def state_after(self, position: Position, move: Move) -> str:
        """Return what it remembers after a legal move.

        `Position.state` joins what all the pieces remember, so each uses characters of its own.
        """
        return ""

    def states(self, pegs: str, letters: str) -> list[str]:
        """Return what it may remember at the start of a puzzle whose disks stand as `letters` says."""
        return [""]

    # What is said of it, in the player's language

    def rule(self) -> str:
        """State the rule to someone who has not met it."""
        return ""

    def rule_by_ear(self) -> str:
        """Return what a listener needs before the first move, which others see on the board."""
        return ""

    def note_on(self, position: Position, peg: Peg) -> str:
        """Return a sentence for what it shows of a peg, besides the disks on it."""
        return ""

    def note_in_hand(self, position: Position, source: Peg) -> str:
        """Return a sentence for what it shows of the disk that is lifted from a peg."""
        return ""


def check_peg(peg: Peg, pegs: str) -> None:
    """Raise NotationError unless a peg is one of these."""
    if peg not in set(pegs):
        raise NotationError(tr("There is no peg {peg}: use the letters A to {last}.", peg=peg, last=pegs[-1]))
