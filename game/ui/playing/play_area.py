"""A game's board and the hand that plays on it. Gestures go to the game, and its events come back."""

from collections.abc import Callable

from game.play.events import Event, Hinted, Nudged, Refused, changes_history
from game.play.game import Game
from game.play.spoken import held_in_words, peg_in_words, said_of
from game.play.words.message import Message, Tone
from game.play.words.naming import moves_counted
from game.puzzle import Move, Piece
from game.puzzle.position import Peg, Step
from game.solver.carries import cost_of
from game.text import joined, tr
from game.ui.board.columns import PegColumns
from game.ui.board.hand import Hand
from game.ui.context import Context
from game.ui.controls import PEG_COMMANDS, TOWER_COMMANDS, Command
from game.ui.controls.interaction import Interaction
from game.ui.drawing import Box
from game.ui.playing.boards import animate, motion_seconds, new_board
from game.ui.playing.counter import Counter
from game.ui.playing.left_behind import why_left_behind
from game.ui.playing.marker import Marker
from game.ui.playing.reactions import move_disks, remark_on, sound_of
from game.wording import Device


class PlayArea:
    """All that the player handles and watches during a game."""

    def __init__(
        self, context: Context, game: Game, interaction: Interaction, acted: Callable[[], None] = lambda: None
    ) -> None:
        """`acted` is called once the events of an action have been shown."""
        self.board = new_board(context, game.puzzle, game.position, keys=True)
        self.hand = Hand(self.board.motion, game.legal_steps, self._lifted, self._play, self._left_behind)
        self.marker = Marker(game.puzzle.rules.pegs, self.hand, self._choose, context.display, interaction)
        self.counter = Counter(game)
        self.remark: Message | None = None
        """The answer to the last gesture, if it needed one."""
        self._context = context
        self._game = game
        self._acted = acted
        self._why_left_behind: Message | None = None

    @property
    def at_rest(self) -> bool:
        """Whether no disk is held or in flight."""
        return not self.board.motion.flying and self.hand.source is None

    def show(self, events: list[Event]) -> None:
        """Let motion, sound and words each answer what happened in one action."""
        for event in events:
            if changes_history(event) or isinstance(event, Hinted | Nudged):
                self.remark = None
            move_disks(self.board.motion, event, self._game.position)
            if sound := sound_of(event):
                self._context.speaker.play(sound)
            if self._context.narrator.is_on:
                self._context.narrator.say(said_of(event, self._game))
            if remark := remark_on(event):
                self._say_remark(remark)
            if isinstance(event, Refused):
                self._context.narrator.say(tr("Put back."))
        self._acted()

    def catch_up(self) -> None:
        """Show the game as it now stands, after a review or another window has changed it."""
        if self.board.motion.position != self._game.position:
            self.hand.cancel()
            self.remark = None
            self.board.motion.show(self._game.position)

    def update(self, seconds: float) -> None:
        """Let the disks fly and the counter roll."""
        animate(self._context, self.board, seconds)
        if self.counter.update(motion_seconds(self._context.progress.settings, seconds)):
            self._context.display.redraw()

    def spoken(self) -> list[str]:
        """Return the words for what is in hand, and for the peg that a pad has marked."""
        texts = []
        if self.hand.source:
            texts.append(held_in_words(self.hand.disks, self._game))
        if self.marker.peg:
            texts.append(peg_in_words(self._game.position, self.marker.peg))
        return texts

    def columns(self, area: Box, board_box: Box) -> PegColumns:
        """Return the control through which a pointer anywhere in `area` plays."""
        geometry = self.board.geometry(board_box, self._context.display.canvas.pixel)
        if geometry.box.right < board_box.right:  # the goal's card stands there, and is no peg
            area = area.left_part(geometry.box.right - area.x)
        by_finger = self._context.display.device is Device.FINGER
        return PegColumns(area, geometry, self.hand, self._price, self.marker.peg, by_finger)

    def handle_command(self, command: Command) -> bool:
        """Lift, drop or put back by key, and return whether the key was one of those."""
        hand = self.hand
        puzzle = self._game.puzzle
        if command in PEG_COMMANDS:
            self._choose_column(PEG_COMMANDS.index(command), disks=1)
        elif command in TOWER_COMMANDS:
            self._choose_column(TOWER_COMMANDS.index(command), disks=puzzle.disks)
        elif command is Command.UP and hand.source:
            hand.hold(hand.count + 1)
        elif command is Command.DOWN and hand.source:
            hand.hold(hand.count - 1)
        elif command is Command.BACK and hand.source:
            hand.cancel()
            self._context.narrator.say(tr("Put back."))
        else:
            return False
        return True

    def _choose_column(self, column: int, disks: int) -> None:
        pegs = self._game.puzzle.rules.pegs
        if column >= len(pegs):
            return
        self._context.display.shows_peg_keys = True
        self._choose(pegs[column], disks)

    def _choose(self, peg: Peg, disks: int = 1) -> None:
        is_their_own_peg = peg == self.hand.source
        self.hand.choose(peg, disks)
        if is_their_own_peg and self.hand.source is None:
            self._context.narrator.say(tr("Put back."))

    def _play(self, step: Step) -> None:
        self.show(self._game.play(step))
        # A drag is over too soon to read during it, so the reason outlasts its move.
        if not self.remark and not step.is_carry:
            self.remark = self._why_left_behind

    def _left_behind(self, peg: Peg, disks: int) -> None:
        """Say why a tower did not come. Someone who has never carried did not expect it to."""
        if self._context.progress.place.has_carried:
            self._why_left_behind = why_left_behind(self._game, peg, disks)
            self.remark = self._why_left_behind

    def _lifted(self, peg: Peg) -> None:
        self._why_left_behind = None
        disks = self.hand.disks
        self._context.speaker.play("lift" if disks else "refusal")
        if not disks:
            title = tr("Peg {peg} is empty", peg=peg)
            self._say_remark(Message(title, tr("Choose a peg that has a disk on it.")))
        elif not self.hand.targets:
            title = tr("Disk {disk} has nowhere to go", disk=disks[0])
            advice = joined(self._objection_to(peg), tr("No peg can take it just now, so try another disk."))
            self._say_remark(Message(title, advice, Tone.ADVICE))
        else:
            self.remark = None
        if self.remark:
            self._game.put_advice_away()

    def _objection_to(self, source: Peg) -> str:
        """Return why a piece keeps a peg's top disk from a peg that would otherwise take it, if one does."""
        rules = self._game.puzzle.rules
        for target in rules.pegs:
            refusal = rules.refusal(self._game.position, Move(source, target))
            if refusal and isinstance(refusal.kind, Piece):
                return refusal.sentence
        return ""

    def _say_remark(self, remark: Message) -> None:
        self.remark = remark
        self._context.narrator.say(remark.title, remark.text)

    def _price(self, carries: list[Step]) -> str:
        """Say what one of some carries would count."""
        costs = {cost_of(self._game.puzzle.rules, carry) for carry in carries}
        least = moves_counted(min(costs))
        if len(costs) > 1:
            return tr("{moves} or more", moves=least)
        return least
