"""Before a run of Rush, its rules. After one, its score and its misses."""

from functools import partial
from typing import NamedTuple

from game.modes.practice import PracticeMode
from game.modes.rush import RUSH, waiting_or_new_run
from game.play.attempt import Attempt
from game.play.message import Message
from game.play.rush import MOST_MISSES, SECONDS, Run
from game.text import joined, tr, trn
from game.ui import destinations as to
from game.ui.board.pieces import draw_miniature
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, styles
from game.ui.screen import Screen
from game.ui.stand import stand_for

_MISS_WIDTH = 230
_MISS_BUTTONS_HEIGHT = 36


class Layout(NamedTuple):
    """The card, and the bands within it."""

    card: Box
    words: Box
    misses: list[Box]
    buttons: Box


class RushLobbyScreen(Screen):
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
        for number, (attempt, cell) in enumerate(zip(self._missed, layout.misses, strict=True), 1):
            controls += row_of(self._buttons_of_miss(number, attempt), cell.bottom_part(_MISS_BUTTONS_HEIGHT))
        buttons = [Button("start", self._start_label(), self._start, primary=True)]
        if self._finished:
            buttons.insert(0, Button("copy", tr("Copy result"), partial(self._copy, self._finished)))
        return [*controls, *row_of(buttons, layout.buttons), self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        self.draw_heading(canvas, tr("Rush"), tr("Your best: {n}", n=self._best))
        canvas.card(layout.card)
        message = self._result(self._finished) if self._finished else _rules()
        title, text = layout.words.cut_top(52)
        canvas.text(message.title, styles.LOGO.colored(canvas.theme.accent), title, "center")
        canvas.text(message.text, styles.BODY, text, "center")
        for attempt, cell in zip(self._missed, layout.misses, strict=True):
            picture = cell.without_bottom(_MISS_BUTTONS_HEIGHT, gap=styles.M).inset(styles.L, 0)
            before_the_miss = attempt.position_after(attempt.cursor - 1)
            draw_miniature(canvas, picture, stand_for(attempt.puzzle.rules), before_the_miss)

    @property
    def _best(self) -> int:
        return self.progress.best_score(RUSH)

    def _buttons_of_miss(self, number: int, attempt: Attempt) -> list[Button]:
        review = partial(self.go.review, attempt, tr("Rush, miss {n}", n=number))
        practice = PracticeMode(self.progress, attempt.puzzle, attempt.puzzle.start)
        return [
            Button(f"review {number}", tr("Review"), review),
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
        card = self.body.at_most(740, 400) if count else self.body.at_most(560, 240)
        words, rest = card.inset(styles.XL).cut_top(116)
        buttons, rest = rest.cut_bottom(HEIGHT, gap=styles.XL)
        misses = []
        if count:
            misses = rest.at_most(_MISS_WIDTH * count).columns([1] * count, styles.M)
        return Layout(card, words, misses, buttons)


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
