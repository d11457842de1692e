"""The finished board, the result, and what to do next."""

from functools import partial

from game.modes.coaching import lessons_would_help
from game.modes.mode import Onward
from game.modes.session import Session
from game.play.naming import clock_time, moves_counted
from game.play.review import Review
from game.play.sharing import with_puzzle
from game.play.terms import Tool
from game.storage.bookmarks import AtHome, InLevel
from game.text import language, tr, trn
from game.ui.context import Context
from game.ui.controls import Button, Command, Control, row_of
from game.ui.controls.tool_button import ToolButton, fill_bar, width_of_bar
from game.ui.drawing import Canvas, signs, styles
from game.ui.panels.message import draw_message
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.playing.boards import motion_seconds
from game.ui.playing.table import Table
from game.ui.screens.play.celebration import Celebration
from game.ui.screens.play.session_screen import SessionScreen
from game.ui.screens.play.summary import draw_compact_summary, draw_summary
from game.ui.screens.play.verdict import Verdict, compact_verdict, regular_verdict

_NARROWEST_NEXT = 104


class WinScreen(SessionScreen):
    """It takes over the play screen's table, so the last disk is still in flight when it opens."""

    fades_in = False
    default_control = "onward"

    def __init__(self, context: Context, session: Session, table: Table) -> None:
        super().__init__(context, session)
        self.table = table
        self._result = self.mode.result(self.game)
        self._language = language()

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
        row = self._buttons_in_row()
        if self.upright:
            fill_bar(row, self.layout.toolbar)
        else:
            row_of(row, self.layout.toolbar)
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

    def _side_buttons(self) -> list[Button]:
        """Return what else can be done next. The later a button comes, the more it is wanted."""
        game = self.game
        button = partial(ToolButton, stacked=self.compact)
        buttons: list[Button] = []
        if self._result.stars == 1 and lessons_would_help(self.session):
            buttons.append(button("learn", signs.BOOK, tr("Lessons"), self.open_lessons))
        if game.can_use(Tool.RESTART) and self.mode.again():
            buttons.append(button("again", signs.RESTART, tr("Again"), self._play_again, Command.RESTART))
        if game.can_use(Tool.REVIEW):
            buttons.append(button("review", signs.LENS, tr("Review"), self.open_review, Command.REVIEW))
        if self._result.to_copy:
            buttons.append(button("copy result", signs.COPY, tr("Copy result"), self._copy_result))
        if road := self.mode.side_road():
            buttons.append(button("side road", signs.FLAG, road.label, partial(self._go_on, road)))
        return buttons

    def _copy_result(self) -> None:
        self.context.copy(with_puzzle(self._result.to_copy, self.game.puzzle, self.context.frontend.address))

    def _buttons_in_row(self) -> list[Button]:
        """Return the way on, which drops its level's name if it must, after as many others as fit."""
        onward = self.mode.onward()
        room = self.layout.toolbar.width
        others = self._side_buttons()
        way_on = Button("onward", onward.label, partial(self._go_on, onward), primary=True)
        if width_of_bar([*others, way_on]) > room and isinstance(onward.leads_to, InLevel):
            way_on = Button(
                "onward", tr("Next  ›"), partial(self._go_on, onward), primary=True, spoken_as=onward.label
            )
            way_on.width = _NARROWEST_NEXT
        while others and width_of_bar([*others, way_on]) > room:
            del others[0]
        return [*others, way_on]

    def _buttons_in_menu(self) -> list[Button]:
        in_row = {button.id for button in self._buttons_in_row()}
        return [button for button in self._side_buttons() if button.id not in in_row]

    def _play_again(self) -> None:
        if mode := self.mode.again():
            self.go.drop().play(mode)

    def _go_on(self, onward: Onward) -> None:
        if bookmark := onward.leads_to:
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
        figures = self._figures(self.table.counter.shown)
        if self._first_slip:
            draw_message(canvas, box, comment_on(self._first_slip, detailed=True))
        elif self.compact:
            draw_compact_summary(canvas, box, self._result, figures)
        else:
            draw_summary(
                canvas, box, self._result, figures, final_figures=self._figures(self.game.attempt.moves)
            )

    def _figures(self, moves: int) -> str:
        tally = self.game.attempt.tally
        earns_stars = self.game.terms.earns_stars
        figures = [trn("{n} move", "{n} moves", moves)]
        if earns_stars and self.mode.shows_clock:
            figures.append(clock_time(tally.seconds))
        if earns_stars and tally.helped:
            figures.append(tr("Help: {kinds}", kinds=tally.help_used))
        return " · ".join([*figures, *self._result.figures])
