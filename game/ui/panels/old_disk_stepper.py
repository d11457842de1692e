"""A number of disks, between a minus and a plus."""

from collections.abc import Callable

from game.play.naming import disks_counted
from game.text import tr
from game.ui.controls import Button, Command, Control, Label

_WIDEST_NUMBER = 88


def disk_stepper(disks: int, most: int, choose: Callable[[int], None]) -> list[Control]:
    """Return a row of controls for choosing from 1 to `most` disks. `choose` is given the new number."""
    return [
        Button(
            "fewer",
            "−",
            lambda: choose(disks - 1),
            Command.SLOWER,
            enabled=disks > 1,
            spoken_as=tr("Fewer disks"),
        ),
        Label("disks", disks_counted(disks), widest=disks_counted(_WIDEST_NUMBER)),
        Button(
            "more",
            "+",
            lambda: choose(disks + 1),
            Command.FASTER,
            enabled=disks < most,
            spoken_as=tr("More disks"),
        ),
    ]
