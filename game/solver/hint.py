"""A hint as data, and the words that are made from it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from game.puzzle.position import Move, Step
from game.solver.chain import BEFORE_THAT, NEEDS, TOWER_BEFORE_THAT, NameDisk, SubGoal, links
from game.solver.claims import Claim
from game.solver.waypoints import Waypoint
from game.text import in_english, is_wide, joined, tr


@dataclass(frozen=True)
class Hint:
    """A hint is a best step, the disk that takes it, the reason why it is best, and where it leads."""

    move: Move
    disk: int
    reason: str
    """Whole, and always in English. `explanation` is in the player's language."""
    waypoints: tuple[Waypoint, ...] = field(default=(), compare=False)
    """Nearest first. The last is the goal."""
    claims: tuple[Claim, ...] = field(default=(), compare=False)
    """What the reason begins with. Without a chain, they are all of it."""
    chain: tuple[SubGoal, ...] = field(default=(), compare=False)
    """On three pegs: from the largest disk that has to move, down to the step itself."""
    opening: str = field(default=NEEDS, compare=False)
    """The sentence for the chain's first sub-goal, if there are no claims."""
    is_carry: bool = field(default=False, compare=False)

    def with_reason(self) -> Hint:
        """Return this hint with its reason written out."""
        with in_english():
            return replace(self, reason=self.explanation())

    @property
    def step(self) -> Step:
        """What to play: the move, or a carry of the whole tower that stands on `disk`."""
        source, target = self.move
        return Step(source, target, disks=self.disk if self.is_carry else 1)

    @property
    def staying(self) -> list[int]:
        """The disks between the chain's links: each is already where the next larger one needs it."""
        linked = {goal.disk for goal in self.chain}
        largest = max(linked, default=self.disk)
        return [disk for disk in range(largest, self.disk, -1) if disk not in linked]

    def instruction(self) -> str:
        """Return what to do, in the player's language."""
        source, target = self.move
        if self.is_carry:
            return tr(
                "Carry the tower of {n} from {source} to {target}", n=self.disk, source=source, target=target
            )
        return tr("Move disk {disk} from {source} to {target}", disk=self.disk, source=source, target=target)

    def explanation(self, longest: int | None = None, name: NameDisk = str) -> str:
        """Return the reason in the player's language. `name` spells a disk.

        A chain that is wider than `longest` letters goes from its largest disk to the last links that fit.
        """
        if longest is None or len(self.chain) <= 1:
            return self._going_on_from(0, name)
        last = len(self.chain) - 1
        text = self._going_on_from(last if last > 1 else 0, name)
        for link in (*range(last - 1, 1, -1), 0):
            longer = self._going_on_from(link, name)
            if _width_in_letters(longer) > longest:
                break
            text = longer
        return text

    def _going_on_from(self, link: int, name: NameDisk) -> str:
        """Return the opening, and then the chain from one of its links on."""
        sentences = [claim.sentence(name) for claim in self.claims]
        if not sentences:
            sentences.append(self.chain[0].fill(self.opening, name))
        if link > 0:
            is_the_carry = self.is_carry and link == len(self.chain) - 1
            sentences.append(self.chain[link].fill(TOWER_BEFORE_THAT if is_the_carry else BEFORE_THAT, name))
        return joined(*sentences, *links(self.chain[link:], self.is_carry, name))


def _width_in_letters(text: str) -> int:
    return sum(2 if is_wide(char) else 1 for char in text)
