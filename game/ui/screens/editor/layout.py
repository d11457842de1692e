"""Where the editor's parts lie, in each shape of window.

A compact page scrolls. The boards and Play come first and fill the window, and the next row peeps in.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.controls import HEIGHT, SMALLEST_TARGET, Control, row_of
from game.ui.drawing import Box, styles

_REGULAR_ROW_HEIGHT = 42
_WIDEST_BODY = 1400
_SECOND_LINE_OF_HEADING = 10
_VERDICT_HEIGHT = 56
_PLAY_WIDTH = 236
_TALLEST_CARD = 320
_UPRIGHT_PLAY_WIDTH = 104
_UPRIGHT_HEIGHT_BESIDES_CARDS = 208
_LOW_HEIGHT_BESIDES_CARDS = 166


class Layout(NamedTuple):
    """The box of each part. Where two parts have one box, they are never shown together."""

    stepper: Box
    base: Box
    pieces: list[Box]
    start: Box
    goal: Box
    code: list[Box]
    recent: list[Box]
    complaint: Box
    optimum: Box
    play: Box
    watch: Box | None = None
    """None puts Watch beside Play."""


class RowCounts(NamedTuple):
    """How many rows the parts that wrap take in a compact page."""

    pieces: int
    recent: int


def regular_layout(header: Box, body: Box, play_width: float, piece_rows: int) -> Layout:
    """Fit everything into the window. `play_width` is that of Watch and Play together."""
    base, rest = body.at_most(_WIDEST_BODY).cut_top(_REGULAR_ROW_HEIGHT, gap=styles.S)
    pieces, rest = _cut_rows(rest, piece_rows)
    bottom, rest = rest.cut_bottom(HEIGHT)
    under_code, rest = rest.cut_bottom(_REGULAR_ROW_HEIGHT)
    code, cards = rest.cut_bottom(_REGULAR_ROW_HEIGHT, gap=styles.M)
    if cards.height > cards.width:
        start, goal = cards.rows(2, gap=styles.M)
    else:
        start, goal = cards.columns([1, 1], gap=styles.M)
    complaint = under_code.inset(styles.XS, 0)
    recent = complaint.inset(0, styles.XS)
    optimum = bottom.without_right(play_width)
    return Layout(header, base, pieces, start, goal, [code], [recent], complaint, optimum, play=bottom)


def upright_layout(body: Box, window_height: float, counts: RowCounts) -> Layout:
    """Put everything in one column, which may run past the bottom of `body`."""
    card_height = min(_TALLEST_CARD, (window_height - _UPRIGHT_HEIGHT_BESIDES_CARDS) / 2)
    start, rest = body.without_top(_SECOND_LINE_OF_HEADING).cut_top(card_height, gap=styles.S)
    goal, rest = rest.cut_top(card_height)
    verdict, rest = rest.cut_top(_VERDICT_HEIGHT)
    last_in_view, rest = rest.cut_top(HEIGHT, gap=styles.S)
    play, stepper = last_in_view.cut_right(_UPRIGHT_PLAY_WIDTH, gap=styles.S)
    watch, rest = rest.cut_top(HEIGHT, gap=styles.L)
    code, rest = _cut_rows(rest, 2)
    recent, rest = _cut_rows(rest, counts.recent)
    base, rest = rest.without_top(styles.S).cut_top(2 * SMALLEST_TARGET, gap=styles.S)
    pieces, _ = _cut_rows(rest, counts.pieces)
    return Layout(stepper, base, pieces, start, goal, code, recent, verdict, verdict, play, watch)


def low_layout(header: Box, body: Box, window_height: float, counts: RowCounts) -> Layout:
    """Put the boards side by side, over rows that may run past the bottom of `body`."""
    card_height = min(_TALLEST_CARD, window_height - _LOW_HEIGHT_BESIDES_CARDS)
    cards, rest = body.without_top(_SECOND_LINE_OF_HEADING).cut_top(card_height, gap=styles.XS)
    start, goal = cards.columns([1, 1], gap=styles.M)
    under_cards, rest = rest.cut_top(_VERDICT_HEIGHT, gap=styles.XS)
    beside_verdict, verdict = under_cards.cut_right(_PLAY_WIDTH, gap=styles.S)
    play = beside_verdict.at_most(_PLAY_WIDTH, HEIGHT)
    code, rest = _cut_rows(rest, 1)
    recent, rest = _cut_rows(rest, counts.recent)
    base, rest = rest.without_top(styles.S).cut_top(SMALLEST_TARGET, gap=styles.S)
    pieces, _ = _cut_rows(rest, counts.pieces)
    return Layout(header, base, pieces, start, goal, code, recent, verdict, verdict, play)


def wrapped(controls: Sequence[Control], width: float) -> list[list[Control]]:
    """Break controls into rows no wider than `width`, as words are broken into lines."""
    rows: list[list[Control]] = []
    room = 0.0
    for control in controls:
        needed = control.width if control.width else width
        if needed > room:
            rows.append([])
            room = width
        rows[-1].append(control)
        room -= needed + styles.S
    return rows


def fill_rows(rows: Sequence[Sequence[Control]], boxes: Sequence[Box]) -> list[Control]:
    """Place each row of controls at the left of its box, and return them all."""
    placed = []
    for row, box in zip(rows, boxes, strict=True):
        placed += row_of(row, box, "left")
    return placed


def _cut_rows(box: Box, count: int) -> tuple[list[Box], Box]:
    """Cut rows that are high enough for a finger off the top. Return them, and then the rest."""
    rows = []
    for _ in range(count):
        row, box = box.cut_top(SMALLEST_TARGET, gap=styles.S)
        rows.append(row)
    return rows, box
