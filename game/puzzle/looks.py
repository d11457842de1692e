"""How the rules ask for a disk to be shown, so that whatever draws it need know no rule."""

from enum import Enum, auto


class DiskLook(Enum):
    """Which face a disk shows."""

    PLAIN = auto()
    """An ordinary disk, which is the same either way up."""
    PLUS_UP = auto()
    """A magnet with its red face up."""
    MINUS_UP = auto()
    """A magnet with its blue face up."""
