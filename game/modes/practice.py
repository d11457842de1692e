"""Play from some position, with an empty history."""

from dataclasses import replace

from game.modes.mode import Heading, Mode
from game.modes.result import Result
from game.play.game import Game
from game.play.words.message import Message
from game.play.words.naming import disks_counted
from game.puzzle import Position, Puzzle
from game.storage.progress import Progress
from game.text import tr


class PracticeMode(Mode):
    """It earns nothing, and is not saved."""

    def __init__(self, progress: Progress, puzzle: Puzzle, start: Position) -> None:
        super().__init__(progress, replace(puzzle, start=start))

    def heading(self) -> Heading:
        return Heading(tr("Practice"), disks_counted(self.puzzle.disks))

    def name(self) -> str:
        """Go by the kind of game, which says whether it counts."""
        return self.heading().group

    def introduction(self, game: Game) -> Message:
        text = tr("This is practice. It earns no stars, and your other games stay as they are.")
        return Message(tr("Your turn"), text)

    def result(self, game: Game) -> Result:
        remark = tr("Practice earns no stars and sets no record.")
        return Result(tr("Practice finished"), remark, celebrated=False)
