"""The play screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.mode import Message, Mode, Tone
from game.play.analysis import Analysis
from game.play.naming import clock_time
from game.puzzle import IllegalMoveError, Move, Puzzle
from game.puzzle.position import Peg
from game.solver import Hint
from game.text import tr
from game.ui.board.hand import Columns, Hand
from game.ui.board.marks import draw_group, draw_move
from game.ui.board.pieces import draw_directions
from game.ui.context import Context
from game.ui.controls import PEG_COMMANDS, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, draw_stars, styles
from game.ui.panels.map import Map, has_map
from game.ui.panels.message import draw_message
from game.ui.screens.play.counter import draw_counter
from game.ui.screens.play.shared import GameScreen


class Places(NamedTuple):
    board: Box
    message: Box
    map: Box | None


class PlayScreen(GameScreen):
    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context, mode)
        legal = mode.puzzle.rules.legal_moves
        self.hand = Hand(self.board.motion, lambda: legal(self.game.position), self._lifted, self._play)
        self._hint: Hint | None = None
        self._remark: Message | None = None
        self._map: Analysis | None = None

    def shown(self) -> None:
        super().shown()
        self._finish_if_solved()

    def controls(self) -> list[Control]:
        layout, game, places = self.layout, self.game, self._places()
        area = places.board if places.map else layout.stage._replace(x=0, width=self.canvas.box.width)
        controls: list[Control] = [
            Columns(area, self.board.geometry(places.board, self.canvas.pixel), self.hand)
        ]
        controls += row_of(self._tools(), layout.toolbar)
        if self._map and places.map:
            controls.append(Map(places.map, game.puzzle, self._map, game.position))
        return [*controls, *self._offers(), self.back_button(), self.menu_button()]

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
        self.animate(self.board, seconds)
        shown = int(self.game.attempt.seconds)
        if self.context.display.attended:
            self.mode.tick(seconds)
        if int(self.game.attempt.seconds) != shown and self.settings.clock:
            self.context.display.patch(self._stars_and_clock()[1], self._draw_clock)

    def draw(self, canvas: Canvas) -> None:
        places, settings = self._places(), self.settings
        self._draw_board(canvas, places.board)
        self.draw_name(canvas)
        draw_counter(canvas, self.layout.counter, self.game, settings.perfect_path)
        if settings.perfect_path and (stars := self.mode.stars_in_reach()):
            draw_stars(canvas, self._stars_and_clock()[0], stars)
        if settings.clock:
            self._draw_clock(canvas)
        if message := self._remark or self.mode.message(bool(self.hand.source)):
            draw_message(canvas, places.message, message, sum(each.box.width + 14 for each in self._offers()))

    def _draw_clock(self, canvas: Canvas) -> None:
        canvas.text(
            clock_time(self.game.attempt.seconds), styles.FIGURES, self._stars_and_clock()[1], "right"
        )

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        hint, game, geometry = self._hint, self.game, self.board.geometry(box, canvas.pixel)
        self.board.draw(canvas, box, self.hand.targets, hint.disk if hint else None)
        if hint:
            draw_move(canvas, geometry, game.position, hint.move, canvas.theme.accent)
        if guidance := self.mode.guidance():
            draw_directions(canvas, geometry, guidance.circle)
            if not (hint or self.board.motion.busy or self.hand.source):
                draw_group(canvas, geometry, game.position, guidance.outlined, guidance.destination)

    def _tools(self) -> list[Button]:
        game, attempt = self.game, self.game.attempt
        rest = Puzzle(game.puzzle.rules, game.position, game.puzzle.goal)
        hint_label = tr("Play it") if self._hint else tr("Hint")
        tools = [
            Button("undo", tr("Undo"), lambda: self._do(game.undo), Command.UNDO, enabled=game.can_undo),
            Button("redo", tr("Redo"), lambda: self._do(game.redo), Command.REDO, enabled=game.can_redo),
            Button("restart", tr("Restart"), self._restart, Command.RESTART, enabled=not attempt.untouched),
            Button("hint", hint_label, self._ask_or_play, Command.HINT, primary=True),
            Button(
                "solve",
                tr("Solve"),
                lambda: self.go.open("replay", rest, game.solver, self.mode),
                Command.SOLVE,
            ),
            Button("map", tr("Map"), self._toggle_map, Command.MAP, switched_on=self._map is not None),
            Button("review", tr("Review"), self.review, Command.REVIEW, enabled=attempt.moves > 0),
        ]
        offered = self.mode.tools if has_map(game.puzzle) else self.mode.tools - {"map"}
        return [tool for tool in tools if tool.id in offered]

    def _offers(self) -> list[Control]:
        """The buttons within the message."""
        if self._remark or not self.mode.offers_lessons():
            return []
        return row_of(
            [Button("learn", tr("Learn"), self.learn)], self._places().message.inset(styles.M), "right"
        )

    def _places(self) -> Places:
        """In a wide window the map runs down beside the message too."""
        _, stage, message, _ = self.layout
        if self._map is None:
            return Places(self.board_box(stage), message, None)
        if not self.wide or stage.height > stage.width:
            side, board = stage.cut_side(stage.width * 0.42, stage.height * 0.55)
            return Places(board, message, side)
        side, rest = stage._replace(height=message.bottom - stage.y).cut_right(
            stage.width * 0.42, gap=styles.L
        )
        board = stage._replace(width=rest.width)
        return Places(board, rest.cut_bottom(message.height)[0].at_most(message.width), side)

    def _stars_and_clock(self) -> tuple[Box, Box]:
        clock, rest = self.header.cut_right(self.menu_button().box.width, gap=styles.M)[1].cut_right(66)
        return rest.cut_right(84)[0], clock.at_most(66, 24)

    def _lifted(self, peg: Peg) -> None:
        disk = self.hand.disk
        self.context.speaker.play("lift" if disk else "refusal")
        if not disk:
            self._complain(tr("Peg {peg} is empty", peg=peg), tr("Choose a peg that has a disk on it."))
        elif not self.hand.targets:
            advice = tr("No peg can take it just now, so try another disk.")
            self._complain(tr("Disk {disk} has nowhere to go", disk=disk), advice)
        elif not self._hint:
            self._remark = None

    def _play(self, move: Move) -> None:
        game, motion = self.game, self.board.motion
        try:
            objection = self.mode.play(move)
        except IllegalMoveError as error:
            motion.put_back(shaking=True)
            self._complain(tr("That move is not allowed"), str(error))
        else:
            if not objection:
                self._follow_game()
                return
            motion.show(game.puzzle.rules.play(game.position, move))
            motion.show(game.position)
            self._hint, self._remark = None, objection
        self.context.speaker.play("refusal")

    def _complain(self, title: str, text: str) -> None:
        self._hint, self._remark = None, Message(title, text, Tone.BAD)

    def _ask_or_play(self) -> None:
        if self._hint:
            self._play(self._hint.move)
        elif hint := self.game.hint():
            title = tr("Move disk {disk} from {source} to {target}", disk=hint.disk, **hint.move._asdict())
            self._hint, self._remark = hint, Message(title, hint.explanation, Tone.ADVICE)
            self.context.speaker.play("hint")

    def _do(self, action: Callable[[], None]) -> None:
        action()
        self._follow_game()

    def _restart(self) -> None:
        self._map = None
        self._do(self.game.restart)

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
            self.go.drop().open("win", self.mode, self.board)
