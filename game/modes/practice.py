"""Play from some position with an empty history. It earns nothing, and is not saved."""

from dataclasses import replace

from game.modes.mode import Message, Mode, Result
from game.play.naming import disks_counted
from game.puzzle import Position, Puzzle
from game.storage.progress import Progress
from game.text import tr


class PracticeMode(Mode):
    def __init__(self, progress: Progress, puzzle: Puzzle, start: Position) -> None:
        super().__init__(progress, replace(puzzle, start=start))

    def heading(self) -> tuple[str, str]:
        return tr("Practice"), disks_counted(self.puzzle.disks)

    def introduction(self) -> Message:
        return Message(
            tr("Your turn"), tr("This is practice. It earns no stars, and your other games stay as they are.")
        )

    def result(self) -> Result:
        return Result(tr("Practice finished"), tr("Practice earns no stars and sets no record."), 0, False)
