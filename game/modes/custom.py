"""Any puzzle that is not a level."""

from game.modes.mode import Heading
from game.modes.saved import ScoredMode
from game.play.words.naming import disks_counted
from game.storage.place import Bookmark
from game.text import tr


class CustomMode(ScoredMode):
    """A puzzle from the editor or the command line."""

    scene = "custom"

    def heading(self) -> Heading:
        return Heading(tr("Custom"), disks_counted(self.puzzle.disks))

    def bookmark(self) -> Bookmark:
        return Bookmark("custom", (self.puzzle.code,))
