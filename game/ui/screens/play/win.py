"""The finished board, the result, and what to do next."""

from game.modes.mode import Message, Mode, Tone
from game.play.naming import clock_time, roughly
from game.play.review import Review
from game.play.scoring import MOST_STARS
from game.text import number, tr
from game.ui.board.board import Board
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, draw_star, draw_tick, natural_width, styles
from game.ui.panels.message import draw_message
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.screens.play import celebration
from game.ui.screens.play.counter import Counter
from game.ui.screens.play.shared import GameScreen

_SECONDS_A_STAR = 0.22


class WinScreen(GameScreen):
    fades_in = False

    def __init__(self, context: Context, mode: Mode, board: Board, counter: Counter) -> None:
        super().__init__(context, mode, board)
        self._counter = counter
        self._result = mode.result()
        self._stars = self._result.stars
        self._slip = Review(mode.game.attempt, mode.game.solver) if self._result.shows_first_slip else None
        self._seconds = celebration.SECONDS_OF_OCCASION if self._result.occasion else celebration.SECONDS
        self._celebrated = 0.0 if self._result.celebrated and not self._slip else self._seconds
        self.default_control = "learn" if self._stars == 1 and mode.has_lessons_for_it() else "onward"

    @property
    def title(self) -> str:
        return tr("Solved — {title}", title=super().title)

    def shown(self) -> None:
        """The menu may have changed the language."""
        super().shown()
        self._result, self._onward = self.mode.result(), self.mode.onward()

    def controls(self) -> list[Control]:
        learning, to_copy = self.default_control == "learn", self._result.to_copy
        buttons = [
            Button("onward", self._onward.label, lambda: self.go.follow(self._onward), primary=not learning)
        ]
        if to_copy:
            buttons.insert(0, Button("copy", tr("Copy result"), lambda: self.context.copy(to_copy)))
        if self.game.optimum and "restart" in self.mode.tools:
            buttons.insert(0, Button("again", tr("Again"), self._again, Command.RESTART))
        if self.game.optimum and "review" in self.mode.tools:
            buttons.insert(0, Button("review", tr("Review"), self.review, Command.REVIEW))
        if learning:
            buttons.append(Button("learn", tr("Learn the trick"), self.learn, primary=True))
        return [*row_of(buttons, self.layout.toolbar), self.back_button(), self.menu_button()]

    def update(self, seconds: float) -> None:
        self.animate(self.board, seconds)
        if self._slip and not self.board.motion.busy and self.board.motion.position != self._slip.position:
            self.board.motion.jump(self._slip.position)
            self.redraw()
        if self._counter.update(1e9 if self.settings.reduced_motion else seconds):
            self.redraw()
        if not self.board.motion.flying and self._celebrated < self._seconds:
            if not self._celebrated:
                self.context.speaker.play("win")
            self._celebrated += self._seconds if self.settings.reduced_motion else max(seconds, 0.001)
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        layout, result = self.layout, self._result
        celebrating = 0 < self._celebrated < self._seconds
        if celebrating and result.occasion:
            celebration.draw_lanterns(canvas, self._celebrated)
        if self._slip:
            draw_reviewed(canvas, self.board, self.board_box(layout.stage.without_top(styles.XL)), self._slip)
        else:
            self.board.draw(canvas, self.board_box(layout.stage))
        if celebrating:
            celebration.draw_win(canvas, self._celebrated, 70 + 40 * self._stars)
        self.draw_name(canvas)
        award, rest = self.page.at_most(720).cut_top(HEIGHT, gap=styles.S)
        headline, rest = rest.cut_top(34)
        self._draw_award(canvas, award)
        canvas.text(result.title, styles.TITLE.sized(28).colored(canvas.theme.accent), headline, "center")
        if self._slip:
            draw_message(canvas, layout.message, comment_on(self._slip, detailed=True))
        elif result.has_figures:
            canvas.text(result.remark, styles.BODY, rest.top_part(24), "center")
            self._draw_figures(canvas, layout.message)
        else:
            draw_message(canvas, layout.message, Message(tr("To remember"), result.remark, Tone.GOOD))

    def _again(self) -> None:
        self.mode.restart()
        self.go.drop().open("play", self.mode)

    def _draw_award(self, canvas: Canvas, box: Box) -> None:
        if not self._stars:
            canvas.dot(box.center, 42, canvas.theme.good if self.game.optimum else canvas.theme.muted)
            draw_tick(canvas, box.center, 20, canvas.theme.on_accent)
            return
        for index, cell in enumerate(box.at_most(168).columns([1] * MOST_STARS)):
            grown = min(1, self._celebrated / _SECONDS_A_STAR - index) if index < self._stars else 0
            if grown < 1:
                draw_star(canvas, cell.center, 46, canvas.theme.inactive)
            if grown > 0:
                draw_star(canvas, cell.center, round(46 * grown * (3 - 2 * grown)) or 1, canvas.theme.star)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        tally = self.game.attempt.tally
        figures, optimum = {tr("MOVES"): number(self._counter.shown)}, self.game.optimum
        figures |= (
            {tr("FEWEST"): number(optimum)}
            if optimum < 10**9
            else {tr("WASTED"): roughly(tally.moves - optimum)}
        )
        figures |= {tr("TIME"): clock_time(tally.seconds), **dict(self._result.figures)}
        figures[tr("HELP USED")] = tally.help_used
        box = box.at_most(max(760, 600 + natural_width(number(tally.moves), styles.TITLE)))
        canvas.panel(box, canvas.theme.panel, canvas.theme.border, radius=16)
        cells = box.inset(styles.M, styles.M).columns(
            [max(90, min(330, natural_width(value, styles.TITLE))) for value in figures.values()],
            gap=styles.S,
        )
        for (name, value), cell in zip(figures.items(), cells, strict=True):
            upper, lower = cell.cut_top(18, gap=2)
            canvas.text(name, styles.OVERLINE, upper, "center")
            canvas.text(
                value, styles.TITLE if len(value) < 30 else styles.SMALL_LABEL, lower.inset(0, -3), "center"
            )
