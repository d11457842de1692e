"""A hint as data, and the words that are made from it."""

from __future__ import annotations

from dataclasses import dataclass

from game.puzzle.position import Move, Step
from game.solver.chain import BEFORE_THAT, TOWER_BEFORE_THAT, SubGoal, links
from game.solver.claims import Claim, NameDisk
from game.solver.waypoints import Waypoint
from game.text import in_english, is_wide, joined, tr


@dataclass(frozen=True)
class Hint:
    """A hint is a best step, the disk that takes it, the reason why it is best, and where it leads."""

    move: Move
    disk: int
    waypoints: tuple[Waypoint, ...] = ()
    """Nearest first. The last is the goal."""
    claims: tuple[Claim, ...] = ()
    """The reason in a sentence or two. Without a chain, they are all of it."""
    chain: tuple[SubGoal, ...] = ()
    """On three pegs: from the largest disk that has to move, down to the step itself."""
    opening: Claim | None = None
    """What is said of the chain's first sub-goal."""
    is_carry: bool = False

    @property
    def reason(self) -> str:
        """The whole reason, always in English. `explanation` is in the player's language."""
        with in_english():
            return self.explanation()

    @property
    def step(self) -> Step:
        """What to play: the move, or a carry of the whole tower that stands on `disk`."""
        source, target = self.move
        return Step(source, target, disks=self.disk if self.is_carry else 1)

    def instruction(self) -> str:
        """Return what to do, in the player's language."""
        source, target = self.move
        if self.is_carry:
            return tr(
                "Carry the tower of {n} from {source} to {target}", n=self.disk, source=source, target=target
            )
        return tr("Move disk {disk} from {source} to {target}", disk=self.disk, source=source, target=target)

    def summary(self, name: NameDisk = str) -> str:
        """Return the reason in a sentence or two, in the player's language. `name` spells a disk."""
        return joined(*(claim.sentence(name) for claim in self.claims))

    def explanation(self, longest: int | None = None, name: NameDisk = str) -> str:
        """Return the whole reason in the player's language. `name` spells a disk.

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
        if self.opening is None:
            return self.summary(name)
        sentences = [self.opening.sentence(name)]
        if link > 0:
            is_the_carry = self.is_carry and link == len(self.chain) - 1
            sentences.append(self.chain[link].fill(TOWER_BEFORE_THAT if is_the_carry else BEFORE_THAT, name))
        return joined(*sentences, *links(self.chain[link:], self.is_carry, name))


def _width_in_letters(text: str) -> int:
    return sum(2 if is_wide(char) else 1 for char in text)
