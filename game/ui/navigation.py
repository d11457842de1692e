"""The stack of screens, and the ways from one to another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Generic, Protocol, TypeVar

from game import lazy
from game.modes.level import bookmark_of
from game.modes.mode import Mode
from game.modes.registry import mode_at
from game.modes.session import begin
from game.play.attempt import Attempt
from game.play.puzzles.levels import tower_road
from game.play.review.review import IllegalMove
from game.play.sharing import read_link
from game.play.solver_cache import SolverCache
from game.puzzle import Move, NotationError, Puzzle
from game.solver import Solver
from game.solver.choose import needs_table
from game.storage.place import CHAPTER, FIRST_LAUNCH, HOME, Bookmark
from game.storage.players import Player, Players
from game.storage.progress import Progress
from game.ui import destinations as to


class ScreenKind(Enum):
    """A kind of screen of which only one is open at a time, so that Back always leads out."""

    HOME = auto()
    MENU = auto()
    HELP = auto()
    FAILURE = auto()
    UNSAVED = auto()
    PRACTICE = auto()
    REPLAY_OF_PRACTICE = auto()


class _Stackable(Protocol):
    """What the stack needs of a screen."""

    kind: ScreenKind | None
    chapter: str | None

    def refresh(self) -> None: ...

    def shown(self) -> None: ...

    def covered(self) -> None: ...


ScreenT = TypeVar("ScreenT", bound=_Stackable)


class Navigator(Generic[ScreenT]):
    """Opens and closes screens. The last of `stack` is the one in view."""

    def __init__(
        self,
        make_screen: Callable[[to.Destination], ScreenT],
        progress: Progress,
        players: Players,
        solvers: SolverCache,
        greet_player: Callable[[], None],
    ) -> None:
        """`greet_player` takes up another player's settings, before any screen is made for them."""
        self.stack: list[ScreenT] = []
        self.running = True
        self._make_screen = make_screen
        self._progress = progress
        self._players = players
        self._solvers = solvers
        self._greet_player = greet_player

    # The stack

    @property
    def depth(self) -> int:
        """How many times Back leads to another screen, before the home screen is reached."""
        bottom = self.stack[0]
        above_bottom = len(self.stack) - 1
        if bottom.kind is ScreenKind.HOME:
            return above_bottom
        if bottom.chapter:
            return above_bottom + 2
        return above_bottom + 1

    def open(self, destination: to.Destination) -> None:
        """Open a screen on top of the present one."""
        self.push(self._make_screen(destination))

    def push(self, screen: ScreenT) -> None:
        """Show a screen that is already made."""
        if screen.kind:
            self._close_from(screen.kind)
        if self.stack:
            self.stack[-1].covered()
        self.stack.append(screen)
        self._show_top()

    def drop(self) -> Navigator[ScreenT]:
        """Remove the top screen, on the way to another: `go.drop().open(...)`."""
        self.stack.pop()
        return self

    def drop_all(self) -> Navigator[ScreenT]:
        """Remove every screen, on the way to another."""
        self.stack.clear()
        return self

    def back(self) -> None:
        """Close the top screen. If none is beneath it, its chapter or the home screen opens."""
        self._solvers.cancel()
        closed = self.stack.pop()
        if self.stack:
            self._show_top()
        elif closed.chapter:
            self.levels(closed.chapter)
        else:
            self.home()

    def quit(self) -> None:
        """End the game, but first ask if that would lose play. Quitting again is an answer."""
        if self.stack and self.stack[-1].kind is ScreenKind.UNSAVED:
            self.quit_at_once()
        else:
            self.leave_save(self.quit_at_once)

    def quit_at_once(self) -> None:
        """End the game after this frame."""
        self.running = False

    def leave_save(self, leave: Callable[[], None]) -> None:
        """Do something that closes the save, but first ask if that would lose play."""
        if self._progress.has_unsaved_play():
            self.open(to.Unsaved(leave))
        else:
            leave()

    # The ways to the main screens

    def home(self) -> None:
        """Close everything, and open the home screen."""
        self.drop_all().open(to.Home())

    def levels(self, chapter: str) -> None:
        """Close everything, and open a chapter, or the map of the journey."""
        self.drop_all().open(to.Journey() if chapter == to.JOURNEY else to.Levels(chapter))

    def launch(self) -> None:
        """Open the first screen. Only where there are several players is anyone asked who they are."""
        if len(self._players.all()) > 1:
            self.open(to.Players())
        else:
            self.resume()

    def switch_to(self, player: Player) -> None:
        """Close everything, and go on with a player's save."""
        self._solvers.cancel()
        self.drop_all()
        self._progress.switch_to(player.save)
        self._players.remember(player)
        self._greet_player()

    def resume(self) -> None:
        """Open the place where the player was when the game was closed."""
        bookmark = self._progress.place.resume
        if bookmark == FIRST_LAUNCH:
            bookmark = bookmark_of(tower_road()[0])
        mode = mode_at(self._progress, bookmark)
        if mode is None:
            self.visit(bookmark)
            return
        # A table may take more memory than there is, so its place is forgotten until it is built.
        if needs_table(mode.puzzle.rules):
            self._progress.resume_at(HOME)
        self.play(mode)

    def visit(self, bookmark: Bookmark) -> None:
        """Open the place that a bookmark names, or the home screen if that is gone."""
        if mode := mode_at(self._progress, bookmark):
            self.play(mode)
        elif bookmark == CHAPTER:
            self.levels(self._progress.place.chapter)
        else:
            self.home()

    def play(self, mode: Mode) -> None:
        """Open a mode's game."""

        def show(solver: Solver) -> None:
            self.open(to.Play(begin(mode, solver)))

        if mode.solver:
            show(mode.solver)
        else:
            self._with_solver(mode.puzzle, show)

    def take_over(self, practice: Mode) -> None:
        """Open practice on top of the replay in view, so that Back returns to that replay.

        A practice closes any earlier one and all above it, so a replay of that one is first moved down.
        """
        if any(screen.kind is ScreenKind.PRACTICE for screen in self.stack):
            replay = self.stack.pop()
            self._close_from(ScreenKind.PRACTICE)
            self._close_from(ScreenKind.REPLAY_OF_PRACTICE)
            replay.kind = ScreenKind.REPLAY_OF_PRACTICE
            self.stack.append(replay)
        self.play(practice)

    def play_puzzle(self, puzzle: Puzzle) -> None:
        """Open a puzzle in whichever mode it belongs to."""
        self.play(lazy.mode_for(self._progress, puzzle))

    def play_code(self, code: str) -> None:
        """Open what the end of a link names: a puzzle or a daily, perhaps with a result to beat."""
        try:
            link = read_link(code, self._progress.today())
        except NotationError as error:
            self.open(to.BadLink(str(error)))
            return
        if link.claim:
            self._progress.keep_challenge(str(link))
        if link.day:
            self.visit(Bookmark("daily", (link.day.isoformat(),)))
        else:
            self.play_puzzle(link.puzzle)

    def watch(self, puzzle: Puzzle) -> None:
        """Open a puzzle's replay. That of the day or of Endless costs the same however it is come by."""
        waiting = lazy.open_daily_or_endless_for(self._progress, puzzle)

        def show(solver: Solver) -> None:
            session = begin(waiting, solver) if waiting else None
            self.open(to.Replay(puzzle, solver, session))

        self._with_solver(puzzle, show)

    def review(
        self, attempt: Attempt, name: str, illegal: IllegalMove | None = None, unplayed: Sequence[Move] = ()
    ) -> None:
        """Open the review of an attempt that is no longer being played, once it has the `unplayed` moves."""

        def show(solver: Solver) -> None:
            self.open(to.Review(attempt, solver, name, illegal=illegal, unplayed=unplayed))

        self._with_solver(attempt.puzzle, show)

    def _with_solver(self, puzzle: Puzzle, then: Callable[[Solver], None]) -> None:
        if solver := self._solvers.request(puzzle).solver:
            then(solver)
        else:
            self.open(to.Loading(puzzle, then))

    def _close_from(self, kind: ScreenKind) -> None:
        """Close the screen of a kind, if there is one, and every screen above it."""
        kinds = [screen.kind for screen in self.stack]
        if kind in kinds:
            del self.stack[kinds.index(kind) :]

    def _show_top(self) -> None:
        screen = self.stack[-1]
        screen.refresh()
        if screen is self.stack[-1]:  # what it has just read may have sent it elsewhere
            screen.shown()
