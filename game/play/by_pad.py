"""Rewording for a player with a pad, who can neither click nor press a peg's key."""

from game.play.message import Message
from game.play.rewording import reworded
from game.text import mark_for_translation

_HOW_TO_MOVE = mark_for_translation("Left and Right choose a peg. The A button lifts a disk, or drops it.")
_HOW_TO_CARRY = mark_for_translation("Lift its top disk, and press Up for the rest. All {n} moves count.")

REWORDINGS = {
    "Drag a disk, or click two pegs, or press 1, 2 and 3.": _HOW_TO_MOVE,
    "Drag it there, click A and then C, or press the keys shown under A and C.": _HOW_TO_MOVE,
    "Drop the disk there, or click the peg, or press its key.": _HOW_TO_MOVE,
    "Take it by its handle, drag its bottom disk, or hold Shift. All {n} moves count.": _HOW_TO_CARRY,
    "Take it by its handle, drag its bottom disk, or press Shift and the key under {peg}. "
    "All {n} moves count.": _HOW_TO_CARRY,
}
"""Each text as it is written in English, with what takes its place."""


def by_pad(message: Message) -> Message:
    """Return a message that names the pad's buttons in place of the pointer and the keys."""
    return message._replace(text=reworded(message.text, REWORDINGS))
