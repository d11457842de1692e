"""What every screen does, and the header that most of them share."""

from functools import lru_cache

from game.play.levels import LEGEND
from game.puzzle import Position, Puzzle
from game.solver import Solver
from game.storage.settings import ANIMATION_SPEEDS, Settings
from game.text import tr
from game.ui.board.board import Board
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.controls.interaction import Interaction
from game.ui.drawing import CREAM, DISKS, GOLDEN_DISKS, Box, Canvas, Scene, styles
from game.ui.stand import stand_for

_WIDE = 1100
_LEAST_SHRUNK = 0.8


class Screen:
    default_control: str | None = None
    """The one that Enter presses while none has the focus."""
    fades_in = True
    puzzle: Puzzle | None = None
    """The one whose code Ctrl+C copies."""
    scene: Scene | None = None
    """Or else that of the screen beneath."""
    chapter: str | None = None
    """The one that Back leads to, if no screen is beneath."""
    slot: str | None = None
    """A screen takes the place of an open one with the same slot, so that Back always leads out."""

    def __init__(self, context: Context) -> None:
        self.context, self.go, self.progress = context, context.go, context.progress
        self.interaction = Interaction(self)

    @property
    def title(self) -> str:
        """For the window's title bar."""
        return "Hanoi"

    @property
    def restless(self) -> bool:
        """Whether it needs every frame's time even while its picture stands still."""
        return False

    def controls(self) -> list[Control]:
        """Everything that can be used just now, in the order of the Tab key."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Whatever lies between the background and the controls."""

    def update(self, seconds: float) -> None:
        """Let time pass, and call `redraw` if that shows."""

    def shown(self) -> None:
        """The screen has come to the top, or its window to the front: another may have saved something."""

    def handle_command(self, command: Command) -> bool:
        """Handle a key that is no control's shortcut. Returns whether it was used."""
        return False

    def scroll(self, notches: int) -> None:
        """The wheel has turned, toward the player if positive."""

    def put_disk_back(self) -> None:
        """The player has turned to something else."""

    def covered(self) -> None:
        self.interaction.cancel()

    def redraw(self) -> None:
        self.context.display.redraw()

    def new_board(self, puzzle: Puzzle, position: Position, solver: Solver, keys: bool = False) -> Board:
        stand, speaker = stand_for(puzzle.rules)._replace(keys=keys), self.context.speaker

        def landed(disks: range, home: bool) -> None:
            speaker.land(disks, puzzle.disks)
            if home:
                speaker.play("home")

        board = Board(stand, puzzle.goal, position, landed)
        board.idle_disks = lru_cache(maxsize=4)(lambda position: solver.route(position).idle_disks())
        two_faced = puzzle.rules.magnetic
        board.palette = (CREAM,) if two_faced else GOLDEN_DISKS if puzzle == LEGEND else DISKS
        return board

    def animate(self, board: Board, seconds: float) -> None:
        if board.motion.busy:
            speed = ANIMATION_SPEEDS[self.settings.animation]
            board.motion.advance(1e9 if self.settings.reduced_motion else seconds * speed)
            self.redraw()

    @property
    def settings(self) -> Settings:
        return self.progress.settings

    @property
    def canvas(self) -> Canvas:
        return self.context.display.canvas

    @property
    def wide(self) -> bool:
        return self.canvas.box.width >= _WIDE

    @property
    def page(self) -> Box:
        return self.canvas.box.inset(styles.XL if self.wide else styles.L, styles.XL)

    @property
    def header(self) -> Box:
        return self.page.top_part(HEIGHT)

    @property
    def body(self) -> Box:
        return self.page.without_top(HEIGHT, gap=styles.L)

    def back_button(self) -> Control:
        return row_of([Button("back", tr("‹  Back"), self.go.back, Command.BACK)], self.header, "left")[0]

    def draw_heading(self, canvas: Canvas, title: str, subtitle: str, right: float | None = None) -> None:
        upper, lower = self.heading_room(right).cut_top(26)
        canvas.text(title, styles.TITLE, upper)
        if canvas.width_of(subtitle, styles.NOTE) > lower.width:
            lower = lower._replace(height=38)  # two lines
        canvas.text(subtitle, styles.NOTE, lower)

    def heading_room(self, right: float | None = None) -> Box:
        room = self.header.without_left(self.back_button().box.width, gap=styles.L)
        return room._replace(width=(right or room.right) - room.x)

    def has_room_for(self, title: str, right: float) -> bool:
        return self.canvas.width_of(title, styles.TITLE) * _LEAST_SHRUNK <= self.heading_room(right).width
