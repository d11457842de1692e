"""The way into a review, with a progress bar if the attempt is long."""

from game.play.review.review import Findings
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog, progress_bar
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.screens.review.screen import ReviewScreen

_MOST_STEPS_AT_ONCE = 10_000
_STEPS_A_FRAME = 3_000
_SHARE_FOR_PLAYING = 0.5  # of the work, if there are moves to play


def review_or_wait(context: Context, wanted: to.Review) -> Screen:
    """Return the review, or if it would take a noticeable time, the screen that prepares it."""
    findings = Findings(wanted.attempt, wanted.solver)
    if wanted.attempt.cursor + len(wanted.unplayed) > _MOST_STEPS_AT_ONCE:
        return AnalysingScreen(context, wanted, findings)
    for move in wanted.unplayed:
        wanted.attempt.play(move)
    return ReviewScreen(context, wanted, findings)


class AnalysingScreen(Screen):
    """This screen plays or analyses a slice of a long attempt each frame, and then opens its review."""

    def __init__(self, context: Context, wanted: to.Review, findings: Findings) -> None:
        super().__init__(context)
        self._wanted = wanted
        self._findings = findings
        self._moves_played = 0

    @property
    def share_done(self) -> float:
        """How much of the work is done, from 0 to 1."""
        moves = len(self._wanted.unplayed)
        if moves == 0:
            return self._findings.share_done
        if self._moves_played < moves:
            return _SHARE_FOR_PLAYING * self._moves_played / moves
        return _SHARE_FOR_PLAYING + (1 - _SHARE_FOR_PLAYING) * self._findings.share_done

    def view(self) -> Page:
        return dialog(
            tr("Checking every move"),
            progress_bar(self.share_done),
            tr("The review opens when this is done."),
            buttons=[Button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK)],
        )

    def update(self, seconds: float) -> None:
        self.redraw()
        if self._moves_played < len(self._wanted.unplayed):
            self._play_a_slice()
            return
        self._findings.advance(_STEPS_A_FRAME)
        if self._findings.complete:
            self.go.drop().push(ReviewScreen(self.context, self._wanted, self._findings))

    def _play_a_slice(self) -> None:
        first = self._moves_played
        for move in self._wanted.unplayed[first : first + _STEPS_A_FRAME]:
            self._wanted.attempt.play(move)
            self._moves_played += 1
