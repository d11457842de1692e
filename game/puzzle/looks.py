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

    @property
    def turned_over(self) -> "DiskLook":
        """What the same disk shows the other way up."""
        opposites = {DiskLook.PLUS_UP: DiskLook.MINUS_UP, DiskLook.MINUS_UP: DiskLook.PLUS_UP}
        return opposites.get(self, self)
