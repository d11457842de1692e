"""What a hint may say about a move: one sentence a claim, with the disks and pegs that it names.

A piece has more sentences of its own, in its `words`.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.puzzle.position import Peg
from game.text import mark_for_translation, tr

NameDisk = Callable[[int], str]

# A disk goes home
HOME_FOR_GOOD = mark_for_translation("Disk {disk} goes home to {peg}, and need not move again.")
NEEDS = mark_for_translation("Disk {disk} needs to get to {peg}.")
TOWER_ALONE = mark_for_translation("No bigger disk has to move, and the tower of {disk} is needed on {peg}.")

# What the next move does for another disk, which is going to `aim`
KEEPS_FREE = mark_for_translation("That keeps {aim} free for disk {other}.")
UNCOVERS = mark_for_translation("That uncovers disk {other}, which is going to {aim}.")
CLEARS = mark_for_translation("That clears {aim} for disk {other}.")

# What any move, to `peg`, does for another disk
MAKES_WAY = mark_for_translation("Disk {disk} goes to {peg} to make way for disk {other}.")
LATER_MAKES_WAY = mark_for_translation("Later it goes on to {peg}, to make way for disk {other}.")

# Why a disk stops on `peg`, and does not go straight to `aim`
ON_ITS_WAY = mark_for_translation("It is on its way to {aim}, to make way for disk {other}.")
NO_BRIDGE = mark_for_translation("Disk {disk} goes by way of {peg}, since no bridge leads straight to {aim}.")
TOO_BIG = mark_for_translation("Disk {disk} waits on {peg} until disk {other} has left {aim}.")
SHORTER = mark_for_translation(
    "Disk {disk} stops on {peg}, since going straight to {aim} takes more moves in all."
)
FREE_STOP = mark_for_translation("Disk {disk} stops on {peg} on its way to {aim}, which wastes no move.")


class Claim(NamedTuple):
    """One sentence. It uses only the fields that it names."""

    says: str
    """The sentence in English, with placeholders."""
    disk: int
    peg: Peg
    aim: Peg = ""
    other: int = 0

    def sentence(self, name: NameDisk = str) -> str:
        """Put the claim in the player's language. `name` spells a disk."""
        return tr(self.says, disk=name(self.disk), peg=self.peg, aim=self.aim, other=name(self.other))
