"""What every screen does, and the header that most of them share."""

from collections.abc import Callable
from pathlib import Path

from game.puzzle import Puzzle
from game.storage.settings import Settings
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command, Control, SignButton
from game.ui.controls.interaction import Interaction
from game.ui.controls.scrolling import Scrolling
from game.ui.drawing import Canvas, Scene, Shape, styles
from game.ui.navigation import ScreenKind
from game.ui.page import Page, is_wide
from game.ui.tree import Column, Node, Row, Text


class Screen:
    """One page of the game. It describes itself afresh from its state, so that nothing is ever stale."""

    default_control: str | None = None
    """The one that Enter presses while none has the focus."""
    fades_in = True
    puzzle: Puzzle | None = None
    """The one whose code Ctrl+C copies."""
    scene: Scene | None = None
    """What lies behind it. None keeps that of the screen beneath."""
    chapter: str | None = None
    """The one that Back leads to, if no screen is beneath."""
    kind: ScreenKind | None = None

    def __init__(self, context: Context) -> None:
        self.context = context
        self.go = context.go
        self.progress = context.progress
        self.scrolling = Scrolling()
        self.interaction = Interaction(self)

    # What a screen may answer for itself

    @property
    def title(self) -> str:
        """The text of the window's title bar."""
        return "Hanoi"

    @property
    def needs_every_frame(self) -> bool:
        """Whether it needs every frame's time even while its picture stands still."""
        return False

    def view(self) -> Page:
        """Describe the screen as it is just now."""
        raise NotImplementedError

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
        elif self.kind is ScreenKind.MENU:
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

    def laid_out(self) -> Page:
        """Return its view, with every part in its place."""
        page = self.view()
        page.lay_out(self.canvas, self.scrolling)
        return page

    def controls(self) -> list[Control]:
        """Return everything that can be used just now, in the order of the Tab key."""
        return self.laid_out().controls()

    def scroll_to(self, control_id: str) -> None:
        """Bring a control into view."""
        for control in self.controls():
            if control.id == control_id:
                self.scrolling.reveal(control.box)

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
        return is_wide(self.canvas)

    @property
    def upright(self) -> bool:
        """Whether the window is narrow and tall, as a phone is. It may be only 360 by 640."""
        return self.canvas.shape is Shape.UPRIGHT

    @property
    def compact(self) -> bool:
        """Whether the window is upright or low."""
        return self.canvas.shape is not Shape.REGULAR

    def header_button(
        self, control_id: str, label: str, action: Callable[[], object], shortcut: Command | None = None
    ) -> Button:
        """Return Back or Menu: a word where there is room, and otherwise a sign."""
        if self.compact:
            return SignButton(control_id, label, action, shortcut)
        return Button(control_id, label, action, shortcut)

    def back_button(self) -> Button:
        """Return the button for the left of the header."""
        return self.header_button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK)

    def menu_button(self, tools: Callable[[], list[Button]] = to.no_tools) -> Button:
        """Return the button for the right of the header. `tools` gives buttons that wait in the menu."""
        return self.header_button("menu", tr("Menu"), lambda: self.go.open(to.Menu(self.puzzle, tools)))

    def header(self, title: str, subtitle: str = "", *on_the_right: Node | None) -> Node:
        """Return the usual header: Back, a title over a subtitle, and whatever goes on the right."""
        words = Column(Text(title, styles.TITLE), Text(subtitle, styles.NOTE), gap=0, justify="middle")
        return Row(self.back_button(), words.growing(), *on_the_right, gap=styles.M)
