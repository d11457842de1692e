"""The card under the board: a message, its buttons, and the waypoints of a hint's plan."""

from collections.abc import Sequence

from game.play.message import Message
from game.play.naming import moves_counted, roughly
from game.puzzle import Rules
from game.solver.waypoints import Waypoint
from game.text import tr
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.drawing import Box, Canvas, Color, Shape, styles
from game.ui.panels.message import draw_framed, frame_for
from game.ui.panels.small_board import CAPTION, draw_small_board

_WIDEST_BOARD = 170
_BOARD_SHARE = 0.14  # of the card's width, for each
_BOARD_HEIGHT = 54  # in a compact window


class Card:
    """A message laid out in a box, with the buttons and small boards that go with it."""

    def __init__(
        self, canvas: Canvas, box: Box, message: Message, buttons: list[Button], waypoints: Sequence[Waypoint]
    ) -> None:
        self._message = message
        self._waypoints = waypoints
        buttons_width = sum(button.width + styles.S for button in buttons)
        boards_width = len(waypoints) * min(_WIDEST_BOARD, box.width * _BOARD_SHARE)
        height = _BOARD_HEIGHT if waypoints else HEIGHT if buttons else 0
        self._frame = frame_for(canvas, box, message, extras=(boards_width + buttons_width, height))

        extras = self._frame.extras
        button_row = extras.at_most(extras.width, HEIGHT)
        is_centred = canvas.shape is not Shape.REGULAR and not waypoints
        self.controls: list[Control] = row_of(buttons, button_row, "center" if is_centred else "right")
        self._boards = extras.without_right(buttons_width)

    def draw(self, canvas: Canvas, rules: Rules, palette: tuple[Color, ...]) -> None:
        """Draw all but the buttons."""
        draw_framed(canvas, self._frame, self._message, palette)
        if not self._waypoints:
            return
        cells = self._boards.at_most(len(self._waypoints) * _WIDEST_BOARD).columns([1] * len(self._waypoints))
        for waypoint, cell in zip(self._waypoints, cells, strict=True):
            caption = _caption_that_fits(canvas, waypoint, cell.width - styles.S)
            draw_small_board(canvas, cell, rules, waypoint.position, caption)


def caption_of(waypoint: Waypoint) -> str:
    """Say when the disks will stand as a waypoint has them."""
    if waypoint.disk is None:
        return tr("The goal, in {moves}", moves=moves_counted(waypoint.moves))
    return tr("In {moves}", moves=moves_counted(waypoint.moves))


def _caption_that_fits(canvas: Canvas, waypoint: Waypoint, width: float) -> str:
    """Return the fullest caption that fits, or none if even the count is too long."""
    for caption in (caption_of(waypoint), moves_counted(waypoint.moves), roughly(waypoint.moves)):
        if canvas.width_of(caption, CAPTION) <= width:
            return caption
    return ""
