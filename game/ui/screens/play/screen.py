"""The play screen. It lays out the table, the toolbar and the message, and passes tools on to the game."""

from typing import TYPE_CHECKING, NamedTuple

from game.modes.coaching import lessons_would_help, unasked_message
from game.modes.session import Session
from game.play.by_pad import by_pad
from game.play.message import Message, Tone
from game.play.naming import clock_time
from game.play.nudge import nudge
from game.play.spoken import beyond_the_goal, game_in_words, opening_words
from game.play.terms import Tool
from game.puzzle import Puzzle
from game.text import language, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, draw_stars, styles
from game.ui.panels.message import draw_message
from game.ui.playing.table import Table
from game.ui.screens.play.advice import draw_advised_board
from game.ui.screens.play.hint_card import HintCard
from game.ui.screens.play.session_screen import SessionScreen
from game.ui.screens.play.toolbar import Toolbar

if TYPE_CHECKING:
    from game.ui.screens.play.live_map import LiveMap

_MAP_SHARE = 0.42
_LOWEST_BOARD_OVER_A_MAP = 220


class Places(NamedTuple):
    """Where the parts go that have to make room for the map."""

    board: Box
    message: Box | None
    map: Box | None = None


class PlayScreen(SessionScreen):
    """A game that is not yet won."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.table = Table(context, self.game, self.interaction, acted=self._follow_game)
        self._toolbar = Toolbar(self.game, self._use, self.mode.hides_map_and_review)
        self._hint_card = HintCard(self.game)
        self._last_tool: Tool | None = None
        self._map: LiveMap | None = None
        self._introduction: Message | None = None
        self._language = language()

    def refresh(self) -> None:
        """The menu may have changed a setting, and the review or another window the game."""
        self.session.refresh()
        self.table.catch_up()
        self._introduction = self.mode.introduction(self.game)
        if self._language != language():
            self._language = language()
            self.table.remark = None
        self._follow_game()

    def shown(self) -> None:
        self.session.remember()

    def controls(self) -> list[Control]:
        places = self._places()
        area = places.board if places.map else self.columns_area
        controls: list[Control] = [self.table.columns(area, places.board)]
        controls += self._toolbar.buttons(self.layout.toolbar, self.compact)
        if places.map and self._map:
            controls.append(self._map.control(places.map, self.compact))
        if places.message:
            if self._shows_hint_card:
                controls += self._hint_card.controls(places.message)
            controls += self._offers(places.message)
        menu = self.menu_button(lambda: self._toolbar.buttons_in_menu(self.compact))
        return [*controls, self.back_button(), menu]

    def spoken_first(self) -> list[str]:
        return [*self._spoken_names(), *opening_words(self.game)]

    def spoken(self) -> list[str]:
        return [*self._spoken_message(), *self.table.spoken()]

    def read_aloud(self) -> list[str]:
        return [*self.table.spoken(), *game_in_words(self.game), *self._spoken_message()]

    def handle_command(self, command: Command) -> bool:
        if self.table.handle_command(command):
            return True
        if tool := self._toolbar.tool_for(command):
            self.interaction.cancel()
            self._use(tool)
            return True
        return False

    def handle_pad_command(self, command: Command) -> bool:
        """Play at the marker. With an empty hand Down leaves for the toolbar, and Up comes back."""
        if self.table.marker.handle_command(command):
            return True
        if command is Command.UP:
            self.interaction.focused = None
        elif command is Command.DOWN and self.interaction.focused is None:
            self.interaction.handle_command(Command.NEXT_CONTROL)
        else:
            return super().handle_pad_command(command)
        return True

    def scroll(self, notches: int) -> None:
        hand = self.table.hand
        hand.hold(hand.count + notches)

    def put_disk_back(self) -> None:
        self.table.hand.cancel()

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        if not self.context.display.attended:
            return
        ticked = self.game.tick(seconds)
        if ticked and self.settings.clock:
            self.context.display.patch(self.clock_box, self._draw_clock)

    def draw(self, canvas: Canvas) -> None:
        places = self._places()
        self.draw_name(canvas, self._subtitle)
        self.table.counter.draw(canvas, self.layout.counter, self.layout.live_line)
        if self.game.shows_live_line and self.game.terms.earns_stars:
            draw_stars(canvas, self.layout.stars, self.game.stars_in_reach)
        if self.settings.clock:
            self._draw_clock(canvas)
        self.draw_ladder(canvas)
        waypoint = self._hint_card.shown_waypoint(self.interaction.pointed_at)
        draw_advised_board(canvas, places.board, self.table, self.session, waypoint)
        if not places.message:
            return
        if self._shows_hint_card:
            self._hint_card.draw(canvas, places.message, waypoint, self.table.board.palette)
        else:
            self._draw_message(canvas, places.message)

    @property
    def _subtitle(self) -> str:
        task = self.mode.subtitle()
        if day := self.mode.dateline():
            return f"{day} · {task}"
        return task

    @property
    def _shows_hint_card(self) -> bool:
        """The answer to a gesture or a nudge takes the card's place for a while."""
        return bool(self._hint_card.waypoints()) and not self._has_an_answer

    @property
    def _has_an_answer(self) -> bool:
        return self.table.remark is not None or self.game.shows_trick or self.game.shows_nudge

    def _use(self, tool: Tool) -> None:
        game = self.game
        if not game.can_use(tool):
            return
        self._last_tool = tool
        if tool is Tool.REVIEW:
            self.open_review()
        elif tool is Tool.SOLVE:
            # The replay uses the tool once the player begins to watch.
            from_here = Puzzle(game.puzzle.rules, game.position, game.puzzle.goal)
            self.go.open(to.Replay(from_here, game.solver, self.session))
        else:
            self.table.show(game.use(tool))

    def _follow_game(self) -> None:
        """Keep the map's trail up to date, and make way for the win screen at the goal."""
        game = self.game
        if game.attempt.solved:
            from game.ui.screens.play.win import WinScreen  # like every screen, on first use

            self.go.drop().push(WinScreen(self.context, self.session, self.table))
        elif not game.shows_map:
            self._map = None
        elif self._map:
            self._map.follow_game()
        else:
            from game.ui.screens.play.live_map import LiveMap  # most games never open it

            self._map = LiveMap(game)

    def _draw_clock(self, canvas: Canvas) -> None:
        canvas.text(clock_time(self.game.attempt.seconds), styles.FIGURES, self.clock_box, "right")

    def _draw_message(self, canvas: Canvas, box: Box) -> None:
        offers = self._offers(box)
        message = self._answer()
        if not message and not offers:
            message = self._toolbar.explain(self.interaction.pointed_at)
        if not message:
            holding_a_disk = self.table.hand.source is not None
            message = unasked_message(self.session, self._introduction, holding_a_disk)
        if not message:
            return
        if not offers:
            room_for_offers = 0.0
        elif self.compact:
            room_for_offers = box.bottom - offers[0].box.y
        else:
            room_for_offers = box.right - offers[0].box.x
        draw_message(canvas, box, self._for_device(message), self.table.board.palette, room_for_offers)

    def _spoken_names(self) -> list[str]:
        """A level has a name of its own, by which the button that led here called it."""
        full_name = self.heading().full_name
        if self.name in full_name:
            return [full_name]
        return [full_name, self.name]

    def _spoken_message(self) -> list[str]:
        """The table says its own remarks. What one hides stays listed, or it would be said again after."""
        game = self.game
        if game.shows_trick or game.shows_nudge:
            message = self._answer()
        elif self._hint_card.waypoints():
            return self._hint_card.spoken()
        elif game.attempt.started:
            message = unasked_message(self.session, None, holding_a_disk=False)
        else:
            message = unasked_message(self.session, self._introduction, holding_a_disk=False)
        if not message:
            return []
        return beyond_the_goal(self._for_device(message), game.puzzle)

    def _for_device(self, message: Message) -> Message:
        if self.context.display.pad_in_use:
            return by_pad(message)
        return message

    def _answer(self) -> Message | None:
        """Return what the game says to the player's last gesture or question."""
        game = self.game
        if game.shows_trick:
            return Message(tr("The trick"), tr(game.terms.trick), Tone.GOOD)
        if game.shows_nudge:
            return nudge(game.solver, game.position)
        return self.table.remark

    def _offers(self, message_box: Box) -> list[Control]:
        """Return the buttons within the message, for a player who is lost."""
        if not self.game.lost or self._has_an_answer or self._shows_hint_card:
            return []
        buttons = [Button("offered nudge", tr("Nudge"), lambda: self._use(Tool.NUDGE))]
        if lessons_would_help(self.session):
            buttons.append(Button("learn", tr("Lessons"), self.open_lessons))
        if self.compact:
            return row_of(buttons, message_box.inset(styles.S).bottom_part(HEIGHT))
        return row_of(buttons, message_box.inset(styles.M, 0).at_most(message_box.width, HEIGHT), "right")

    def _places(self) -> Places:
        layout = self.layout
        stage = layout.stage
        message = layout.message
        if not self.game.shows_map:
            return Places(self.board_box, message)
        if self.compact:
            return self._compact_places_with_map()
        if not self.wide or stage.height > stage.width:
            map_box, board = stage.cut_side(stage.width * _MAP_SHARE, stage.height * 0.55)
            return Places(board, message, map_box)
        # In a wide window the map runs down beside the message too.
        stage_and_message = stage._replace(height=message.bottom - stage.y)
        map_box, rest = stage_and_message.cut_right(stage.width * _MAP_SHARE, gap=styles.L)
        board = stage._replace(width=rest.width)
        return Places(board, rest.bottom_part(message.height).at_most(message.width), map_box)

    def _compact_places_with_map(self) -> Places:
        """There is no room for both, so the map takes the message's place, until the game has an answer."""
        message = self.layout.message
        board = self.board_box
        answers = self._has_an_answer or self.game.shown_hint is not None
        map_was_just_opened = self._last_tool is Tool.MAP and self.table.remark is None
        map_box = message
        if self.upright:
            # The map also takes what height the board can spare, until it is square.
            spare = max(0, board.height - _LOWEST_BOARD_OVER_A_MAP)
            spare = min(spare, message.width - message.height)
            board = board.without_bottom(spare)
            map_box = message.without_top(-spare)
        if answers and not map_was_just_opened:
            return Places(board, message)
        return Places(board, None, map_box)
