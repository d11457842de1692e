"""The stack of screens. A screen names where it wants to go, and `app.SCREENS` says what that is."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from game.modes.level import mode_for
from game.modes.mode import Mode, Onward
from game.modes.registry import mode_at, mode_at_stake
from game.play.attempt import Attempt
from game.play.review import IllegalMove
from game.play.solver_cache import SolverCache
from game.puzzle import Puzzle
from game.solver import Solver
from game.solver.choose import needs_table
from game.storage.progress import Progress


class _Stackable(Protocol):
    slot: str | None
    chapter: str | None

    def shown(self) -> None: ...

    def covered(self) -> None: ...


S = TypeVar("S", bound=_Stackable)


class Navigator(Generic[S]):
    def __init__(self, make: Callable[..., S], progress: Progress, solvers: SolverCache) -> None:
        self.stack: list[S] = []
        self.running = True
        self._make = make
        self._progress = progress
        self._solvers = solvers

    def open(self, name: str, *arguments: object) -> None:
        screen = self._make(name, *arguments)
        slots = [each.slot for each in self.stack]
        if screen.slot and screen.slot in slots:
            del self.stack[slots.index(screen.slot) :]
        if self.stack:
            self.stack[-1].covered()
        self.stack.append(screen)
        screen.shown()

    def drop(self, every: bool = False) -> Navigator[S]:
        """Remove the top screen, or every one, on the way to another."""
        del self.stack[0 if every else -1 :]
        return self

    def back(self) -> None:
        self._solvers.cancel()
        left = self.stack.pop()
        if self.stack:
            self.stack[-1].shown()
        elif left.chapter:
            self.levels(left.chapter)
        else:
            self.home()

    def quit(self) -> None:
        self.running = False

    def home(self) -> None:
        self.drop(every=True).open("home")

    def levels(self, chapter: str | None = None) -> None:
        self._progress.move_to(chapter=chapter or self._progress.place.chapter)
        self.drop(every=True).open("levels")

    def resume(self) -> None:
        """A table may take more memory than there is, so its place is forgotten until it is built."""
        mode = mode_at(self._progress, self._progress.place.resume)
        if mode and needs_table(mode.puzzle.rules):
            self._progress.move_to(resume="")
        if mode:
            self.play(mode)
        elif self._progress.place.resume == "chapter":
            self.levels()
        else:
            self.home()

    def play(self, mode: Mode) -> None:
        def begin(solver: Solver) -> None:
            mode.begin(solver)
            self.open("play", mode)

        if mode.solver:
            begin(mode.solver)
        else:
            self._with_solver(mode.puzzle, begin)

    def follow(self, onward: Onward) -> None:
        """In place of the top screen."""
        if onward.mode:
            self.drop().play(onward.mode)
        elif onward.screen:
            self.drop().open(*onward.screen)
        else:
            self.back()

    def play_puzzle(self, puzzle: Puzzle) -> None:
        self.play(mode_at_stake(self._progress, puzzle) or mode_for(self._progress, puzzle))

    def watch(self, puzzle: Puzzle) -> None:
        """The puzzle of the day or of Endless costs the same to watch, however it is come by."""
        mode = mode_at_stake(self._progress, puzzle)

        def begin(solver: Solver) -> None:
            if mode:
                mode.begin(solver)
            self.open("replay", puzzle, solver, mode)

        self._with_solver(puzzle, begin)

    def review(self, attempt: Attempt, name: str, illegal: IllegalMove | None = None) -> None:
        self._with_solver(
            attempt.puzzle, lambda solver: self.open("review", attempt, solver, name, None, illegal)
        )

    def _with_solver(self, puzzle: Puzzle, then: Callable[[Solver], None]) -> None:
        if solver := self._solvers.request(puzzle).solver:
            then(solver)
        else:
            self.open("loading", puzzle, then)
