"""Play from some position with an empty history. It earns nothing, and is not saved."""

from dataclasses import replace

from game.modes.mode import Message, Mode, Result
from game.play.attempt import Attempt
from game.play.naming import disks_counted
from game.puzzle import Position, Puzzle
from game.solver import Solver
from game.storage.progress import Progress
from game.text import tr


class PracticeMode(Mode):
    def __init__(
        self, progress: Progress, puzzle: Puzzle, start: Position, origin: Mode | None = None
    ) -> None:
        """Help counts against `origin`, the unfinished game that the practice branches off."""
        super().__init__(progress, replace(puzzle, start=start))
        self._origin: Mode | None = origin._origin if isinstance(origin, PracticeMode) else origin

    def heading(self) -> tuple[str, str]:
        return tr("Practice"), disks_counted(self.puzzle.disks)

    def begin(self, solver: Solver) -> None:
        super().begin(solver)
        self.game.origin = self._origin.game if self._origin else None

    def changed(self, dropped: Attempt | None) -> None:
        if self._origin:
            self._origin.changed(None)

    def watching_costs(self) -> bool:
        return self._origin is not None and self._origin.watching_costs()

    def introduction(self) -> Message:
        cost = tr("It earns nothing, and help here counts against your attempt.")
        return Message(
            tr("Your turn"), cost if self._origin else tr("It earns nothing, and replaces no attempt.")
        )

    def result(self) -> Result:
        return Result(tr("Practice finished"), tr("Practice earns no stars and sets no record."), 0, False)
