"""A bridge for the screens that have no tree yet."""

# mypy: ignore-errors
from game.text import tr
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, Shape, styles
from game.ui.screen import Screen
from game.ui.tree import Speech

_LEAST_SHRUNK = 0.8
_TITLE_HEIGHT = 26
_TWO_LINES = 38


class _OldPage:
    def __init__(self, screen):
        self.screen = screen
        self._controls = screen.controls()

    def controls(self):
        return self._controls

    def words(self, *kinds):
        if Speech.ON_REQUEST in kinds:
            return self.screen.read_aloud()
        return self.screen.spoken() if Speech.WHEN_NEW in kinds else self.screen.spoken_first()

    def draw(self, canvas, scrolling, look_of):
        self.screen.draw(canvas)
        for control in self._controls:
            control.draw(canvas, look_of(control))
        for control in self._controls:
            control.draw_above(canvas, look_of(control))


class OldScreen(Screen):
    def laid_out(self):
        self.scrolling.overflow = round(self._overflow())
        self.scrolling.viewport = self.canvas.box
        return _OldPage(self)

    @property
    def header(self):
        return self.page.top_part(HEIGHT)

    def back_button(self):
        return row_of([self._header_back_button()], self.header, "left")[0]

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

    @property
    def low(self) -> bool:
        """Whether the window is wide and short, as a phone is on its side. It may be only 640 by 360."""
        return self.canvas.shape is Shape.LOW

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
