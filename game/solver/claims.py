"""What a hint may say about a move. Each claim is data, so that a test can hold it against the rules."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from game.puzzle.position import Peg
from game.text import mark_for_translation, tr


class Says(Enum):
    """The kinds of claim. A value is its sentence."""

    # Why the disk that moves does not go straight to `peg`
    NO_BRIDGE = mark_for_translation(
        "Disk {disk} is heading for {peg}. No bridge leads there from {source}, so it goes by way of {via}."
    )
    WRONG_COLOUR = mark_for_translation(
        "Disk {disk} is heading for {peg}, but the disk there shows the same colour. "
        "A stop on {via} turns it over."
    )
    NO_ROOM = mark_for_translation(
        "Disk {disk} is heading for {peg}, but {peg} is full. It stops on {via} first."
    )
    TOO_BIG = mark_for_translation(
        "Disk {disk} is heading for {peg}, but disk {other} is in the way there. It stops on {via} first."
    )
    NOT_ALLOWED = mark_for_translation(
        "Disk {disk} is heading for {peg}, but may not go straight there. It stops on {via} first."
    )
    STRAIGHT_IS_LONGER = mark_for_translation(
        "Disk {disk} is heading for {peg}. "
        "Going straight takes {longer} moves in all, and by way of {via} only {best}."
    )
    STRAIGHT_IS_LONGER_UNTURNED = mark_for_translation(
        "Disk {disk} is heading for {peg}. Going straight takes {longer} moves in all, "
        "and changing colour on {via} first only {best}."
    )
    STOP_IS_FREE = mark_for_translation(
        "Disk {disk} is heading for {peg}. A stop on {via} costs no extra move."
    )
    LAP = mark_for_translation(
        "Disk {disk} is coming back to {source} with its other colour up. Each move turns it over."
    )

    # Why another disk cannot go to `peg` yet
    COVERED = mark_for_translation("Disk {disk} is going to {peg}, but disk {other} is on top of it.")
    BLOCKED = mark_for_translation("Disk {disk} is going to {peg}, but disk {other} is in the way there.")
    FULL = mark_for_translation("Disk {disk} is going to {peg}, but {peg} is full.")
    REPELLED = mark_for_translation(
        "Disk {disk} is going to {peg}, but disk {other} there shows the same colour."
    )
    TOO_EARLY = mark_for_translation(
        "Disk {disk} could go to {peg} now, but that takes {longer} moves in all. This way takes {best}."
    )
    COMES_NEXT = mark_for_translation("Disk {disk} will go to {peg} soon.")

    # What the move to `peg` does about it
    ASIDE = mark_for_translation("So disk {disk} moves aside to {peg}.")
    ASIDE_FROM_COLOUR = mark_for_translation(
        "Disk {disk} moves aside to {peg}, since the disk on {via} has the same colour."
    )
    ASIDE_FROM_FULL = mark_for_translation("Disk {disk} moves aside to {peg}, since {via} is full.")
    FLOOR = mark_for_translation("Disk {disk} goes to {peg} first, so that disk {other} can land on it.")
    MAKES_ROOM = mark_for_translation("Disk {disk} leaves {source} first, so that disk {other} can go there.")
    LEAVES_IN_TIME = mark_for_translation("Disk {disk} leaves {source} now, before disk {other} covers it.")
    GOES_FIRST = mark_for_translation("Disk {disk} goes to {peg} first.")

    # The biggest disk that still moves
    HOME_FOR_GOOD = mark_for_translation("Disk {disk} goes home to {peg}, and need not move again.")
    HOME_FOR_NOW = mark_for_translation("Disk {disk} waits on {peg} for now, and will move again later.")


class Claim(NamedTuple):
    """One sentence or two. Each kind uses only the fields that its sentence names."""

    says: Says
    disk: int
    peg: Peg
    source: Peg = ""
    via: Peg = ""
    other: int = 0
    longer: int = 0
    best: int = 0

    def sentence(self, name: Callable[[int], str] = str) -> str:
        """Put the claim in the player's language. `name` spells a disk."""
        values = self._asdict()
        values.update(disk=name(self.disk), other=name(self.other))
        return tr(self.says.value, **values)
