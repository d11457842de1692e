"""The card under the board: a message, its buttons, and the waypoints of a hint's plan."""

from collections.abc import Sequence

from game.play.message import Message
from game.play.naming import moves_counted, roughly
from game.puzzle import Rules
from game.solver.waypoints import Waypoint
from game.text import tr
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.drawing import Box, Canvas, Color, styles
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
        height = _BOARD_HEIGHT if waypoints else HEIGHT + styles.S if buttons else 0
        self._frame = frame_for(canvas, box, message, extras=(boards_width + buttons_width, height))

        extras = self._frame.extras
        button_row = extras.at_most(extras.width, HEIGHT)
        self.controls: list[Control] = row_of(buttons, button_row, "right")
        self._boards = extras.without_right(buttons_width)

    def draw(self, canvas: Canvas, rules: Rules, palette: tuple[Color, ...]) -> None:
        """Draw all but the buttons."""
        draw_framed(canvas, self._frame, self._message, palette)
        if not self._waypoints:
            return
        cells = self._boards.at_most(len(self._waypoints) * _WIDEST_BOARD).columns([1] * len(self._waypoints))
        captions = _captions_that_fit(canvas, self._waypoints, cells[0].width - styles.S)
        for waypoint, cell, caption in zip(self._waypoints, cells, captions, strict=True):
            draw_small_board(canvas, cell, rules, waypoint.position, caption)


def caption_of(waypoint: Waypoint) -> str:
    """Say when the disks will stand as a waypoint has them."""
    if waypoint.disk is None:
        return tr("The goal, in {moves}", moves=moves_counted(waypoint.moves))
    return tr("In {moves}", moves=moves_counted(waypoint.moves))


def _captions_that_fit(canvas: Canvas, waypoints: Sequence[Waypoint], width: float) -> list[str]:
    """Return the fullest kind of caption that fits every board, or none if even the counts are too long."""
    kinds = (
        [caption_of(waypoint) for waypoint in waypoints],
        [moves_counted(waypoint.moves) for waypoint in waypoints],
        [f"+{roughly(waypoint.moves)}" for waypoint in waypoints],
    )
    for captions in kinds:
        if all(canvas.width_of(caption, CAPTION) <= width for caption in captions):
            return captions
    return [""] * len(waypoints)
