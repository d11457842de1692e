"""What the player plays with, and the instructions whose words depend on that."""

from typing import NamedTuple

from game.text import mark_for_translation, tr
from game.wording import Device


class Forms(NamedTuple):
    """One instruction, in English, as it is put for each device."""

    mouse: str
    finger: str
    pad: str
    ear: str

    def text(self, device: Device) -> str:
        """Return the form for a device, in the player's language."""
        return tr(getattr(self, device.name.lower()))


_MOVE_BY_PAD = mark_for_translation("Left and Right choose a peg. The A button lifts a disk, or drops it.")
_MOVE_BY_EAR = mark_for_translation(
    "Disk 1 is the smallest. The keys 1, 2 and 3 are the pegs A, B and C: press one to lift a disk, "
    "and another to put it down."
)

HOW_TO_MOVE = Forms(
    mouse=mark_for_translation("Drag a disk, or click two pegs."),
    finger=mark_for_translation("Drag a disk, or tap two pegs."),
    pad=_MOVE_BY_PAD,
    ear=_MOVE_BY_EAR,
)
HOW_TO_DROP = Forms(
    mouse=mark_for_translation("Drop the disk there, or click the peg."),
    finger=mark_for_translation("Drop the disk there, or tap the peg."),
    pad=_MOVE_BY_PAD,
    ear=_MOVE_BY_EAR,
)
HOW_TO_CARRY = Forms(
    mouse=mark_for_translation("Click its handle, or drag its bottom disk."),
    finger=mark_for_translation("Tap its handle, or drag its bottom disk."),
    pad=mark_for_translation("Lift its top disk, and press Up for the rest."),
    ear=mark_for_translation("Lift it with Shift and its peg's key."),
)
