"""Before a run of Rush, its rules; after one, its score and its misses."""

from functools import partial

from game.modes.practice import PracticeMode
from game.modes.registry import mode_at
from game.modes.rush import MOST_MISSES, SECONDS, Run, RushMode
from game.text import joined, mark_for_translation, tr, trn
from game.ui.board.pieces import draw_miniature
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, styles
from game.ui.screen import Screen
from game.ui.stand import stand_for


class RushScreen(Screen):
    scene = Scene("rush")
    default_control = "start"

    def __init__(self, context: Context, run: Run | None = None) -> None:
        super().__init__(context)
        self._run, self._missed = run, run.missed() if run else []
        self._open = mode_at(self.progress, self.progress.place.rush)
        self._best = self.progress.best_score(RushMode.name)

    def controls(self) -> list[Control]:
        _, _, misses, bottom = self._layout()
        controls: list[Control] = []
        for number, (attempt, cell) in enumerate(zip(self._missed, misses, strict=True), 1):
            review = partial(self.go.review, attempt, tr("Rush, miss {n}", n=number))
            again = partial(self.go.play, PracticeMode(self.progress, attempt.puzzle, attempt.puzzle.start))
            pair = [
                Button(f"review {number}", tr("Review"), review),
                Button(f"again {number}", tr("Try again"), again),
            ]
            controls += row_of(pair, cell.bottom_part(36))
        start = Button(
            "start",
            tr("Go on") if self._open else tr("New run") if self._run else tr("Start"),
            self._start,
            primary=True,
        )
        copy = [Button("copy", tr("Copy result"), self._copy)] if self._run else []
        return [*controls, *row_of([*copy, start], bottom), self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        card, words, misses, _ = self._layout()
        self.draw_heading(canvas, tr("Rush"), tr("Your best: {n}", n=self._best))
        canvas.card(card)
        title, text = words.cut_top(52)
        headline, sentence = self._words()
        canvas.text(headline, styles.LOGO.colored(canvas.theme.accent), title, "center")
        canvas.text(sentence, styles.BODY, text, "center")
        for attempt, cell in zip(self._missed, misses, strict=True):
            before = attempt.position_after(attempt.cursor - 1)
            draw_miniature(
                canvas,
                cell.without_bottom(36, gap=styles.M).inset(styles.L, 0),
                stand_for(attempt.puzzle.rules),
                before,
            )

    def _words(self) -> tuple[str, str]:
        if not (run := self._run):
            rules = mark_for_translation(
                "Solve as many puzzles as you can, with no help. Each one solved brings a harder one. "
                "A wasted move ends that puzzle, and {n} of them end the run."
            )
            return tr("{n} minutes", n=SECONDS // 60), tr(rules, n=MOST_MISSES)
        ending = tr("Time is up.") if run.seconds_left <= 0 else tr("That was the last miss.")
        best = tr("That is your best score.") if run.score == self._best > 0 else ""
        return trn("{n} puzzle solved", "{n} puzzles solved", run.score), joined(ending, best)

    def _start(self) -> None:
        self.go.drop().play(self._open or RushMode(self.progress, Run()))

    def _copy(self) -> None:
        assert self._run
        score, misses = self._run.score, len(self._missed)
        self.context.copy(
            tr(
                "Hanoi Rush: {score} solved, {misses} missed. Best: {best}.",
                score=score,
                misses=misses,
                best=self._best,
            )
        )

    def _layout(self) -> tuple[Box, Box, list[Box], Box]:
        card = self.body.at_most(740 if self._missed else 560, 400 if self._missed else 240)
        words, rest = card.inset(styles.XL).cut_top(116)
        bottom, rest = rest.cut_bottom(HEIGHT, gap=styles.XL)
        count = len(self._missed)
        return card, words, rest.at_most(230 * count).columns([1] * count, styles.M) if count else [], bottom
