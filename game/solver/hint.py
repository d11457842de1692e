"""A hint as data, and the sentences that are made from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from game.puzzle.position import Move, Peg, Step
from game.solver.transfer_costs import third_peg
from game.text import in_english, is_wide, joined, mark_for_translation, spans, tr, trn

_NEEDS = mark_for_translation("Disk {disk} needs to get to {target}.")
_NEEDS_BY_WAY_OF = mark_for_translation("Disk {disk} needs to get to {target}, by way of {via}.")
_FIRST_STOP = mark_for_translation("Disk {disk} needs to get to {target}, and its first stop is {via}.")
_SO = mark_for_translation("So disk {disk} must go to {target} first.")
_SO_BY_WAY_OF = mark_for_translation("So disk {disk} must go to {target}, by way of {via}.")
_IN_THE_WAY = mark_for_translation("Disk {disk} is in the way, so it must go to {target}.")
_STOPS_BEFORE_THAT = mark_for_translation("Before that, disk {disk} stops on {target} for a while.")
_BEFORE_THAT = mark_for_translation("Before that, disk {disk} goes to {target}.")
_TOWER_CLEARS = mark_for_translation("So the tower of {disk} must go to {target} first.")
_TOWER_ON_ITS_WAY = mark_for_translation("So the tower of {disk} must move on, and {target} is on its way.")
_TOWER_ALONE = mark_for_translation(
    "No bigger disk has to move, and the tower of {disk} is needed on {target}."
)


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
    """Why a chain's last step is best. A value is the sentence for a chain of one."""

    CLEARS_WAY = "three pegs"
    SPLITS = "more pegs"
    CARRY = "a tower"
    LAST_HOME = mark_for_translation(
        "Disk {disk} is the last one out of place, and it goes home to {target}."
    )
    LARGEST_HOME = mark_for_translation(
        "Disk {disk} is the biggest one out of place, and its way home to {target} is clear."
    )
    SHORTER_DETOUR = mark_for_translation(
        "Disk {disk} belongs on {target}, and a detour by {via} is shorter than going straight."
    )
    FORCED_DETOUR = mark_for_translation(
        "Disk {disk} belongs on {target} and may not go straight there, so it goes by way of {via}."
    )
    HOME_FOR_GOOD = mark_for_translation("Disk {disk} goes home to {target}, and need not move again.")
    WAITS = mark_for_translation(
        "Disk {disk} waits on {target} for now, and this shortest route moves it again later."
    )
    ON_ITS_WAY = mark_for_translation(
        "Disk {disk} belongs on {target}, and its first stop on the way is {via}."
    )


class Group(NamedTuple):
    """Disks that wait on one peg while a larger one moves."""

    disks: tuple[int, ...]
    peg: Peg


@dataclass(frozen=True)
class Hint:
    move: Move
    disk: int
    reason: str
    """Always in English. `explanation` is in the player's language."""
    chain: tuple[SubGoal, ...] = field(default=(), compare=False)
    """Largest disk first. Each sub-goal has to come before the one before it, and the last is the step."""
    cause: Cause = field(default=Cause.CLEARS_WAY, compare=False)
    split: tuple[Group, ...] = field(default=(), compare=False)
    """With `Cause.SPLITS`, where the smaller disks are when the largest one sets off."""

    @classmethod
    def because(cls, cause: Cause, *chain: SubGoal, split: tuple[Group, ...] = ()) -> Hint:
        hint = cls(chain[-1].move, chain[-1].disk, "", chain, cause, split)
        with in_english():
            return replace(hint, reason=hint.explanation())

    @property
    def step(self) -> Step:
        return Step(*self.move, self.disk if self.cause is Cause.CARRY else 1)

    @property
    def staying(self) -> list[int]:
        """On three pegs, the disks between the links: each is already where the next larger one needs it."""
        links = {goal.disk for goal in self.chain}
        between = range(self.chain[0].disk, self.disk, -1) if self.cause is not Cause.SPLITS else ()
        return [disk for disk in between if disk not in links]

    def instruction(self) -> str:
        if self.step.is_carry:
            return tr("Carry the tower of {n} from {source} to {target}", n=self.disk, **self.move._asdict())
        return tr("Move disk {disk} from {source} to {target}", disk=self.disk, **self.move._asdict())

    def waiting_places(self) -> str:
        places = [tr("{disks} on {peg}", disks=spans(disks), peg=peg) for disks, peg in self.split]
        between = tr("; ", "between items that have commas of their own")
        return tr("The smaller disks wait for it: {places}.", places=between.join(places))

    def explanation(self, longest: int | None = None, name: Callable[[int], str] = str) -> str:
        """A sentence for each link. If wider than `longest` letters, it skips the middle and says so."""
        sentences = list(self._sentences(name))
        head = 2 if self.split else 1
        kept = sentences
        for skipped in range(2, len(sentences) - head):
            if longest is None or sum(1 + is_wide(char) for char in joined(*kept)) <= longest:
                break
            gap = tr("(And so on: {n} more reasons are skipped.)", n=skipped)
            kept = [*sentences[:head], gap, *sentences[head + skipped :]]
        return joined(*kept)

    def _sentences(self, name: Callable[[int], str]) -> Iterator[str]:
        def say(sentence: str, goal: SubGoal) -> str:
            return tr(sentence, **goal._asdict() | {"disk": name(goal.disk)})

        first = self.chain[0]
        if len(self.chain) == 1:
            yield say(_TOWER_ALONE if self.cause is Cause.CARRY else self.cause.value, first)
            return
        yield say(_NEEDS if not first.via else _FIRST_STOP if self.split else _NEEDS_BY_WAY_OF, first)
        if self.split:
            yield self.waiting_places()
        for larger, goal in pairwise(self.chain):
            if self.cause is Cause.SPLITS:
                waits_there = any(goal.disk in disks and goal.target == peg for disks, peg in self.split)
                yield say(_BEFORE_THAT if waits_there else _STOPS_BEFORE_THAT, goal)
                continue
            if count := larger.disk - goal.disk - 1:
                disks = name(goal.disk + 1) if count == 1 else spans(range(goal.disk + 1, larger.disk))
                yield trn(
                    "Disk {disks} stays on {peg}.",
                    "Disks {disks} stay on {peg}.",
                    count,
                    disks=disks,
                    peg=larger.waiting_peg,
                )
            if goal is self.chain[-1] and self.cause is Cause.CARRY:
                yield say(_TOWER_CLEARS if goal.target == larger.waiting_peg else _TOWER_ON_ITS_WAY, goal)
            else:
                yield say(_SO_BY_WAY_OF if goal.via else _IN_THE_WAY if count else _SO, goal)
