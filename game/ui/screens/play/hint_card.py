"""The card that shows a hint with its waypoints, and afterwards the one that the player is making for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.game import Game
from game.play.guidance import LONGEST_REASON
from game.play.message import Message, Tone
from game.play.naming import moves_counted, roughly
from game.play.spoken import position_in_words
from game.solver.waypoints import Waypoint
from game.text import tr
from game.ui.controls import Control, Look
from game.ui.drawing import Align, Box, Canvas, Color, styles
from game.ui.panels.message import chip, draw_frame, draw_words
from game.ui.panels.small_board import CAPTION, draw_small_board

_WIDEST_BOARD = 205
_BOARDS_SHARE = 0.57
_MOST_BOARDS = 3
_WIDEST_WORDS = 470
_LOWEST_STACKED_CARD = 140
_LOWEST_BOARD = 54
_HIGHEST_CARD = 240
_BOARDS_SHARE_OF_HEIGHT = 0.3
_WIDEST_STACKED_BOARD = 150
_PADDING = 6
_LETTERS_A_UNIT = 0.36
"""How many letters three lines hold, for each unit of their width."""


class _Layout(NamedTuple):
    card: Box
    words: Box
    boards: list[Box]
    align: Align


class WaypointButton(Control):
    """The place of a small board, which the card draws. Pointing at it or choosing it shows its ghosts."""

    radius = 11

    def __init__(
        self, control_id: str, box: Box, words: Callable[[], list[str]], choose: Callable[[], None]
    ) -> None:
        super().__init__(control_id, box)
        self._words = words
        self._choose = choose

    def spoken(self) -> list[str]:
        return self._words()

    def activate(self) -> None:
        self._choose()

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Which one is framed depends on the others, so it draws nothing of its own."""


class HintCard:
    """A hint's words, with the small boards on their right, or under them on a tall card."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._chosen: Waypoint | None = None

    def waypoints(self) -> tuple[Waypoint, ...]:
        """Return those that the card shows. Without any there is no card."""
        game = self._game
        if game.shown_hint:
            return game.shown_hint.waypoints
        if game.aim and game.aim.moves_left:
            return (game.aim.waypoint._replace(moves=game.aim.moves_left),)
        return ()

    def shown_waypoint(self, pointed_at: str | None) -> Waypoint | None:
        """Return the one to show as ghosts: that under the pointer, or the chosen one, or the nearest."""
        waypoints = self.waypoints()
        for index, waypoint in enumerate(waypoints):
            if pointed_at == _control_id(index):
                return waypoint
        if self._chosen in waypoints:
            return self._chosen
        return waypoints[0] if waypoints else None

    def controls(self, box: Box) -> list[Control]:
        """Return a button for each waypoint."""
        cells = self._layout(box).boards
        return [
            WaypointButton(
                _control_id(index), cell, partial(self._in_words, waypoint), partial(self._choose, waypoint)
            )
            for index, (waypoint, cell) in enumerate(zip(self.waypoints(), cells, strict=True))
        ]

    def draw(self, canvas: Canvas, box: Box, shown: Waypoint | None, palette: tuple[Color, ...]) -> None:
        """Draw the card, with a frame round the waypoint whose ghosts are shown."""
        card, words, cells, align = self._layout(box)
        message = self._message(words.width)
        draw_frame(canvas, card, message.tone)
        draw_words(canvas, words, message, palette, align)
        rules = self._game.puzzle.rules
        for waypoint, cell in zip(self.waypoints(), cells, strict=True):
            caption = _caption_that_fits(canvas, waypoint, cell.width - styles.S)
            draw_small_board(canvas, cell, rules, waypoint.position, caption, chosen=waypoint == shown)
        for cell in cells[1:]:
            between = Box(cell.x - styles.M, cell.y, styles.M, cell.height - styles.L)
            canvas.text("›", styles.NOTE, between.at_most(between.width, 20), "center")

    def spoken(self) -> list[str]:
        """Return the card's words, with the waypoint spelt out in place of its picture."""
        if hint := self._game.shown_hint:
            return [hint.instruction(), hint.explanation(LONGEST_REASON), tr("H plays it.")]
        (waypoint,) = self.waypoints()
        if waypoint.disk is None:  # it is the goal, which the player knows
            return []
        return [tr("Now make this picture"), position_in_words(self._game.puzzle.rules, waypoint.position)]

    def _in_words(self, waypoint: Waypoint) -> list[str]:
        return [_caption(waypoint), position_in_words(self._game.puzzle.rules, waypoint.position)]

    def _choose(self, waypoint: Waypoint) -> None:
        self._chosen = waypoint

    def _message(self, width: float) -> Message:
        if hint := self._game.shown_hint:
            reason = hint.explanation(int(width * _LETTERS_A_UNIT), chip)
            return Message(hint.instruction(), reason, Tone.ADVICE)
        (waypoint,) = self.waypoints()
        how = tr(
            "Bring the disks to their dashed outlines. You can do it in {moves}.",
            moves=moves_counted(waypoint.moves),
        )
        return Message(tr("Now make this picture"), how, Tone.GOOD)

    def _layout(self, box: Box) -> _Layout:
        count = len(self.waypoints())
        if box.height >= _LOWEST_STACKED_CARD:
            return _stacked(box, count)
        return _side_by_side(box, count)


def _side_by_side(box: Box, count: int) -> _Layout:
    board_width = min(_WIDEST_BOARD, box.width * _BOARDS_SHARE / _MOST_BOARDS - styles.M)
    boards_width = count * (board_width + styles.M)
    card = box.at_most(boards_width + _WIDEST_WORDS)
    boards, words = card.inset(_PADDING).cut_right(boards_width - styles.M, gap=styles.S)
    return _Layout(card, words.without_left(styles.M), boards.columns([1] * count, gap=styles.M), "left")


def _stacked(box: Box, count: int) -> _Layout:
    card = box.bottom_part(min(box.height, _HIGHEST_CARD))
    height = max(_LOWEST_BOARD, card.height * _BOARDS_SHARE_OF_HEIGHT)
    boards, words = card.inset(_PADDING, styles.XS).cut_bottom(height)
    boards = boards.at_most(count * _WIDEST_STACKED_BOARD)
    return _Layout(card, words, boards.columns([1] * count, gap=styles.M), "center")


def _control_id(index: int) -> str:
    return f"waypoint {index + 1}"


def _caption_that_fits(canvas: Canvas, waypoint: Waypoint, width: float) -> str:
    """Return the fullest caption that fits, or none if even the count is too long."""
    for caption in (_caption(waypoint), moves_counted(waypoint.moves), roughly(waypoint.moves)):
        if canvas.width_of(caption, CAPTION) <= width:
            return caption
    return ""


def _caption(waypoint: Waypoint) -> str:
    moves = moves_counted(waypoint.moves)
    if waypoint.disk is None:
        return tr("In {moves}, the goal", moves=moves)
    return tr("In {moves}, disk {disk} to {peg}", moves=moves, disk=waypoint.disk, peg=waypoint.peg)
