"""A number of disks, between a minus and a plus."""

from collections.abc import Callable

from game.play.words.naming import disks_counted
from game.text import tr
from game.ui.controls import Button, Command
from game.ui.drawing import natural_width, styles
from game.ui.tree import Node, Row, Text

_WIDEST_NUMBER = 88


def disk_stepper(disks: int, most: int, choose: Callable[[int], None]) -> Node:
    """Return a row of controls for choosing from 1 to `most` disks. `choose` is given the new number."""
    count = Text(disks_counted(disks), styles.LABEL, "center")
    # With room for the widest number, so that the buttons stay under the pointer.
    count.at_least(natural_width(disks_counted(_WIDEST_NUMBER), styles.LABEL) + styles.L)
    return Row(
        Button(
            "fewer",
            "−",
            lambda: choose(disks - 1),
            Command.SLOWER,
            enabled=disks > 1,
            spoken_as=tr("Fewer disks"),
        ),
        count,
        Button(
            "more",
            "+",
            lambda: choose(disks + 1),
            Command.FASTER,
            enabled=disks < most,
            spoken_as=tr("More disks"),
        ),
    )
