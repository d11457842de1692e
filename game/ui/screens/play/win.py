"""The finished board, the result, and what to do next."""

from functools import partial

from game.modes.challenge import comparison, message_to_share
from game.modes.coaching import lessons_would_help
from game.modes.mode import NextButton
from game.modes.result import Result
from game.modes.session import Session
from game.play.options import Tool
from game.play.review.review import Review
from game.play.sharing import FriendsResult
from game.play.words.naming import clock_time, moves_counted
from game.storage.place import HOME
from game.text import dotted, language, tr, trn
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.controls.tool_button import ToolButton
from game.ui.drawing import Box, Canvas, signs, styles
from game.ui.page import Page
from game.ui.panels.message import card, message_card
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.playing.boards import motion_seconds
from game.ui.playing.play_area import PlayArea
from game.ui.screens.play.award import draw_star_award, draw_tick_award
from game.ui.screens.play.celebration import Celebration
from game.ui.screens.play.session_screen import SessionScreen
from game.ui.tree import Column, Drawing, Layers, Node, Said, Speech, Text

_NARROWEST_VERDICT = 290
_WINS_WORTH_KEEPING = 3


class WinScreen(SessionScreen):
    """It takes over the play screen's play area, so the last disk is still in flight when it opens."""

    fades_in = False
    default_control = "onward"

    def __init__(self, context: Context, session: Session, play_area: PlayArea) -> None:
        super().__init__(context, session)
        self.play_area = play_area
        self._result = self._read_result()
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
            self._result = self._read_result()

    def shown(self) -> None:
        if self.session.claim:
            self.progress.keep_challenge("")
        if self.session.is_kept:
            self.progress.resume_at(HOME)
        if browser := self.context.frontend.browser:
            browser.request_persistence()

    def view(self) -> Page:
        onward = self.mode.onward()
        way_on = Button("onward", onward.label, partial(self._go_on, onward), primary=True)
        header = self.game_header(self.mode.name(), self.mode.caption(), self._verdict())
        stage = Layers(
            self.stage(self.with_ladder(self._board), self._card()).said(Speech.NEVER), Said(self._words)
        )
        return self.game_page(header, stage, *self._side_buttons(), way_on.growing(1 if self.upright else 0))

    def _words(self) -> list[str]:
        result = self._result
        texts = [tr("Solved!"), result.title]
        if result.stars:
            texts.append(trn("{n} star", "{n} stars", result.stars))
        texts += [moves_counted(self.game.attempt.moves), result.remark]
        if self._first_slip:
            comment = comment_on(self._first_slip, detailed=True)
            return [*texts, comment.title, comment.text]
        return [*texts, result.takeaway, *result.figures]

    def update(self, seconds: float) -> None:
        self.play_area.update(seconds)
        motion = self.play_area.board.motion
        if self._first_slip and not motion.busy and motion.position != self._first_slip.position:
            motion.jump(self._first_slip.position)
            self.redraw()
        if not motion.flying and not self._celebration.is_over:
            self._celebration.advance(motion_seconds(self.settings, seconds))
            self.redraw()

    def _side_buttons(self) -> list[Button]:
        """Return what else can be done next."""
        game = self.game
        button = partial(ToolButton, stacked=self.compact)
        buttons: list[Button] = []
        if self._result.stars == 1 and lessons_would_help(self.session):
            buttons.append(button("learn", signs.BOOK, tr("Lessons"), self.open_lessons))
        if game.can_use(Tool.RESTART) and self.mode.again():
            buttons.append(button("again", signs.RESTART, tr("Again"), self._play_again, Command.RESTART))
        if game.can_use(Tool.REVIEW):
            buttons.append(button("review", signs.LENS, tr("Review"), self.open_review, Command.REVIEW))
        if game.optimum:
            buttons.append(button("share", signs.SHARE, tr("Share"), self._share))
        if road := self.mode.other_next_button():
            buttons.append(button("side road", signs.FLAG, road.label, partial(self._go_on, road)))
        return buttons

    def _share(self) -> None:
        self.context.share(message_to_share(self.mode, self.game, self._result, self.context.address))

    def _read_result(self) -> Result:
        """After a challenge, the two results take the remark's place."""
        result = self.mode.result(self.game)
        if self.session.claim:
            own = FriendsResult(self.game.attempt.moves, result.stars)
            return result._replace(remark=comparison(self.session.claim, own))
        return result

    def _play_again(self) -> None:
        if mode := self.mode.again():
            self.go.drop().play(mode)

    def _go_on(self, onward: NextButton) -> None:
        if bookmark := onward.leads_to:
            self.go.drop().visit(bookmark)
        else:
            self.go.back()
        self._offer_to_keep_progress()

    def _offer_to_keep_progress(self) -> None:
        """Once there is something to lose, say that a browser which has made no promise may erase it."""
        browser = self.context.frontend.browser
        if browser is None or browser.safekeeping().is_persisted:
            return
        if self.progress.total().wins >= _WINS_WORTH_KEEPING and browser.take_offer():
            self.go.open(to.KeepProgress(browser))

    def _verdict(self) -> Node:
        """Return the award, in the counter's place. The headline is there too, unless the sky is free."""
        award = Drawing(self._draw_award).at_least(height=38).at_most(height=52).growing()
        headline = None if self._has_free_sky else self._headline(size=17)
        return Column(award, headline, gap=0).at_least(_NARROWEST_VERDICT).said(Speech.NEVER)

    @property
    def _has_free_sky(self) -> bool:
        return not self.compact and not self._first_slip

    def _headline(self, size: float) -> Node:
        return Text(self._result.title, styles.TITLE.sized(size).colored(self.canvas.theme.accent), "center")

    def _draw_award(self, canvas: Canvas, box: Box) -> None:
        if self._result.stars:
            draw_star_award(canvas, box, self._result.stars, self._celebration.growth_of_star)
        else:
            draw_tick_award(canvas, box, canvas.theme.good if self.game.optimum else canvas.theme.muted)

    def _board(self, area: Box) -> Node:
        def draw(canvas: Canvas, box: Box) -> None:
            board = self.play_area.board
            geometry = board.geometry(self.board_box, canvas.pixel)
            sky = canvas.box.top_part(geometry.base.bottom).without_top(box.y)
            self._celebration.draw(canvas, sky, geometry, self.game.puzzle.goal)
            if self._first_slip:
                draw_reviewed(canvas, board, self.board_box, self._first_slip)
            else:
                board.draw(canvas, self.board_box, goal_cards=False)

        # The headline stands in the sky, so that the board stays where it was.
        return Layers(Drawing(draw), Column(self._headline(size=26)) if self._has_free_sky else None)

    def _card(self) -> Node:
        """Return what to remember and how it went, or else the first slip."""
        if self._first_slip:
            return message_card(self.canvas, comment_on(self._first_slip, detailed=True))
        result = self._result
        size = 14 if self.compact else 15
        figures = Text(self._figures(self.play_area.counter.shown), styles.SMALL_FIGURES, "center")
        remark = Text(result.remark, styles.BODY.sized(size), "center")
        takeaway = Text(result.takeaway, styles.LABEL.sized(size), "center")
        return card(Column(remark, takeaway, figures, gap=2, justify="middle"))

    def _figures(self, moves: int) -> str:
        tally = self.game.attempt.tally
        earns_stars = self.game.options.earns_stars
        figures = [trn("{n} move", "{n} moves", moves)]
        if earns_stars and self.mode.shows_clock:
            figures.append(clock_time(tally.seconds))
        if earns_stars and tally.helped:
            figures.append(tr("Help: {kinds}", kinds=tally.help_used))
        return dotted(*figures, *self._result.figures)
