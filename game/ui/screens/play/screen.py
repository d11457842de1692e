"""The play screen. It lays out the board, the toolbar and the message, and passes tools to the game."""

from game import lazy
from game.modes.coaching import Coach
from game.modes.session import Session
from game.play.lessons.guide import LONGEST_REASON
from game.play.options import Tool
from game.play.spoken import beyond_the_goal, game_in_words, opening_words, position_in_words
from game.play.words.message import Message, Offer, Tone
from game.play.words.naming import clock_time
from game.puzzle import Puzzle
from game.solver import Hint
from game.text import dotted, language, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.drawing import Box, Canvas, draw_stars, styles
from game.ui.page import Page
from game.ui.panels.message import chip, message_card
from game.ui.playing.play_area import PlayArea
from game.ui.screens.play.advice import draw_advised_board
from game.ui.screens.play.live_map import LiveMap
from game.ui.screens.play.plan import Waypoints, caption_of
from game.ui.screens.play.session_screen import SessionScreen
from game.ui.screens.play.toolbar import Toolbar
from game.ui.tree import Builder, Column, Drawing, Layers, Node, Row, Said, Speech, Split
from game.wording import Device

_SECONDS_A_FINISHING_STEP = 0.14
_LONGEST_COMPACT_PLAN = 110  # letters
_MAP_SHARE = 0.42
_LOWEST_MAP = 210
_LONG_COUNT = 10_000
_CLOCK_WIDTH = 62
_NARROWEST_STATUS = 290


