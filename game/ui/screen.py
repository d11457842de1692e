"""What every screen does, and the header that most of them share."""

from collections.abc import Callable
from pathlib import Path

from game.puzzle import Puzzle
from game.storage.settings import Settings
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, SignButton, row_of
from game.ui.controls.interaction import Interaction
from game.ui.controls.scrolling import PinnedButton, Scrolling
from game.ui.drawing import Box, Canvas, Scene, Shape, styles
from game.ui.navigation import Slot

_NARROWEST_WIDE_WINDOW = 1100
_LEAST_SHRUNK = 0.8
_TITLE_HEIGHT = 26
_TWO_LINES = 38


class Screen:
    """One page of the game. It makes its controls afresh from its state, so that none is ever stale."""

    default_control: str | None = None
    """The one that Enter presses while none has the focus."""
    fades_in = True
    puzzle: Puzzle | None = None
    """The one whose code Ctrl+C copies."""
    scene: Scene | None = None
    """What lies behind it. None keeps that of the screen beneath."""
    chapter: str | None = None
    """The one that Back leads to, if no screen is beneath."""
    slot: Slot | None = None

    def __init__(self, context: Context) -> None:
        self.context = context
        self.go = context.go
        self.progress = context.progress
        self.scrolling = Scrolling(self._overflow)
        self.interaction = Interaction(self)

    # What a screen may answer for itself

    @property
    def title(self) -> str:
        """The text of the window's title bar."""
        return "Hanoi"

    @property
    def restless(self) -> bool:
        """Whether it needs every frame's time even while its picture stands still."""
        return False

    @property
    def body_height(self) -> float:
        """The least height that `body` needs. If the window has less, the whole page scrolls.

        It may depend on `page_width`, but not on `page` or `body`, which depend on it.
        """
        return 0

    def controls(self) -> list[Control]:
        """Return everything that can be used just now, in the order of the Tab key."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Draw whatever lies between the background and the controls."""

    def spoken_first(self) -> list[str]:
        """Return what speech says only as the player arrives, since it may change without being news."""
        return []

    def spoken(self) -> list[str]:
        """Return what the screen says, briefly. Speech reads each text once, when it first appears."""
        raise NotImplementedError

    def read_aloud(self) -> list[str]:
        """Return all that there is to hear, for a player who asks."""
        return [*self.spoken_first(), *self.spoken()]

    def update(self, seconds: float) -> None:
        """Let time pass, and call `redraw` if that shows."""

    def refresh(self) -> None:
        """Read the save again. This comes before `shown`, and whenever another window has written."""

    def shown(self) -> None:
        """Note that the player is here: the screen has come to the top, or its window to the front."""

    def covered(self) -> None:
        """Let go of everything, since another screen has opened on top."""
        self.interaction.cancel()

    def handle_command(self, command: Command) -> bool:
        """Handle a key that is no control's shortcut, and return whether it was used."""
        return False

    def handle_pad_command(self, command: Command) -> bool:
        """Handle a pad's button that does not do what its key does, and return whether it was used."""
        if command is not Command.MENU:
            return False
        self.interaction.cancel()
        own_button = next((control for control in self.controls() if control.id == "menu"), None)
        if own_button:  # its menu holds the screen's tools too
            own_button.activate()
        elif self.slot is Slot.MENU:
            self.go.back()
        else:
            self.go.open(to.Menu())
        return True

    def scroll(self, notches: int) -> None:
        """Answer the wheel, which has turned toward the player if `notches` is positive."""
        self.scrolling.turn_wheel(notches)

    def take_file(self, path: Path) -> None:
        """Answer a file that the player has dropped on the window."""
        self.context.tell(tr("To import a file, first open Menu, Saved progress."))

    def put_disk_back(self) -> None:
        """Drop any disk that is held, since the player has turned to something else."""

    # What every screen may use

    def redraw(self) -> None:
        """Have the next frame drawn."""
        self.context.display.redraw()

    @property
    def settings(self) -> Settings:
        return self.progress.settings

    @property
    def canvas(self) -> Canvas:
        return self.context.display.canvas

    @property
    def wide(self) -> bool:
        """Whether the window has room for generous margins and side panels."""
        return self.canvas.box.width >= _NARROWEST_WIDE_WINDOW

    @property
    def upright(self) -> bool:
        """Whether the window is narrow and tall, as a phone is. It may be only 360 by 640."""
        return self.canvas.shape is Shape.UPRIGHT

    @property
    def low(self) -> bool:
        """Whether the window is wide and short, as a phone is on its side. It may be only 640 by 360."""
        return self.canvas.shape is Shape.LOW

    @property
    def compact(self) -> bool:
        """Whether the window is upright or low."""
        return self.canvas.shape is not Shape.REGULAR

    @property
    def page_width(self) -> float:
        """The window's width, less its margins."""
        return self._within_margins.width

    @property
    def height_in_view(self) -> float:
        """How much of the body the window shows before it is scrolled."""
        return self._under_header(self._within_margins).height

    @property
    def page(self) -> Box:
        """The window less its margins, made longer if the body needs it, and scrolled."""
        page = self._within_margins
        page = page._replace(height=page.height + self._overflow())
        return page.moved(0, -self.scrolling.offset)

    @property
    def header(self) -> Box:
        return self.page.top_part(HEIGHT)

    @property
    def body(self) -> Box:
        return self._under_header(self.page)

    @property
    def _within_margins(self) -> Box:
        window = self.canvas.box
        if self.compact:
            return window.inset(styles.M, styles.S if self.low else styles.M)
        return window.inset(styles.XL if self.wide else styles.L, styles.XL)

    def _under_header(self, page: Box) -> Box:
        return page.without_top(HEIGHT, gap=styles.S if self.compact else styles.L)

    def _overflow(self) -> float:
        needed = self.body_height
        if not needed:
            return 0
        return max(0, needed - self.height_in_view)

    def header_button(
        self, control_id: str, label: str, action: Callable[[], object], shortcut: Command | None = None
    ) -> Button:
        """Return Back or Menu, not yet placed: a word where there is room, and otherwise a sign."""
        if self.compact:
            return SignButton(control_id, label, action, shortcut)
        return Button(control_id, label, action, shortcut)

    def back_button(self) -> Control:
        """Return the button in the window's top left corner, which stays there while the page scrolls."""
        button = self._header_back_button()
        if self.scrolling.offset:
            button = PinnedButton(button.id, button.label, self.go.back, button.shortcut)
        row_of([button], self._within_margins.top_part(HEIGHT), "left")
        return button

    def _header_back_button(self) -> Button:
        return self.header_button("back", tr("‹  Back"), self.go.back, Command.BACK)

    def draw_heading(self, canvas: Canvas, title: str, subtitle: str, right: float | None = None) -> None:
        """Write two lines beside the Back button, reaching no farther than `right`."""
        upper, lower = self.heading_room(right).cut_top(_TITLE_HEIGHT)
        canvas.text(title, styles.TITLE, upper)
        if canvas.width_of(subtitle, styles.NOTE) > lower.width:
            lower = lower._replace(height=_TWO_LINES)
        canvas.text(subtitle, styles.NOTE, lower)

    def heading_room(self, right: float | None = None) -> Box:
        """Return the part of the header that lies between the Back button and `right`."""
        room = self.header.without_left(
            self._header_back_button().width, gap=styles.M if self.compact else styles.L
        )
        if right is None:
            return room
        return room._replace(width=right - room.x)

    def has_room_for(self, title: str, right: float) -> bool:
        """Tell whether a title fits the heading without shrinking much."""
        needed = self.canvas.width_of(title, styles.TITLE) * _LEAST_SHRUNK
        return needed <= self.heading_room(right).width
