"""A number of disks, between a minus and a plus."""

from collections.abc import Callable

from game.play.naming import disks_counted
from game.ui.controls import Button, Command, Control, Label


def disk_stepper(disks: int, most: int, choose: Callable[[int], None]) -> list[Control]:
    return [
        Button("fewer", "−", lambda: choose(disks - 1), Command.SLOWER, enabled=disks > 1),
        Label("disks", disks_counted(disks), widest=disks_counted(88)),
        Button("more", "+", lambda: choose(disks + 1), Command.FASTER, enabled=disks < most),
    ]
