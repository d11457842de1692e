"""The finished board, the result, and what to do next."""

from game.modes.coaching import lessons_would_help
from game.modes.session import Session
from game.play.naming import moves_counted
from game.play.review import Review
from game.play.sharing import with_puzzle
from game.play.terms import Tool
from game.storage.bookmarks import AtHome
from game.text import language, tr, trn
from game.ui.context import Context
from game.ui.controls import Button, Command, Control, row_of
from game.ui.drawing import Canvas, styles
from game.ui.panels.message import draw_message
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.playing.boards import motion_seconds
from game.ui.playing.table import Table
from game.ui.screens.play.celebration import Celebration
from game.ui.screens.play.session_screen import SessionScreen
from game.ui.screens.play.summary import draw_compact_summary, draw_summary
from game.ui.screens.play.verdict import Verdict, compact_verdict, regular_verdict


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
        row = row_of(self._buttons_in_row(), self.layout.toolbar)
        return [*row, self.back_button(), self.menu_button(self._buttons_in_menu)]

    def spoken(self) -> list[str]:
        result = self._result
        texts = [tr("Solved!"), result.title]
        if result.stars:
            texts.append(trn("{n} star", "{n} stars", result.stars))
        texts += [moves_counted(self.game.attempt.moves), result.remark]
        if self._first_slip:
            comment = comment_on(self._first_slip, detailed=True)
            return [*texts, comment.title, comment.text]
        return [*texts, result.takeaway, *result.figures]

    def handle_command(self, command: Command) -> bool:
        for button in self._buttons_in_menu():
            if button.shortcut is command:
                button.activate()
                return True
        return False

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
        verdict = self._verdict()
        self._draw_celebration(canvas, sky_top=verdict.bottom)
        self.draw_ladder(canvas)
        self._draw_board(canvas)
        self.draw_name(canvas, subtitle=self.mode.dateline())
        self._draw_verdict(canvas, verdict)
        self._draw_card(canvas)

    def _buttons(self) -> list[Button]:
        """Return all that can be done next. The later a button comes, the more it is wanted."""
        game = self.game
        buttons = []
        if game.can_use(Tool.REVIEW):
            buttons.append(Button("review", tr("Review"), self.open_review, Command.REVIEW))
        if game.can_use(Tool.RESTART) and self.mode.again():
            buttons.append(Button("again", tr("Again"), self._play_again, Command.RESTART))
        if self._result.to_copy:
            buttons.append(Button("copy result", tr("Copy result"), self._copy_result))
        onward = self.mode.onward().label
        buttons.append(Button("onward", onward, self._go_onward, primary=not self._points_to_lessons))
        if self._points_to_lessons:
            buttons.append(Button("learn", tr("Learn the trick"), self.open_lessons, primary=True))
        return buttons

    def _copy_result(self) -> None:
        self.context.copy(with_puzzle(self._result.to_copy, self.game.puzzle, self.context.frontend.address))

    def _buttons_in_row(self) -> list[Button]:
        """Return as many of the most wanted buttons as fit."""
        buttons = self._buttons()
        room = self.layout.toolbar.width
        while len(buttons) > 1 and _width_of_row(buttons) > room:
            del buttons[0]
        return buttons

    def _buttons_in_menu(self) -> list[Button]:
        in_row = {button.id for button in self._buttons_in_row()}
        return [button for button in self._buttons() if button.id not in in_row]

    def _play_again(self) -> None:
        if mode := self.mode.again():
            self.go.drop().play(mode)

    def _go_onward(self) -> None:
        if bookmark := self.mode.onward().leads_to:
            self.go.drop().visit(bookmark)
        else:
            self.go.back()

    def _verdict(self) -> Verdict:
        if self.compact:
            return compact_verdict(self.layout.counter)
        return regular_verdict(self.page)

    def _draw_celebration(self, canvas: Canvas, sky_top: float) -> None:
        geometry = self.table.board.geometry(self.board_box, canvas.pixel)
        sky = canvas.box.top_part(geometry.base.bottom).without_top(sky_top)
        self._celebration.draw(canvas, sky, geometry, self.game.puzzle.goal)

    def _draw_board(self, canvas: Canvas) -> None:
        board = self.table.board
        if self._first_slip:
            draw_reviewed(canvas, board, self.board_box.without_top(styles.XL), self._first_slip)
        else:
            board.draw(canvas, self.board_box, goal_cards=False)  # the verdict needs their room

    def _draw_verdict(self, canvas: Canvas, verdict: Verdict) -> None:
        result = self._result
        if result.stars:
            verdict.draw_stars(canvas, result.stars, self._celebration.growth_of_star)
        elif self.game.optimum:
            verdict.draw_tick(canvas, canvas.theme.good)
        else:
            verdict.draw_tick(canvas, canvas.theme.muted)
        remark = result.remark
        if self._first_slip:
            remark = ""  # the slip's arrows need the room
        verdict.draw_words(canvas, result.title, remark)

    def _draw_card(self, canvas: Canvas) -> None:
        box = self.layout.message
        moves_shown = self.table.counter.shown
        if self._first_slip:
            draw_message(canvas, box, comment_on(self._first_slip, detailed=True))
        elif self.compact:
            draw_compact_summary(canvas, box, self.game, self._result, moves_shown)
        else:
            draw_summary(canvas, box, self.game, self._result, moves_shown)


def _width_of_row(buttons: list[Button]) -> float:
    gaps = styles.S * (len(buttons) - 1)
    return sum(button.width for button in buttons) + gaps
