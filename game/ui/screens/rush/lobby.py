"""Before a run of Rush, its rules. While one waits, how it stands. After one, its score and its misses."""

import math
from functools import partial

from game.modes.practice import PracticeMode
from game.modes.rush import RUSH, RushMode, last_run, waiting_run
from game.play.attempt import Attempt
from game.play.rush import MOST_MISSES, SECONDS, Run
from game.play.words.message import Message
from game.play.words.naming import clock_time
from game.text import dotted, joined, tr, trn
from game.ui.board.disks import draw_miniature
from game.ui.controls import Button
from game.ui.drawing import Box, Canvas, Scene, styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.screens.rush.lanterns import draw_lanterns
from game.ui.stand import stand_for
from game.ui.tree import Column, Drawing, Node, Panel, Row, Text, Wrap

_CARD_WIDTH = 560
_CARD_WITH_MISSES = (740, 400)
_WIDEST_MISS = 230
_SMALLEST_PICTURE = (140, 56)
_LANTERNS_HEIGHT = 46


class RushLobbyScreen(Screen):
    """The card that starts a run, or sums up the one that has just ended."""

    scene = Scene("rush")
    default_control = "start"

    def refresh(self) -> None:
        self._waiting = waiting_run(self.progress)
        self._finished = None if self._waiting else last_run(self.progress)
        self._missed = [missed.attempt() for missed in self._finished.misses] if self._finished else []

    def view(self) -> Page:
        waiting = self._waiting
        buttons = [Button("start", self._start_label(), self._start, primary=True)]
        if self._finished:
            parts = [self._words(self._result(self._finished)), self._misses()]
            buttons.insert(0, Button("copy", tr("Copy result"), partial(self._copy, self._finished)))
        elif waiting:
            parts = [self._words(_standing(waiting)), _lives(waiting)]
        else:
            parts = [self._words(_rules())]
        margin = styles.M if self.compact else styles.XL
        card = Panel(Column(*parts, Row(*buttons, align="center"), gap=margin), padding=(margin, margin))
        header = self.header(tr("Rush"), tr("Your best: {n}", n=self._best))
        if self._missed:
            return Page(card.at_most(*_CARD_WITH_MISSES), header)
        return Page(Column(card.at_most(_CARD_WIDTH), justify="middle"), header)

    def _words(self, message: Message) -> Node:
        style = styles.LOGO.sized(28) if self.compact else styles.LOGO
        title = Text(message.title, style.colored(self.canvas.theme.accent), "center")
        return Column(title, Text(message.text, align="center"), gap=styles.XS)

    def _misses(self) -> Node | None:
        if not self._missed:
            return None
        misses = [self._miss(number, attempt) for number, attempt in enumerate(self._missed, 1)]
        if self.upright:
            return Column(*misses, gap=styles.L)
        return Wrap(*misses, gap=styles.M).at_most(_WIDEST_MISS * len(misses)).growing()

    def _miss(self, number: int, attempt: Attempt) -> Node:
        """Return the position before a wasted move, and the ways to learn from it."""

        def draw(canvas: Canvas, box: Box) -> None:
            position = attempt.position_after(attempt.cursor - 1)
            draw_miniature(canvas, box.inset(styles.S, 0), stand_for(attempt.puzzle.rules), position)

        picture = Drawing(draw).at_least(*_SMALLEST_PICTURE).growing()
        buttons = self._buttons_of_miss(number, attempt)
        if self.upright:
            return Row(picture, Column(*buttons, gap=styles.XS))
        return Column(picture, Row(*buttons, align="center"))

    @property
    def _best(self) -> int:
        return self.progress.best_score(RUSH)

    def _buttons_of_miss(self, number: int, attempt: Attempt) -> list[Button]:
        name = tr("Rush, miss {n}", n=number)
        review = partial(self.go.review, attempt, name)
        practice = PracticeMode(self.progress, attempt.puzzle, attempt.puzzle.start)
        return [
            Button(f"review {number}", tr("Review"), review, spoken_as=dotted(tr("Review"), name)),
            Button(f"again {number}", tr("Try again"), partial(self.go.play, practice)),
        ]

    def _start_label(self) -> str:
        if self._waiting:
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
        self.go.drop().play(RushMode(self.progress))

    def _copy(self, run: Run) -> None:
        line = tr(
            "Hanoi Rush: {score} solved, {misses} missed. Best: {best}.",
            score=run.score,
            misses=len(run.misses),
            best=self._best,
        )
        self.context.copy(line)


def _standing(run: Run) -> Message:
    time_left = tr("Time left: {time}", time=clock_time(math.ceil(run.seconds_left)))
    misses = tr("Misses: {n} of {most}", n=len(run.misses), most=MOST_MISSES)
    return Message(trn("{n} puzzle solved", "{n} puzzles solved", run.score), dotted(time_left, misses))


def _lives(run: Run) -> Node:
    draw = partial(draw_lanterns, lit=MOST_MISSES - len(run.misses), count=MOST_MISSES)
    return Drawing(draw).at_least(height=_LANTERNS_HEIGHT)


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
