"""Before a run of Rush, its rules. After one, its score and its misses."""

from functools import partial

from game.modes.practice import PracticeMode
from game.modes.rush import RUSH, waiting_or_new_run
from game.play.attempt import Attempt
from game.play.message import Message
from game.play.rush import MOST_MISSES, SECONDS, Run
from game.text import joined, tr, trn
from game.ui import destinations as to
from game.ui.board.disks import draw_miniature
from game.ui.context import Context
from game.ui.controls import Button, Control, row_of
from game.ui.drawing import Canvas, Scene, styles
from game.ui.old_screen import OldScreen
from game.ui.screens.rush.lobby_layout import Layout, low_layout, regular_layout, upright_layout
from game.ui.stand import stand_for


class RushLobbyScreen(OldScreen):
    """The card that starts a run, or sums up the one that has just ended."""

    scene = Scene("rush")
    default_control = "start"

    def __init__(self, context: Context, finished: Run | None) -> None:
        super().__init__(context)
        self._finished = finished
        self._missed = finished.missed_attempts() if finished else []

    def controls(self) -> list[Control]:
        layout = self._layout()
        controls: list[Control] = []
        for number, (attempt, miss) in enumerate(zip(self._missed, layout.misses, strict=True), 1):
            controls += miss.place(self._buttons_of_miss(number, attempt))
        buttons = [Button("start", self._start_label(), self._start, primary=True)]
        if self._finished:
            buttons.insert(0, Button("copy", tr("Copy result"), partial(self._copy, self._finished)))
        return [*controls, *row_of(buttons, layout.buttons), self.back_button()]

    def spoken(self) -> list[str]:
        message = self._result(self._finished) if self._finished else _rules()
        return [tr("Rush"), message.title, message.text, tr("Your best: {n}", n=self._best)]

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        self.draw_heading(canvas, tr("Rush"), tr("Your best: {n}", n=self._best))
        canvas.card(layout.card)
        message = self._result(self._finished) if self._finished else _rules()
        canvas.text(message.title, styles.LOGO.colored(canvas.theme.accent), layout.title, "center")
        canvas.text(message.text, styles.BODY, layout.text, "center")
        for attempt, miss in zip(self._missed, layout.misses, strict=True):
            before_the_miss = attempt.position_after(attempt.cursor - 1)
            draw_miniature(canvas, miss.picture, stand_for(attempt.puzzle.rules), before_the_miss)

    @property
    def _best(self) -> int:
        return self.progress.best_score(RUSH)

    def _buttons_of_miss(self, number: int, attempt: Attempt) -> list[Button]:
        name = tr("Rush, miss {n}", n=number)
        review = partial(self.go.review, attempt, name)
        practice = PracticeMode(self.progress, attempt.puzzle, attempt.puzzle.start)
        return [
            Button(f"review {number}", tr("Review"), review, spoken_as=tr("Review · {name}", name=name)),
            Button(f"again {number}", tr("Try again"), partial(self.go.play, practice)),
        ]

    def _start_label(self) -> str:
        if self.progress.place.rush:
            return tr("Go on")
        if self._finished:
            return tr("New run")
        return tr("Start")

    def _result(self, run: Run) -> Message:
        title = trn("{n} puzzle solved", "{n} puzzles solved", run.score)
        ending = _why_it_ended(run)
        if run.score > 0 and run.score == self._best:
            ending = joined(ending, tr("That is your best score."))
        return Message(title, ending)

    def _start(self) -> None:
        self.go.drop().open(to.Rush(waiting_or_new_run(self.progress)))

    def _copy(self, run: Run) -> None:
        line = tr(
            "Hanoi Rush: {score} solved, {misses} missed. Best: {best}.",
            score=run.score,
            misses=len(run.misses),
            best=self._best,
        )
        self.context.copy(line)

    def _layout(self) -> Layout:
        count = len(self._missed)
        if self.upright:
            return upright_layout(self.body, count)
        if self.low:
            return low_layout(self.body, count)
        return regular_layout(self.body, count)


def _why_it_ended(run: Run) -> str:
    if run.given_up:
        return tr("You ended the run.")
    if run.seconds_left <= 0:
        return tr("Time is up.")
    return tr("That was the last miss.")


def _rules() -> Message:
    text = tr(
        "Solve as many puzzles as you can, with no help. Each one solved brings a harder one. "
        "A wasted move ends that puzzle, and {n} of them end the run.",
        n=MOST_MISSES,
    )
    return Message(tr("{n} minutes", n=SECONDS // 60), text)
