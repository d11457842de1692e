"""What makes a game the same game on every device, and tells which of two copies went on from the other."""

import os
from dataclasses import dataclass, field


def new_id() -> str:
    """Return a name that nothing else will ever have."""
    return os.urandom(6).hex()


@dataclass(eq=False)
class Lineage:
    """One game's identity and version. An attempt shares it with the restart that takes its place."""

    game: str = field(default_factory=new_id)
    version: dict[str, int] = field(default_factory=dict)
    """A version vector: for each writer that has played in the game, how many changes it has made."""
    saved_as: object = None
    """How far the game had come when that version was made."""
    writer: str = field(default_factory=new_id)
    """New each time that the game is opened. One window may open two copies that have parted,
    and under one name, a move in either would claim to have gone on from the other."""

    def reach(self, stage: object) -> None:
        """Make a new version, unless the game has come no further than it had."""
        if stage != self.saved_as:
            self.version[self.writer] = self.version.get(self.writer, 0) + 1
            self.saved_as = stage
