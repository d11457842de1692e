"""A hint as data, and the sentences that are made from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.solver.transfer_costs import third_peg
from game.text import in_english, later, tr, trn


class SubGoal(NamedTuple):
    """A disk has to reach a peg, perhaps by way of another."""

    disk: int
    source: Peg
    target: Peg
    via: Peg | None = None

    @property
    def move(self) -> Move:
        return Move(self.source, self.via or self.target)

    @property
    def waiting_peg(self) -> Peg:
        """On three pegs, where the smaller disks must be before this one can set off."""
        return third_peg(*self.move)


class Cause(Enum):
    """Why a chain's last move is best. Each value says it of the chain's first sub-goal."""

    GATHERS = ""
    LAST_HOME = later("Disk {disk} is the last one out of place, and it goes home to {target}.")
    LARGEST_HOME = later(
        "Disk {disk} is the largest one out of place, and its way home to {target} is clear."
    )
    SHORTER_DETOUR = later(
        "Disk {disk} belongs on {target}, and a detour by {via} is shorter "
        "than clearing the smaller disks off {target} for a straight move."
    )
    FORCED_DETOUR = later(
        "Disk {disk} belongs on {target} and may not go straight there, so it goes by way of {via}."
    )
    UNCOVERS = later(
        "Disk {disk} has to go from {source} to {target} on this route, and disk {mover} is covering it."
    )
    UNBLOCKS = later(
        "Disk {disk} has to go from {source} to {target} on this route, and disk {mover} is in its way."
    )
    HOME_FOR_GOOD = later("Disk {disk} goes home to {target}, and need not move again.")
    WAITS = later("Disk {disk} waits on {target} for now, and this shortest route moves it again later.")
    ON_ITS_WAY = later(
        "Disk {disk} belongs on {target}, and a shortest route takes it there by way of {via}."
    )


@dataclass(frozen=True)
class Hint:
    move: Move
    disk: int
    reason: str
    """Always in English. `explanation` is in the player's language."""
    chain: tuple[SubGoal, ...] = field(default=(), compare=False)
    """Largest disk first. Each sub-goal clears the way for the one before it, and the last is the move."""
    cause: Cause = field(default=Cause.GATHERS, compare=False)

    @classmethod
    def because(cls, cause: Cause, *chain: SubGoal) -> Hint:
        with in_english():
            return cls(chain[-1].move, chain[-1].disk, _explain(cause, chain), chain, cause)

    @property
    def explanation(self) -> str:
        return _explain(self.cause, self.chain)


def _explain(cause: Cause, chain: tuple[SubGoal, ...]) -> str:
    outer, mover = chain[0], chain[-1]
    if cause is not Cause.GATHERS:
        return tr(cause.value, mover=mover.disk, **outer._asdict())
    plan = trn(
        "Disk {disk} has to reach {peg}, so disk {n} must get to {spare} first.",
        "Disk {disk} has to reach {peg}, so disks 1–{n} must gather on {spare} first.",
        outer.disk - 1,
        disk=outer.disk,
        peg=outer.move.target,
        spare=outer.waiting_peg,
    )
    if (freed := chain[-2]) is outer:
        return plan
    step = tr("This move makes way for disk {disk} to go to {peg}.", disk=freed.disk, peg=freed.move.target)
    return f"{plan} {step}"
