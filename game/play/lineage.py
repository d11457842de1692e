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
    """A version vector: for each window that has played in the game, the number of its latest change."""
    saved_as: object = None
    """How far the game had come when that version was made."""