class PlayScreen(SessionScreen):
    """A game that is not yet won."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.play_area = PlayArea(context, self.game, self.interaction, acted=self._follow_game)
        self._toolbar = Toolbar(self.game, self._use)
        self.clock = Node()
        """As it was last laid out. It is redrawn alone, each second."""
        self._last_tool: Tool | None = None
        self._map: LiveMap | None = None
        self._next_step_in: float | None = None
        """While the puzzle is finishing itself, the seconds until its next step."""
        self._language = language()

    @property
    def needs_every_frame(self) -> bool:
        return self._next_step_in is not None

    def refresh(self) -> None:
        """The menu may have changed a setting, and the review or another window the game."""
        self.session.refresh()
        self.play_area.catch_up()
        self._coach = Coach(self.session)
        if self._language != language():
            self._language = language()
            self.play_area.remark = None
            self.game.shown_nudge = None
        self._follow_game()

    def shown(self) -> None:
        self.session.remember()

    def view(self) -> Page:
        caption = self.mode.caption()
        subtitle = caption if caption and not self.wide else dotted(caption, self.mode.subtitle())
        header = self.game_header(self.mode.name(), subtitle, self._status(), self._toolbar.buttons_in_menu)
        words = Layers(
            Said(lambda: [*self._spoken_names(), *opening_words(self.game)], Speech.ON_ARRIVAL),
            Said(lambda: game_in_words(self.game), Speech.ON_REQUEST),
            Said(lambda: [*self._spoken_message(), *self.play_area.spoken()]),
        )
        return self.game_page(header, Layers(words, self._stage()), *self._toolbar.buttons(self.compact))

    def handle_command(self, command: Command) -> bool:
        if self.play_area.handle_command(command):
            return True
        if tool := self._toolbar.tool_for(command):
            self.interaction.cancel()
            self._use(tool)
            return True
        return False

    def handle_pad_command(self, command: Command) -> bool:
        """Play at the marker. With an empty hand Down leaves for the toolbar, and Up comes back."""
        if self.play_area.marker.handle_command(command):
            return True
        if command is Command.UP:
            self.interaction.focused = None
        elif command is Command.DOWN and self.interaction.focused is None:
            self.interaction.handle_command(Command.NEXT_CONTROL)
        else:
            return super().handle_pad_command(command)
        return True

    def scroll(self, notches: int) -> None:
        hand = self.play_area.hand
        hand.hold(hand.count + notches)

    def put_disk_back(self) -> None:
        self.play_area.hand.cancel()

    def update(self, seconds: float) -> None:
        self.play_area.update(seconds)
        if not self.context.display.attended:
            return
        self._finish_itself(seconds)
        ticked = self.game.tick(seconds)
        if ticked and self._shows_clock:
            self.context.display.patch(self.clock.box, self.clock.paint)

    @property
    def _shows_clock(self) -> bool:
        return self.settings.clock and self.mode.shows_clock

    def _use(self, tool: Tool) -> None:
        game = self.game
        if not game.can_use(tool):
            return
        self._last_tool = tool
        self._stop_finishing()
        if tool is Tool.REVIEW:
            self.open_review()
        elif tool is Tool.SOLVE:
            # The replay uses the tool once it begins to play.
            from_here = Puzzle(game.puzzle.rules, game.position, game.puzzle.goal)
            self.go.open(to.Replay(from_here, game.solver, self.session))
        else:
            self.play_area.show(game.use(tool))

    def _begin_finishing(self) -> None:
        self._next_step_in = 0

    def _stop_finishing(self) -> None:
        self._next_step_in = None

    def _finish_itself(self, seconds: float) -> None:
        """Play the next step whenever it is due, until the player takes a disk."""
        if self.play_area.hand.source:
            self._stop_finishing()
        if self._next_step_in is None:
            return
        self._next_step_in -= seconds
        if self._next_step_in <= 0:
            self._next_step_in = _SECONDS_A_FINISHING_STEP
            self.play_area.show(self.game.play_best())
            self.redraw()

    def _toggle_plan(self) -> None:
        self.progress.save_settings(self.settings._replace(shows_plan=not self.settings.shows_plan))

    def _follow_game(self) -> None:
        """Keep the map's trail up to date, and make way for the win screen at the goal."""
        game = self.game
        if game.attempt.solved:
            self.go.drop().push(lazy.WinScreen(self.context, self.session, self.play_area))
        elif not game.shows_map:
            self._map = None
        elif self._map:
            self._map.follow_game()
        else:
            self._map = LiveMap(game)

    def _status(self) -> Node:
        """Return the counter, between the stars that are in reach and the clock."""
        game = self.game
        stars: Node = Node()
        if game.shows_live_line and game.options.earns_stars:
            stars = Drawing(lambda canvas, box: draw_stars(canvas, box, game.stars_in_reach))
        self.clock = Drawing(self._draw_clock)
        counter = self.play_area.counter.view(self.canvas.theme)
        # Both sides keep their room, so that the counter stays in the middle.
        sides = [Column(side.at_least(_CLOCK_WIDTH, 44)) for side in (stars, self.clock)]
        share_of_window = 0.44 if game.optimum >= _LONG_COUNT else 0.3
        status = Row(sides[0], counter.growing().at_least(120), sides[1], gap=0)
        return status.at_least(max(_NARROWEST_STATUS, self.canvas.box.width * share_of_window))

    def _draw_clock(self, canvas: Canvas, box: Box) -> None:
        if self._shows_clock:
            canvas.text(
                clock_time(self.game.attempt.seconds), styles.FIGURES, box.at_most(box.width, 24), "right"
            )

    def _stage(self) -> Node:
        """Return the board with its card, and with the map if that is open."""
        board = self.with_ladder(self._board)
        live_map = self._map
        if not live_map:
            return self.stage(board, self._card())
        map_view = Builder(lambda box: live_map.control(box, self.compact)).at_least(height=_LOWEST_MAP)
        if not self.compact:
            return Split(self.stage(board, self._card()), map_view, share=_MAP_SHARE)
        # There is no room for both, so the map takes the card's place until the game has an answer.
        was_just_opened = self._last_tool is Tool.MAP and self.play_area.remark is None
        return self.stage(
            board, self._card() if self._answer() and not was_just_opened else map_view.growing()
        )

    def _board(self, area: Box) -> Node:
        def draw(canvas: Canvas, _: Box) -> None:
            draw_advised_board(canvas, self.board_box, self.play_area, self.session, self.settings.shows_plan)

        is_finishing = self._next_step_in is not None
        return Layers(Drawing(draw), None if is_finishing else self.play_area.columns(area, self.board_box))

    def _card(self) -> Node | None:
        message = self._answer() or self._coach.message(holding_a_disk=self.play_area.hand.source is not None)
        if not message:
            return None
        extras: list[Node] = [self._button_for(offer) for offer in message.offers]
        hint = self.game.shown_hint
        if hint and Offer.PLAN in message.offers and self.settings.shows_plan:
            extras.insert(0, Waypoints(self.game.puzzle.rules, hint.waypoints))
        message = message.for_device(self.context.display.device)
        return message_card(self.canvas, message, *extras, palette=self.play_area.board.palette).said(
            Speech.NEVER
        )

    def _answer(self) -> Message | None:
        """Return what the game says to the player's last gesture or question."""
        if self._next_step_in is not None:
            text = tr("It moves the next disk, and carries the tower onto it.")
            return Message(tr("Finishing itself"), text, Tone.GOOD, offers=(Offer.STOP,))
        if self.play_area.remark:
            return self.play_area.remark
        if hint := self.game.shown_hint:
            return Message(hint.instruction(), self._reason_for(hint), Tone.ADVICE, offers=(Offer.PLAN,))
        return self.game.shown_nudge

    def _reason_for(self, hint: Hint) -> str:
        if not self.settings.shows_plan:
            return hint.summary(chip)
        return hint.explanation(LONGEST_REASON if self.wide else _LONGEST_COMPACT_PLAN, chip)

    def _button_for(self, offer: Offer) -> Button:
        game = self.game
        match offer:
            case Offer.PLAN:
                label = tr("Hide", "the plan") if self.settings.shows_plan else tr("Show the plan")
                return Button("plan", label, self._toggle_plan, Command.PANEL)
            case Offer.NUDGE:
                return Button("offered nudge", tr("Nudge"), lambda: self._use(Tool.NUDGE))
            case Offer.NEXT_NUDGE:
                return Button("next nudge", tr("Tell me more"), lambda: self._use(Tool.NUDGE))
            case Offer.GO_BACK:
                return Button(
                    "go back", tr("Go back there"), lambda: self.play_area.show(game.rewind_to_shortest_way())
                )
            case Offer.LESSONS:
                return Button("learn", tr("Lessons"), self.open_lessons)
            case Offer.FINISH:
                costs_a_star = game.costs_a_star(Tool.SOLVE)
                return Button("finish", tr("Let it finish"), self._begin_finishing, costs_a_star=costs_a_star)
            case Offer.STOP:
                return Button("stop", tr("Stop", "finishing"), self._stop_finishing)

    def _spoken_names(self) -> list[str]:
        """A level has a name of its own, by which the button that led here called it."""
        full_name = self.heading().full_name
        if self.mode.name() in full_name:
            return [full_name]
        return [full_name, self.mode.name()]

    def _spoken_message(self) -> list[str]:
        """The play area says its own remarks. What one hides stays listed, or it would be said again."""
        game = self.game
        if game.shown_hint:
            return self._spoken_hint(game.shown_hint)
        message = game.shown_nudge or self._coach.news()
        if not message:
            return []
        device = self.context.display.device
        heard = message.for_device(Device.PAD_AND_EAR if device is Device.PAD else Device.EAR)
        return beyond_the_goal(heard, game.puzzle)

    def _spoken_hint(self, hint: Hint) -> list[str]:
        if not self.settings.shows_plan:
            return [hint.instruction(), hint.summary(), tr("H plays it.")]
        nearest = hint.waypoints[0]
        where = position_in_words(self.game.puzzle.rules, nearest.position)
        return [
            hint.instruction(),
            hint.explanation(LONGEST_REASON),
            caption_of(nearest),
            where,
            tr("H plays it."),
        ]
