"""One puzzle of a run of Rush, against the clock."""

from game.modes.mode import Heading
from game.modes.rush import RUSH, RushMode, is_missed, waiting_run
from game.modes.session import Session
from game.play.rush import MOST_MISSES
from game.play.spoken import game_in_words, opening_words
from game.play.words.ideas import ideas_of
from game.play.words.message import Message, Tone
from game.play.words.naming import task_of
from game.text import joined, tr, trn
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.controls.keys import ARROWS
from game.ui.drawing import Box, Canvas, Scene
from game.ui.page import Page
from game.ui.panels.message import message_card
from game.ui.playing.game_screen import GameScreen
from game.ui.playing.lights import draw_glow
from game.ui.playing.play_area import PlayArea
from game.ui.screens.rush import cheer
from game.ui.screens.rush.scoreboard import Scoreboard
from game.ui.tree import Column, Drawing, Layers, Node, Said, Speech

_SECONDS_TO_SEE_A_SOLVE = 0.5
_SECONDS_TO_SEE_A_MISS = 0.7
_SECONDS_TO_SEE_TIME_IS_UP = 1.2  # so that a click meant for a peg does not land on the result's buttons
_SECONDS_LEFT_TO_SAY = (120, 60, 30, 10)


class RushScreen(GameScreen):
    """The board under a scoreboard. It has no tools, and no code to copy, which would be help."""

    scene = Scene("rush")
    fades_in = False

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session.game)
        assert isinstance(session.mode, RushMode)
        self.mode = session.mode
        self._session = session
        self.play_area = PlayArea(context, self.game, self.interaction)
        self._scoreboard = Scoreboard(self.mode, self.game, self.progress.best_score(RUSH))
        self._seconds_since_end = 0.0

    def heading(self) -> Heading:
        return self.mode.heading()

    def refresh(self) -> None:
        if not self.mode.overtaken:
            return
        if waiting_run(self.progress):
            self.go.drop().play(RushMode(self.progress))
        else:
            self.go.drop().open(to.RushLobby())

    def shown(self) -> None:
        self._session.remember()

    def view(self) -> Page:
        heading = self.heading()
        if self._paused:
            paused = Message(tr("Paused"), tr("Come back to this window to go on."))
            card = Column(message_card(self.canvas, paused), justify="middle")
            return Page(card, self.header(heading.group, heading.part, self.menu_button()))
        header = self.game_header(heading.group, heading.part, self._scoreboard.view(self._cheer_progress))
        stage = Layers(
            self.stage(self._board, message_card(self.canvas, self._message()).said(Speech.NEVER)),
            Said(
                lambda: [heading.part, *opening_words(self.game), *ideas_of(self.game.puzzle)],
                Speech.ON_ARRIVAL,
            ),
            Said(self._news),
            Said(self._standing_in_words, Speech.ON_REQUEST),
        )
        end = Button("end", tr("End run"), self._end_run, enabled=not self.mode.run.over)
        return self.game_page(header, stage, end)

    def _board(self, area: Box) -> Node:
        def draw(canvas: Canvas, _: Box) -> None:
            if self.game.attempt.solved:
                geometry = self.play_area.board.geometry(self.board_box, canvas.pixel)
                draw_glow(canvas, geometry, self.game.puzzle.goal, self._cheer_progress)
            self.play_area.board.draw(canvas, self.board_box, self.play_area.hand.targets)

        return Layers(
            Drawing(draw), self.play_area.columns(area, self.board_box) if self._takes_moves else None
        )

    def _standing_in_words(self) -> list[str]:
        misses = tr("Misses: {n} of {most}", n=len(self.mode.run.misses), most=MOST_MISSES)
        return [*game_in_words(self.game), self._time_left(), misses]

    def _news(self) -> list[str]:
        if self.game.attempt.solved:
            return [tr("Solved!")]
        if self.mode.ended:
            message = self._message()
            return [message.title, message.text]
        return self.play_area.spoken()

    def handle_command(self, command: Command) -> bool:
        """Play by key. No stray key can end the run: only Tab takes the focus, and playing drops it."""
        if self._takes_moves and self.play_area.handle_command(command):
            self.interaction.focused = None
            return True
        return command in ARROWS and self.interaction.focused is None

    def handle_pad_command(self, command: Command) -> bool:
        """Play at the marker. Only the shoulders take the focus, and any arrow brings it back."""
        if command in ARROWS:
            self.interaction.focused = None
        if self._takes_moves and self.play_area.marker.handle_command(command):
            return True
        return super().handle_pad_command(command)

    def put_disk_back(self) -> None:
        self.play_area.hand.cancel()

    def update(self, seconds: float) -> None:
        self.play_area.update(seconds)
        if self._paused:
            return
        if not self.mode.ended:
            self._run_the_clock(seconds)
        elif not self.play_area.board.motion.flying:
            self._linger(seconds)

    @property
    def _paused(self) -> bool:
        """While the window is out of focus the clock stands, so the board is hidden."""
        return not self.context.display.attended

    @property
    def _takes_moves(self) -> bool:
        return not self._paused and not self.mode.ended

    @property
    def _cheer_progress(self) -> float:
        if self.settings.reduced_motion:
            return cheer.STILL
        return self._seconds_since_end / _SECONDS_TO_SEE_A_SOLVE

    def _run_the_clock(self, seconds: float) -> None:
        shown_before = self.mode.seconds_shown
        self.mode.tick(seconds)
        shown = self.mode.seconds_shown
        if self.mode.ended:
            self.put_disk_back()
            self.redraw()
        elif shown != shown_before:
            if shown in _SECONDS_LEFT_TO_SAY:
                self.context.narrator.say(self._time_left())
            self._scoreboard.show_time(self.context.display)

    def _time_left(self) -> str:
        seconds = trn("{n} second", "{n} seconds", self.mode.seconds_shown)
        return tr("Time left: {time}", time=seconds)

    def _linger(self, seconds: float) -> None:
        """Show how the puzzle ended for a moment, with the clock stopped, and then go on."""
        self._seconds_since_end += seconds
        if self._seconds_since_end >= self._seconds_to_linger():
            self._go_on()
        elif self.game.attempt.solved:
            self.redraw()

    def _seconds_to_linger(self) -> float:
        if self.game.attempt.solved:
            return _SECONDS_TO_SEE_A_SOLVE
        if is_missed(self.game):
            return _SECONDS_TO_SEE_A_MISS
        return _SECONDS_TO_SEE_TIME_IS_UP

    def _end_run(self) -> None:
        self.mode.give_up()
        self._go_on()

    def _go_on(self) -> None:
        run = self.mode.run
        if run.over:
            self._session.remember()
            self.go.drop().open(to.RushLobby())
        else:
            self.go.drop().play(RushMode(self.progress))

    def _message(self) -> Message:
        run = self.mode.run
        puzzle = self.game.puzzle
        if is_missed(self.game):
            misses = tr("Misses: {n} of {most}", n=len(run.misses), most=MOST_MISSES)
            return Message(tr("That move was wasted"), misses, Tone.BAD)
        if run.seconds_left <= 0:
            return Message(tr("Time is up."), self.heading().part, Tone.ADVICE)
        if self.play_area.remark:
            return self.play_area.remark
        ideas = ideas_of(puzzle)
        if ideas:
            return Message(task_of(puzzle), joined(*ideas))
        return Message(task_of(puzzle), tr("Make only the best moves."))
