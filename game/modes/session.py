"""A game together with the mode that it is played in. This is where the save listens."""

from game.modes.challenge import claim_on
from game.modes.mode import Mode
from game.play.events import Event, changes_history
from game.play.game import Game
from game.solver import Solver
from game.storage.place import HOME


class Session:
    """What the screens of one game share. `begin` makes one."""

    def __init__(self, mode: Mode, game: Game) -> None:
        self.mode = mode
        self.game = game
        self.claim = claim_on(mode, game.optimum)
        """A friend's result, if this game answers a challenge."""

    @property
    def is_kept(self) -> bool:
        """Whether a later launch can come back to it."""
        return self.mode.bookmark() is not None

    def remember(self) -> None:
        """Make this game the place that a launch comes back to, and once it has a move, Continue too."""
        progress = self.mode.progress
        attempt = self.game.attempt
        bookmark = self.mode.bookmark()
        if bookmark is None:
            return
        with progress.transaction():
            if self.mode.chapter:
                progress.choose_chapter(self.mode.chapter)
            if self.mode.chapter and attempt.started:
                progress.note_latest(bookmark)
            if self.mode.is_over(attempt):
                progress.resume_at(HOME)
                progress.continue_at(None)
                return
            progress.resume_at(bookmark)
            if attempt.started or attempt.replaced:  # a look alone changes nothing
                progress.continue_at(bookmark)

    def refresh(self) -> None:
        """Take up the present settings, and whatever another window has done to this game."""
        progress = self.mode.progress
        game = self.game
        latest = self.mode.follow(game.attempt)
        if latest is not game.attempt:
            game.go_on_with(latest)
        game.choose_options(carrying=progress.settings.carrying, live_line=progress.settings.perfect_path)

    def save(self, events: list[Event]) -> None:
        """Write one action as one transaction."""
        progress = self.mode.progress
        with progress.transaction():
            self.mode.save(self.game, events)
            if any(changes_history(event) for event in events):
                self.remember()
            if self.game.attempt.carried:
                progress.mark_carry_learned()


def begin(mode: Mode, solver: Solver) -> Session:
    """Open a mode's game, with the save listening to it."""
    game = Game(mode.open_attempt(), solver, mode.options)
    session = Session(mode, game)
    game.listen(session.save)
    session.refresh()
    return session
