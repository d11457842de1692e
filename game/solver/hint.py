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
    """A sub-goal says that a disk has to reach a peg, perhaps by way of another."""

    disk: int
    source: Peg
    target: Peg
    via: Peg | None = None

    @property
    def move(self) -> Move:
        """The disk's first move on that way."""
        if self.via:
            return Move(self.source, self.via)
        return Move(self.source, self.target)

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
    """A hint is a best step, the disk that takes it, and the reason why it is best."""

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
        """Make the hint that a chain of sub-goals ends in, with its reason written out."""
        last = chain[-1]
        hint = cls(last.move, last.disk, reason="", chain=chain, cause=cause, split=split)
        with in_english():
            return replace(hint, reason=hint.explanation())

    @property
    def step(self) -> Step:
        """What to play: the move, or a carry of the whole tower that stands on `disk`."""
        source, target = self.move
        if self.cause is Cause.CARRY:
            return Step(source, target, disks=self.disk)
        return Step(source, target)

    @property
    def staying(self) -> list[int]:
        """On three pegs, the disks between the links: each is already where the next larger one needs it."""
        if self.cause is Cause.SPLITS:
            return []
        links = {goal.disk for goal in self.chain}
        largest = self.chain[0].disk
        return [disk for disk in range(largest, self.disk, -1) if disk not in links]

    def instruction(self) -> str:
        """Return what to do, in the player's language."""
        source, target = self.move
        if self.step.is_carry:
            return tr(
                "Carry the tower of {n} from {source} to {target}", n=self.disk, source=source, target=target
            )
        return tr("Move disk {disk} from {source} to {target}", disk=self.disk, source=source, target=target)

    def waiting_places(self) -> str:
        """Return the sentence that says where the groups of `split` wait."""
        places = [tr("{disks} on {peg}", disks=spans(disks), peg=peg) for disks, peg in self.split]
        between = tr("; ", "between items that have commas of their own")
        return tr("The smaller disks wait for it: {places}.", places=between.join(places))

    def explanation(self, longest: int | None = None, name: Callable[[int], str] = str) -> str:
        """Return the reason in the player's language, with a sentence for each link.

        If it is wider than `longest` letters, it skips the middle and says so. `name` spells a disk.
        """
        sentences = list(self._sentences(name))
        opening = 2 if self.split else 1  # the largest disk's sentence, and any waiting places
        text = joined(*sentences)
        # Skipping a single sentence would save no room, and the last one is always kept.
        for skipped in range(2, len(sentences) - opening):
            if longest is None or _width_in_letters(text) <= longest:
                break
            gap = tr("(And so on: {n} more reasons are skipped.)", n=skipped)
            text = joined(*sentences[:opening], gap, *sentences[opening + skipped :])
        return text

    def _sentences(self, name: Callable[[int], str]) -> Iterator[str]:
        def say(sentence: str, goal: SubGoal) -> str:
            return tr(sentence, disk=name(goal.disk), source=goal.source, target=goal.target, via=goal.via)

        yield say(self._opening_sentence(), self.chain[0])
        if self.split and len(self.chain) > 1:
            yield self.waiting_places()
        for larger, goal in pairwise(self.chain):
            staying = range(goal.disk + 1, larger.disk)
            if staying and self.cause is not Cause.SPLITS:
                yield _stay_on(larger.waiting_peg, staying, name)
            yield say(self._link_sentence(larger, goal), goal)

    def _opening_sentence(self) -> str:
        """Choose the sentence for the largest disk of the chain."""
        if len(self.chain) == 1:
            return _TOWER_ALONE if self.cause is Cause.CARRY else self.cause.value
        if not self.chain[0].via:
            return _NEEDS
        return _FIRST_STOP if self.split else _NEEDS_BY_WAY_OF

    def _link_sentence(self, larger: SubGoal, goal: SubGoal) -> str:
        """Choose the sentence for a sub-goal that has to come before that of a larger disk."""
        if self.cause is Cause.SPLITS:
            waits_there = any(goal.disk in disks and goal.target == peg for disks, peg in self.split)
            return _BEFORE_THAT if waits_there else _STOPS_BEFORE_THAT
        if self.cause is Cause.CARRY and goal is self.chain[-1]:
            return _TOWER_CLEARS if goal.target == larger.waiting_peg else _TOWER_ON_ITS_WAY
        if goal.via:
            return _SO_BY_WAY_OF
        is_next_smaller = goal.disk == larger.disk - 1
        return _SO if is_next_smaller else _IN_THE_WAY


def _stay_on(peg: Peg, disks: range, name: Callable[[int], str]) -> str:
    """Return the sentence for disks that are already where they must wait."""
    named = spans(disks)
    if len(disks) == 1:
        named = name(disks.start)
    return trn(
        "Disk {disks} stays on {peg}.", "Disks {disks} stay on {peg}.", len(disks), disks=named, peg=peg
    )


def _width_in_letters(text: str) -> int:
    return sum(2 if is_wide(char) else 1 for char in text)
