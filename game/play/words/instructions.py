"""The instructions whose words depend on what the player plays with."""

from game.text import mark_for_translation, tr

_MOVE_BY_PAD = mark_for_translation("Left and Right choose a peg. The A button lifts a disk, or drops it.")
_MOVE_BY_EAR = mark_for_translation(
    "Disk 1 is the smallest. The keys 1, 2 and 3 are the pegs A, B and C: press one to lift a disk, "
    "and another to put it down."
)


def how_to_move() -> str:
    """Tell how to move a disk."""
    return tr(
        "Drag a disk, or click two pegs.",
        finger="Drag a disk, or tap two pegs.",
        pad=_MOVE_BY_PAD,
        ear=_MOVE_BY_EAR,
    )


def how_to_drop() -> str:
    """Tell how to put down the disk in hand."""
    return tr(
        "Drop the disk there, or click the peg.",
        finger="Drop the disk there, or tap the peg.",
        pad=_MOVE_BY_PAD,
        ear=_MOVE_BY_EAR,
    )


def how_to_carry() -> str:
    """Tell how to lift a whole tower."""
    return tr(
        "Click its handle, or drag its bottom disk.",
        finger="Tap its handle, or drag its bottom disk.",
        pad="Lift its top disk, and press Up for the rest.",
        ear="Lift it with Shift and its peg's key.",
    )
