"""How far a page that is taller than its window has been moved up, by the wheel, a drag or the focus."""

from collections.abc import Callable

from game.ui.controls.button import SignButton
from game.ui.controls.control import HEIGHT, Look
from game.ui.drawing import Box, Canvas, Point, styles

_UNITS_A_NOTCH = 60
_SLOP = 10  # a finger that strays less than this is still tapping
_BAR_WIDTH = 4
_CLEAR_OF_PINNED_BUTTON = styles.XL + HEIGHT + styles.S


class PinnedButton(SignButton):
    """A button that stays in the window, on a band along the top under which the page moves."""

    @property
    def band_height(self) -> float:
        """How much of the window's top the band hides."""
        return self.box.bottom + styles.XS

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Draw nothing yet, or a later control would cover it."""

    def draw_above(self, canvas: Canvas, look: Look) -> None:
        band = canvas.box.top_part(self.band_height)
        canvas.panel(band, canvas.theme.ground, radius=0)
        canvas.panel(band.bottom_part(1), canvas.theme.border, radius=0)
        super().draw(canvas, look)
        super().draw_above(canvas, look)


class Scrolling:
    """One screen's place in its page. A page that fits its window never moves."""

    def __init__(self, overflow: Callable[[], float]) -> None:
        """`overflow` tells by how much the page is taller than the window just now."""
        self._overflow = overflow
        self._offset = 0.0
        self._grabbed_at: float | None = None
        self._is_dragging = False

    @property
    def offset(self) -> int:
        """How far the page has moved up, in whole units so that its parts move as one."""
        return round(min(self._offset, self._overflow()))

    def move_to(self, offset: float) -> None:
        """Move the page, as far as its ends allow."""
        self._offset = max(0, min(offset, self._overflow()))

    def turn_wheel(self, notches: int) -> None:
        """Move on down the page if `notches` is positive, and back if it is negative."""
        self.move_to(self.offset + notches * _UNITS_A_NOTCH)

    def can_turn(self, notches: int) -> bool:
        """Return whether there is more of the page in the direction of `notches`."""
        if notches < 0:
            return self.offset > 0
        return self.offset < round(self._overflow())

    def reveal(self, box: Box, window: Box) -> None:
        """Move the page just far enough to bring a box into the window."""
        room = window.without_top(_CLEAR_OF_PINNED_BUTTON).without_bottom(styles.XL)
        if box.y < room.y:
            self.move_to(self.offset - (room.y - box.y))
        elif box.bottom > room.bottom:
            self.move_to(self.offset + (box.bottom - room.bottom))

    def grab(self, point: Point) -> None:
        """Note a press that may turn out to be a drag of the page."""
        _, y = point
        self.let_go()
        if self._overflow():
            self._grabbed_at = y + self.offset

    def drag(self, point: Point) -> bool:
        """Keep the grabbed spot under the pointer, and return whether the page is being dragged."""
        if self._grabbed_at is None:
            return False
        _, y = point
        wanted = self._grabbed_at - y
        if abs(wanted - self.offset) > _SLOP:
            self._is_dragging = True
        if self._is_dragging:
            self.move_to(wanted)
        return self._is_dragging

    def let_go(self) -> None:
        """End any drag."""
        self._grabbed_at = None
        self._is_dragging = False

    def draw_bar(self, canvas: Canvas) -> None:
        """Show along the right edge that there is more, and which part of it is in view."""
        overflow = self._overflow()
        if not overflow:
            return
        track = canvas.box.inset(2, styles.S).right_part(_BAR_WIDTH)
        shrink = track.height / (canvas.box.height + overflow)
        bar = track.top_part(canvas.box.height * shrink).moved(0, self.offset * shrink)
        canvas.panel(bar, canvas.theme.muted, radius=_BAR_WIDTH / 2, opacity=0.7)
