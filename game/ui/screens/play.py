"""The play screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.play.analysis import Analysis
from game.play.game import Game, ScoredGame
from game.play.lessons import LessonGame, WrongMoveError
from game.play.levels import level_of
from game.play.naming import clock_time
from game.puzzle import IllegalMoveError, Move
from game.puzzle.position import Peg
from game.solver import Hint
from game.ui import theme
from game.ui.board.board import Board
from game.ui.board.hand import Columns, Hand
from game.ui.board.marks import draw_group, draw_move
from game.ui.board.pieces import draw_directions
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import Button, row_of
from game.ui.controls.control import Control
from game.ui.game_screen import GameScreen
from game.ui.keys import PEG_COMMANDS, Command
from game.ui.panels.counter import draw_counter
from game.ui.panels.map import Map, has_map
from game.ui.panels.message import Message, draw_message, standing_message
from game.ui.symbols import draw_stars

if TYPE_CHECKING:
    from game.ui.app import App

_LEARN_WIDTH = 110


class Places(NamedTuple):
    board: Box
    message: Box
    map: Box | None


class PlayScreen(GameScreen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game, Board(app, game.puzzle, game.position))
        self.hand = Hand(game, self.board, self._lifted, self._play)
        self._hint: Hint | None = None
        self._remark: Message | None = None
        self._map: Analysis | None = None
        self._lessons_would_help = self.wants_lessons()

    def shown(self) -> None:
        game, level = self.game, level_of(self.game.puzzle)
        if isinstance(game, LessonGame):
            self.app.progress.change(chapter="learn", puzzle="", lesson=game.lesson.id)
        elif isinstance(game, ScoredGame):
            chapter = level.chapter if level else self.app.settings.chapter
            self.app.progress.change(chapter=chapter, puzzle=game.puzzle.code, lesson="")
        self._finish_if_solved()

    def controls(self) -> list[Control]:
        layout, game = self.layout, self.game
        board_box, message_box, map_box = self._places()
        area = board_box if map_box else layout.stage._replace(x=0, width=self.app.box.width)
        controls: list[Control] = [Columns(area, board_box, game, self.board, self.hand)]
        controls += row_of(self._tools(), layout.toolbar)
        if self._map and map_box:
            controls.append(Map(map_box, game.puzzle, self._map, game.position))
        if self._offers_lessons:
            box = message_box.inset(14).cut_right(_LEARN_WIDTH)[0]
            controls.append(Button("Learn", self.app.go.learn, box=box))
        return [*controls, self.back_button(), self.menu_button()]

    def handle_command(self, command: Command) -> bool:
        if command in PEG_COMMANDS:
            if peg := dict(zip(PEG_COMMANDS, self.game.puzzle.rules.pegs, strict=False)).get(command):
                self.hand.choose(peg)
            return True
        if command is Command.BACK and self.hand.source:
            self.hand.cancel()
            return True
        return False

    def put_disk_back(self) -> None:
        self.hand.cancel()

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        shown = int(self.game.attempt.seconds)
        if self.app.attended:
            self.game.tick(seconds)
        if int(self.game.attempt.seconds) != shown and self.app.settings.clock:
            self.app.patch(self._stars_and_clock()[1], self._draw_clock)

    def draw(self, canvas: Canvas) -> None:
        layout, game, settings = self.layout, self.game, self.app.settings
        places = self._places()
        self._draw_board(canvas, places.board)
        self.draw_name(canvas)
        draw_counter(canvas, layout.counter, game, settings.perfect_path)
        if isinstance(game, ScoredGame) and settings.perfect_path:
            draw_stars(canvas, self._stars_and_clock()[0], game.stars_in_reach)
        if settings.clock:
            self._draw_clock(canvas)
        if message := self._remark or standing_message(game, bool(self.hand.source), self._offers_lessons):
            draw_message(canvas, places.message, message, _LEARN_WIDTH + 14 if self._offers_lessons else 0)

    def _draw_clock(self, canvas: Canvas) -> None:
        canvas.text(clock_time(self.game.attempt.seconds), theme.FIGURES, self._stars_and_clock()[1], "right")

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        hint, game, geometry = self._hint, self.game, self.board.geometry(box)
        self.board.draw(canvas, box, self.hand.targets, hint.disk if hint else None)
        if hint:
            draw_move(canvas, geometry, game.position, hint.move, theme.GOLD)
        if isinstance(game, LessonGame):
            guidance = game.guidance()
            draw_directions(canvas, geometry, guidance.circle)
            if not (hint or self.board.motion.busy or self.hand.source):
                draw_group(canvas, geometry, game.position, guidance.outlined, guidance.destination)

    def _tools(self) -> list[Button]:
        game = self.game
        tools = [
            Button("Undo", self._undo, Command.UNDO, enabled=game.can_undo),
            Button("Redo", self._redo, Command.REDO, enabled=game.can_redo),
            Button("Restart", self._restart, Command.RESTART, enabled=not game.attempt.untouched),
            Button(
                "Play it" if self._hint else "Hint",
                self._ask_or_play,
                Command.HINT,
                name="Hint",
                primary=True,
            ),
            Button("Solve", lambda: self.app.go.solve(game), Command.SOLVE),
        ]
        if has_map(game.puzzle):
            tools.append(Button("Map", self._toggle_map, Command.MAP, switched_on=self._map is not None))
        if not isinstance(game, LessonGame):
            tools.append(Button("Review", self.review, Command.REVIEW, enabled=game.attempt.moves > 0))
        return tools

    def _places(self) -> Places:
        """In a wide window the map runs down beside the message too."""
        _, stage, message, _ = self.layout
        if self._map is None:
            return Places(self.board_box(stage), message, None)
        if not self.wide or stage.height > stage.width:
            side, board = stage.cut_side(stage.width * 0.42, stage.height * 0.55)
            return Places(board, message, side)
        side, rest = stage._replace(height=message.bottom - stage.y).cut_right(stage.width * 0.42, gap=20)
        board = stage._replace(width=rest.width)
        return Places(board, rest.cut_bottom(message.height)[0].at_most(message.width), side)

    def _stars_and_clock(self) -> tuple[Box, Box]:
        clock, rest = self.header.cut_right(self.menu_button().box.width, gap=14)[1].cut_right(66)
        return rest.cut_right(84)[0], clock.at_most(66, 24)

    @property
    def _offers_lessons(self) -> bool:
        return (
            self._lessons_would_help
            and not self._remark
            and isinstance(self.game, ScoredGame)
            and self.game.struggling
        )

    def _lifted(self, peg: Peg, had_disk: bool) -> None:
        self.app.speaker.play("lift" if had_disk else "refusal")
        if not had_disk:
            self._complain(f"Peg {peg} is empty", "Choose a peg that has a disk on it.")
        elif not self.hand.targets:
            self._complain(
                f"Disk {self.hand.disk} has nowhere to go",
                "No peg can take it just now, so try another disk.",
            )
        elif not self._hint:
            self._remark = None

    def _play(self, move: Move) -> None:
        game, motion = self.game, self.board.motion
        try:
            game.move(move)
        except WrongMoveError as error:
            motion.show(game.puzzle.rules.play(game.position, move))
            motion.show(game.position)
            self._refuse(error.title, error)
        except IllegalMoveError as error:
            motion.put_back(shaking=True)
            self._refuse("That move is not allowed", error)
        else:
            self._follow_game()

    def _complain(self, title: str, text: str) -> None:
        self._hint, self._remark = None, Message(title, text, theme.SLIP)

    def _refuse(self, title: str, error: IllegalMoveError) -> None:
        self._complain(title, str(error))
        self.app.speaker.play("refusal")

    def _ask_or_play(self) -> None:
        if self._hint:
            self._play(self._hint.move)
        elif hint := self.game.hint():
            title = f"Move disk {hint.disk} from {hint.move.source} to {hint.move.target}"
            self._hint, self._remark = hint, Message(title, hint.reason, theme.GOLD)
            self.app.speaker.play("hint")

    def _undo(self) -> None:
        self.game.undo()
        self._follow_game()

    def _redo(self) -> None:
        self.game.redo()
        self._follow_game()

    def _restart(self) -> None:
        self.game.restart(self.app.today())
        self._map = None
        self._follow_game()

    def _toggle_map(self) -> None:
        self._map = None if self._map else Analysis(self.game.attempt, self.game.solver)
        self.game.see_map()

    def _follow_game(self) -> None:
        self._hint = self._remark = None
        self.board.motion.show(self.game.position)
        if self._map:
            self._map.follow(self.game.attempt)
        self._finish_if_solved()

    def _finish_if_solved(self) -> None:
        if self.game.attempt.solved:
            self.app.go.drop().win(self.game, self.board)
