"""The play screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.mode import Message, Mode, Tone
from game.play.analysis import Analysis
from game.play.guidance import LONGEST_REASON, Guidance, nudge
from game.play.naming import clock_time, moves_counted
from game.play.scoring import Aid
from game.puzzle import IllegalMoveError, Puzzle
from game.puzzle.position import Peg, Step
from game.solver import Hint
from game.solver.carries import cost_of
from game.text import language, tr
from game.ui.board.columns import Columns
from game.ui.board.hand import Hand
from game.ui.board.motion import top_disks
from game.ui.board.pieces import draw_directions
from game.ui.context import Context
from game.ui.controls import PEG_COMMANDS, TOWER_COMMANDS, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, draw_stars, styles
from game.ui.panels.map import Map, has_map
from game.ui.panels.message import chip, draw_message
from game.ui.screens.play import advice, costs
from game.ui.screens.play.counter import Counter
from game.ui.screens.play.shared import GameScreen


class Places(NamedTuple):
    board: Box
    message: Box
    map: Box | None


class PlayScreen(GameScreen):
    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context, mode)
        self.hand = Hand(self.board.motion, self.game.legal_steps, self._lifted, self._play)
        self._counter = Counter(self.game)
        self._hint: Hint | None = None
        self._nudge: Guidance | None = None
        self._remark: Message | None = None
        self._language = language()
        self._map: Analysis | None = None
        self.fades_in = not mode.races_the_clock
        self._has_lessons = mode.has_lessons_for_it()

    def shown(self) -> None:
        """The menu may have changed a setting, or the review rewound the game."""
        super().shown()
        self.mode.follow_settings()
        if self._language != language():
            self._language = language()
            self._say_again()
        if self.board.motion.position != self.game.position or self.game.attempt.solved:
            self._follow_game()
        self._note_live_line()

    def controls(self) -> list[Control]:
        layout, game, places = self.layout, self.game, self._places()
        area = places.board if places.map else layout.stage._replace(x=0, width=self.canvas.box.width)
        geometry = self.board.geometry(places.board, self.canvas.pixel)
        controls = [Columns(area, geometry, self.hand, self._price), *self._toolbar()]
        if self._map and places.map:
            controls.append(Map(places.map, game.puzzle, self._map, game.position))
        return [
            *controls[self._paused :],
            *self._offers(),
            self.back_button(),
            self.menu_button(self._waiting_in_menu),
        ]

    def handle_command(self, command: Command) -> bool:
        hand, pegs = self.hand, self.game.puzzle.rules.pegs
        if command in PEG_COMMANDS:
            if peg := dict(zip(PEG_COMMANDS, pegs, strict=False)).get(command):
                hand.choose(peg)
        elif command in TOWER_COMMANDS:
            hand.choose(pegs[TOWER_COMMANDS.index(command)], self.game.puzzle.disks)
        elif command in (Command.UP, Command.DOWN) and hand.source:
            hand.hold(hand.count + (1 if command is Command.UP else -1))
        elif command is Command.BACK and hand.source:
            hand.cancel()
        elif tool := next((each for each in self._tools() if each.shortcut is command), None):
            self.interaction.cancel()  # a tool's key works even while its button is not shown
            if tool.enabled:
                tool.activate()
        else:
            return False
        return True

    def scroll(self, notches: int) -> None:
        self.hand.hold(self.hand.count + notches)

    def put_disk_back(self) -> None:
        self.hand.cancel()

    def update(self, seconds: float) -> None:
        self.animate(self.board, seconds)
        if self._counter.update(1e9 if self.settings.reduced_motion else seconds):
            self.redraw()
        shown = int(self.mode.clock())
        if self.context.display.attended:
            self.mode.tick(seconds)
        if int(self.mode.clock()) != shown and self._shows_clock:
            self.context.display.patch(self._stars_and_clock()[1], self._draw_clock)
        if not self.board.motion.flying and (onward := self.mode.interlude()):
            self.go.follow(onward)

    @property
    def _shows_clock(self) -> bool:
        return self.settings.clock or self.mode.races_the_clock

    @property
    def _paused(self) -> bool:
        return self.mode.races_the_clock and not self.context.display.attended

    def draw(self, canvas: Canvas) -> None:
        places, settings = self._places(), self.settings
        self.draw_name(canvas)
        if self._paused:
            draw_message(canvas, places.message, Message(tr("Paused"), tr("Click on this window to go on.")))
            return
        self._counter.draw(canvas, self.layout.counter, settings.perfect_path and bool(self.mode.tools))
        if settings.perfect_path and (stars := self.mode.stars_in_reach()):
            draw_stars(canvas, self._stars_and_clock()[0], stars)
        if self._shows_clock:
            self._draw_clock(canvas)
        self._draw_board(canvas, places.board)
        offers = self._offers()
        explained = None if offers else costs.explain(self.mode, self.interaction.pointed_at)
        if message := self._remark or explained or self.mode.message(bool(self.hand.source)):
            draw_message(
                canvas,
                places.message,
                message,
                self.board.palette,
                places.message.right - offers[0].box.x if offers else 0,
            )

    def _draw_clock(self, canvas: Canvas) -> None:
        canvas.text(
            clock_time(self.mode.clock()),
            styles.COUNTER.sized(24) if self.mode.races_the_clock else styles.FIGURES,
            self._stars_and_clock()[1],
            "right",
        )

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        hint, position, geometry = self._hint, self.game.position, self.board.geometry(box, canvas.pixel)
        still = not (self.board.motion.flying or self.hand.source)
        ringed = top_disks(position, hint.move.source, hint.step.disks) if hint and still else ()
        self.board.draw(canvas, box, self.hand.targets, ringed)
        guidance = self._nudge or self.mode.guidance()
        draw_directions(canvas, geometry, guidance.circle if guidance else ())
        if hint:
            advice.draw_hint(canvas, geometry, position, hint)
        elif still and guidance:
            advice.draw_guidance(canvas, geometry, position, guidance)
        elif still and self.game.carries() and (size := advice.newly_built(self.game.attempt)):
            advice.draw_built(canvas, geometry, position, size)

    def _tools(self) -> list[Button]:
        game, attempt = self.game, self.game.attempt
        hint_label, hint_cost = (
            (tr("Play it"), "") if self._hint else (tr("Hint"), costs.note(self.mode, "hint"))
        )
        nudge_button = Button(
            "nudge", tr("Nudge"), self._show_nudge, Command.NUDGE, note=costs.note(self.mode, "nudge")
        )
        nudge_button.widen_for(costs.usual_note())
        tools = [
            Button("redo", tr("Redo"), lambda: self._do(game.redo), Command.REDO, enabled=game.can_redo),
            Button("undo", tr("Undo"), lambda: self._do(game.undo), Command.UNDO, enabled=game.can_undo),
            Button("restart", tr("Restart"), self._restart, Command.RESTART, enabled=attempt.started),
            nudge_button,
            Button("hint", hint_label, self._ask_or_play, Command.HINT, primary=True, note=hint_cost),
            Button("solve", tr("Solve"), self._solve, Command.SOLVE),
            Button("map", tr("Map"), self._toggle_map, Command.MAP, switched_on=self._map is not None),
            Button("review", tr("Review"), self.review, Command.REVIEW, enabled=attempt.cursor > 0),
        ]
        offered = self.mode.tools if has_map(game.puzzle) else self.mode.tools - {"map"}
        return [tool for tool in tools if tool.id in offered]

    def _toolbar(self) -> list[Control]:
        """A tool appears once it can be of use. Each keeps its place, so none slides under the pointer."""
        tools, bar = self._tools(), self.layout.toolbar
        row_of(tools, bar)
        middle = next((tool.box.center[0] for tool in tools if tool.id == "hint"), bar.center[0])
        shift = (
            max(bar.x - tools[0].box.x, min(bar.center[0] - middle, bar.right - tools[-1].box.right))
            if tools
            else 0
        )
        for tool in tools:
            tool.box = tool.box.moved(shift, 0)
        waiting = {tool.id for tool in self._waiting_in_menu()}
        return [tool for tool in tools if tool.enabled and tool.id not in waiting]

    def _waiting_in_menu(self) -> list[Button]:
        if not self.mode.keeps_it_simple:
            return []
        return [tool for tool in self._tools() if tool.id == "review" or (tool.id == "map" and not self._map)]

    def _offers(self) -> list[Control]:
        """The buttons within the message, for a player who is lost."""
        if self._remark or not self.game.lost:
            return []
        buttons = [Button("offered nudge", tr("Nudge"), self._show_nudge)]
        if self._has_lessons:
            buttons.append(Button("learn", tr("Lessons"), self.learn))
        return row_of(buttons, self._places().message.inset(styles.M), "right")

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
        return Places(board, rest.bottom_part(message.height).at_most(message.width), side)

    def _stars_and_clock(self) -> tuple[Box, Box]:
        clock, rest = self.header.without_right(self.menu_button().box.width, gap=styles.M).cut_right(66)
        return rest.right_part(84), clock.at_most(66, 32)

    def _price(self, carries: list[Step]) -> str:
        least, *others = sorted({cost_of(self.game.puzzle.rules, step) for step in carries})
        return tr("{moves} or more", moves=moves_counted(least)) if others else moves_counted(least)

    def _lifted(self, peg: Peg) -> None:
        disks = self.hand.disks
        self.context.speaker.play("lift" if disks else "refusal")
        if not disks:
            self._say(Message(tr("Peg {peg} is empty", peg=peg), tr("Choose a peg that has a disk on it.")))
        elif not self.hand.targets:
            title = tr("Disk {disk} has nowhere to go", disk=disks[0])
            self._say(Message(title, tr("No peg can take it just now, so try another disk."), Tone.ADVICE))
        elif not (self._hint or self._nudge):
            self._remark = None

    def _play(self, step: Step) -> None:
        game, motion = self.game, self.board.motion
        try:
            objection = self.mode.play(step)
        except IllegalMoveError as error:
            repelled = str(error) == tr(game.puzzle.rules.objection(game.position, step.move) or "")
            if repelled:
                motion.bounce_off(step.target)
            motion.put_back(shaking=not repelled)
            objection = Message(tr("That move is not allowed"), str(error), Tone.ADVICE)
        else:
            if not objection:
                if game.carries() and advice.newly_built(game.attempt):
                    self.context.speaker.play("built")
                self._follow_game()
                return
            motion.show(game.position.after(step))
            motion.show(game.position)
        self._say(objection)
        self.context.speaker.play("refusal")

    def _say(self, message: Message | None) -> None:
        self._hint, self._nudge, self._remark = None, None, message

    def _say_again(self) -> None:
        """In another language. Help that is already paid for costs nothing more."""
        hint, nudged = self._hint, self._nudge
        self._say(None)
        if hint:
            self._ask_or_play()
        elif nudged:
            self._show_nudge()

    def _ask_or_play(self) -> None:
        if self._hint:
            self._play(self._hint.step)
        elif hint := self.game.hint():
            longest = int(LONGEST_REASON * min(1.3, self._places().message.width / 768))
            self._say(Message(hint.instruction(), hint.explanation(longest, chip), Tone.ADVICE))
            self._hint = hint
            self.context.speaker.play("hint")

    def _show_nudge(self) -> None:
        if hint := self.game.best():
            self.game.use(Aid.NUDGE)
            plan = nudge(hint)
            self._say(Message(plan.title, plan.text, Tone.GOOD))
            self._nudge = plan
            self.context.speaker.play("hint")

    def _solve(self) -> None:
        game = self.game
        self.go.open(
            "replay", Puzzle(game.puzzle.rules, game.position, game.puzzle.goal), game.solver, self.mode
        )

    def _do(self, action: Callable[[], None]) -> None:
        action()
        self._follow_game()

    def _restart(self) -> None:
        self._map = None
        self._do(self.mode.restart)

    def _toggle_map(self) -> None:
        self._map = None if self._map else Analysis(self.game.attempt, self.game.solver)
        self.game.use(Aid.MAP)

    def _note_live_line(self) -> None:
        if self.settings.perfect_path and self.game.attempt.started:
            self.game.use(Aid.LIVE_LINE)

    def _follow_game(self) -> None:
        self._say(None)
        self._note_live_line()
        self.board.motion.show(self.game.position)
        if self._map:
            self._map.follow(self.game.attempt)
            self.game.use(Aid.MAP)
        if self.game.attempt.solved and not self.mode.races_the_clock:
            self.go.drop().open("win", self.mode, self.board, self._counter)
