"""Where the parts of Rush's card lie, in each shape of window."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.controls import HEIGHT, SMALLEST_TARGET, Control, row_of
from game.ui.drawing import Box, styles

_MISS_WIDTH = 230
_TITLE_HEIGHT = 52
_SMALL_BUTTON_HEIGHT = 36
_STACKED_BUTTONS_HEIGHT = 2 * SMALLEST_TARGET + styles.XS
_STACKED_BUTTONS_WIDTH = 120


class Miss(NamedTuple):
    """The picture of a missed puzzle, and the room for its buttons."""

    picture: Box
    buttons: Box
    is_stacked: bool = False
    """Whether the buttons lie one over the other."""

    def place(self, buttons: Sequence[Control]) -> list[Control]:
        """Give each button its box."""
        if not self.is_stacked:
            return row_of(buttons, self.buttons)
        for button, row in zip(buttons, self.buttons.rows(len(buttons), styles.XS), strict=True):
            button.box = row
        return list(buttons)


class Layout(NamedTuple):
    """The card, and the bands within it."""

    card: Box
    title: Box
    text: Box
    misses: list[Miss]
    buttons: Box


def regular_layout(body: Box, miss_count: int) -> Layout:
    """Put the misses side by side on a roomy card."""
    card = body.at_most(740, 400) if miss_count else body.at_most(560, 240)
    title, rest = card.inset(styles.XL).cut_top(_TITLE_HEIGHT)
    text, rest = rest.cut_top(64)
    buttons, rest = rest.cut_bottom(HEIGHT, gap=styles.XL)
    return Layout(card, title, text, _side_by_side(rest, miss_count, _SMALL_BUTTON_HEIGHT), buttons)


def low_layout(body: Box, miss_count: int) -> Layout:
    """Put the misses side by side, under one line of text."""
    if not miss_count:
        return _without_misses(body.at_most(560, 240))
    card = body.at_most(740, 360)
    title, rest = card.inset(styles.M).cut_top(44)
    text, rest = rest.cut_top(24, gap=styles.XS)
    buttons, rest = rest.cut_bottom(HEIGHT, gap=styles.M)
    return Layout(card, title, text, _side_by_side(rest, miss_count, SMALLEST_TARGET), buttons)


def upright_layout(body: Box, miss_count: int) -> Layout:
    """Put the misses one under another, each with its buttons beside it."""
    if not miss_count:
        return _without_misses(body.at_most(440, 300))
    height_of_misses = miss_count * (_STACKED_BUTTONS_HEIGHT + styles.L)
    card = body.at_most(440, 190 + height_of_misses)
    title, rest = card.inset(styles.L).cut_top(_TITLE_HEIGHT)
    text, rest = rest.cut_top(48, gap=styles.M)
    misses = []
    for _ in range(miss_count):
        row, rest = rest.cut_top(_STACKED_BUTTONS_HEIGHT, gap=styles.L)
        buttons, picture = row.cut_right(_STACKED_BUTTONS_WIDTH, gap=styles.L)
        misses.append(Miss(picture, buttons, is_stacked=True))
    return Layout(card, title, text, misses, rest.bottom_part(HEIGHT))


def _without_misses(card: Box) -> Layout:
    title, rest = card.inset(styles.L).cut_top(_TITLE_HEIGHT)
    buttons, text = rest.cut_bottom(HEIGHT, gap=styles.M)
    return Layout(card, title, text, [], buttons)


def _side_by_side(room: Box, count: int, button_height: float) -> list[Miss]:
    if not count:
        return []
    misses = []
    for cell in room.at_most(_MISS_WIDTH * count).columns([1] * count, styles.M):
        buttons, picture = cell.cut_bottom(button_height, gap=styles.M)
        misses.append(Miss(picture.inset(styles.L, 0), buttons))
    return misses
