"""The finished board, the result, and what to do next."""

from game.modes.coaching import lessons_would_help
from game.modes.session import Session
from game.play.review import Review
from game.play.scoring import MOST_STARS
from game.play.terms import Tool
from game.storage.bookmarks import AtHome
from game.text import language, tr
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, draw_star, draw_tick, styles
from game.ui.panels.message import draw_message
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.playing.boards import motion_seconds
from game.ui.playing.table import Table
from game.ui.screens.play.celebration import Celebration
from game.ui.screens.play.session_screen import SessionScreen
from game.ui.screens.play.summary import draw_summary

_STAR_SIZE = 46


class WinScreen(SessionScreen):
    """It takes over the play screen's table, so the last disk is still in flight when it opens."""

    fades_in = False

    def __init__(self, context: Context, session: Session, table: Table) -> None:
        super().__init__(context, session)
        self.table = table
        self._result = self.mode.result(self.game)
        self._language = language()
        self._points_to_lessons = self._result.stars == 1 and lessons_would_help(session)
        self.default_control = "learn" if self._points_to_lessons else "onward"

        self._first_slip: Review | None = None
        if self._result.shows_first_slip:
            self._first_slip = Review(self.game.attempt, self.game.solver)

        self._celebration = Celebration(self._result, context.speaker)

    @property
    def title(self) -> str:
        return tr("Solved — {title}", title=super().title)

    def refresh(self) -> None:
        if self._language != language():
            self._language = language()
            self._result = self.mode.result(self.game)

    def shown(self) -> None:
        if self.session.is_kept:
            self.progress.resume_at(AtHome())

    def controls(self) -> list[Control]:
        game = self.game
        buttons = []
        if game.can_use(Tool.REVIEW):
            buttons.append(Button("review", tr("Review"), self.open_review, Command.REVIEW))
        if game.can_use(Tool.RESTART) and self.mode.again():
            buttons.append(Button("again", tr("Again"), self._play_again, Command.RESTART))
        if self._result.to_copy:
            buttons.append(Button("copy", tr("Copy result"), lambda: self.context.copy(self._result.to_copy)))
        onward = self.mode.onward().label
        buttons.append(Button("onward", onward, self._go_onward, primary=not self._points_to_lessons))
        if self._points_to_lessons:
            buttons.append(Button("learn", tr("Learn the trick"), self.open_lessons, primary=True))
        return [*row_of(buttons, self.layout.toolbar), self.back_button(), self.menu_button()]

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        motion = self.table.board.motion
        if self._first_slip and not motion.busy and motion.position != self._first_slip.position:
            motion.jump(self._first_slip.position)
            self.redraw()
        if not motion.flying and not self._celebration.is_over:
            self._celebration.advance(motion_seconds(self.settings, seconds))
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        result = self._result
        self._draw_celebration(canvas)
        self.draw_ladder(canvas)
        self._draw_board(canvas)
        self.draw_name(canvas, subtitle="")  # the goal is reached, and the headline needs the room
        award, rest = self.page.at_most(720).cut_top(HEIGHT, gap=styles.S)
        headline, rest = rest.cut_top(34)
        self._draw_award(canvas, award)
        canvas.text(result.title, styles.TITLE.sized(26).colored(canvas.theme.accent), headline, "center")

        below = self.layout.message
        if self._first_slip:
            draw_message(canvas, below, comment_on(self._first_slip, detailed=True))
        else:
            canvas.text(result.remark, styles.BODY, rest.top_part(24), "center")
            draw_summary(canvas, below, self.game, result, self.table.counter.shown)

    def _play_again(self) -> None:
        if mode := self.mode.again():
            self.go.drop().play(mode)

    def _go_onward(self) -> None:
        if bookmark := self.mode.onward().leads_to:
            self.go.drop().visit(bookmark)
        else:
            self.go.back()

    def _draw_celebration(self, canvas: Canvas) -> None:
        sky = self.columns_area.without_top(40)
        geometry = self.table.board.geometry(self.board_box, canvas.pixel)
        self._celebration.draw(canvas, sky, geometry, self.game.puzzle.goal)

    def _draw_board(self, canvas: Canvas) -> None:
        board = self.table.board
        if self._first_slip:
            draw_reviewed(canvas, board, self.board_box.without_top(styles.XL), self._first_slip)
        else:
            board.draw(canvas, self.board_box)

    def _draw_award(self, canvas: Canvas, box: Box) -> None:
        """Draw the stars, which spring up one by one, or a tick where there are none to win."""
        theme = canvas.theme
        stars = self._result.stars
        if not stars:
            canvas.dot(box.center, 42, theme.good if self.game.optimum else theme.muted)
            draw_tick(canvas, box.center, 20, theme.on_accent)
            return
        for index, cell in enumerate(box.at_most(168).columns([1] * MOST_STARS)):
            grown = 0.0
            if index < stars:
                grown = self._celebration.growth_of_star(index)
            if grown < 1:
                draw_star(canvas, cell.center, _STAR_SIZE, theme.inactive)
            if grown > 0:
                overshooting = grown * (3 - 2 * grown)
                draw_star(canvas, cell.center, max(1, round(_STAR_SIZE * overshooting)), theme.star)
