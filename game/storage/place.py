"""Where the player was."""

from typing import NamedTuple


class Place(NamedTuple):
    """A new player is at the first level."""

    chapter: str = "tower"
    resume: str = "puzzle 3"
    """The name of a mode and what it needs to go on; or `chapter`; or empty for the home screen."""
    unfinished: str = ""
    """Likewise, the game that Continue opens."""
    draft: str = "4"
    """The code in the editor."""
    recent: str = ""
    """The codes last played from the editor, newest first, with spaces between."""
    endless: str = ""
    """The step and the seed of the Endless puzzle that is open."""
    rush: str = ""
    """The run of Rush that is open, as a place."""
    has_carried: bool = False
    has_opened_graph: bool = False
