"""Where the player was."""

from typing import NamedTuple

from game.play.ladder import EDITION
from game.play.rush import Run
from game.puzzle import Puzzle
from game.storage.bookmarks import Bookmark, GameBookmark, InLevel

MOST_RECENT_CODES = 5


class EndlessDeal(NamedTuple):
    """What an Endless puzzle is dealt from."""

    step: int
    """The rung of the ladder, counting from 1."""
    seed: int
    edition: int = EDITION
    """That of the ladder that the puzzle was dealt from."""


class Place(NamedTuple):
    """All that a launch comes back to, apart from attempts. A new player is at the first level."""

    chapter: str = "tower"
    resume: Bookmark = InLevel(Puzzle.parse("3"))
    """What a launch opens."""
    unfinished: GameBookmark | None = None
    """The game that Continue opens."""
    latest: GameBookmark | None = None
    """The level or lesson that was played last. Continue goes on from it, while no game is unfinished."""
    stop: str = ""
    """The code of the journey's stop that was played last."""
    draft: str = "4"
    """The code in the editor."""
    recent: tuple[str, ...] = ()
    """The codes last played from the editor, newest first."""
    endless: EndlessDeal | None = None
    """The Endless puzzle that is open."""
    rush: Run | None = None
    """The run of Rush that is open."""
    has_carried: bool = False
    has_opened_graph: bool = False
