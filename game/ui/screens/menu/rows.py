"""The rows of settings, and how each is laid out."""

import math
from typing import NamedTuple

from game.ui.controls import HEIGHT, SMALLEST_TARGET, Control, Label, row_of
from game.ui.controls.choices import Segments, Switch
from game.ui.drawing import Box, Canvas, Shape, styles

_GAP = 2
_LARGEST_SHARE_OF_A_LINE = 0.8  # that a control may take from its label
_MOST_OPTIONS_ACROSS_A_PHONE = 4
_LABEL_HEIGHT = 30
_REGULAR_CONTROL_HEIGHT = 40


class Row(NamedTuple):
    """One setting. A switch has no `label`, since it draws its own."""

    control: Control
    label: Label | None = None


def squeezed_into(rows: list[Row], card: Box) -> list[Control]:
    """Give each row an equal share of a card."""
    controls: list[Control] = []
    for row, box in zip(rows, card.inset(styles.M).rows(len(rows), _GAP), strict=True):
        controls += _in_one_line(row, box, _REGULAR_CONTROL_HEIGHT)
    return controls


def listed_height(rows: list[Row], canvas: Canvas, width: float) -> float:
    """Return the height of the card that `listed_in` needs."""
    inner_width = width - 2 * styles.XS
    return sum(_height_of(row, canvas, inner_width) + _GAP for row in rows) + 2 * styles.S


def listed_in(rows: list[Row], canvas: Canvas, card: Box) -> list[Control]:
    """Give each row as much height as its words and a finger need."""
    controls: list[Control] = []
    rest = card.inset(styles.XS, styles.S)
    for row in rows:
        box, rest = rest.cut_top(_height_of(row, canvas, rest.width), _GAP)
        if row.label and canvas.shape is Shape.UPRIGHT:
            controls += _label_above(row.label, row.control, box)
        else:
            controls += _in_one_line(row, box, SMALLEST_TARGET)
    return controls


def _height_of(row: Row, canvas: Canvas, width: float) -> float:
    if isinstance(row.control, Switch):
        return row.control.height_for(canvas, width)
    if canvas.shape is Shape.UPRIGHT:
        return _LABEL_HEIGHT + _upright_lines(row.control) * HEIGHT + styles.XS
    return HEIGHT + styles.XS


def _in_one_line(row: Row, box: Box, control_height: float) -> list[Control]:
    if row.label is None:  # a switch has margins of its own
        return row_of([row.control], box)
    line = box.inset(styles.M, 0).at_most(box.width, control_height)
    if row.control.width:
        row.control.width = min(row.control.width, line.width * _LARGEST_SHARE_OF_A_LINE)
    return row_of([row.label, row.control], line)


def _label_above(label: Label, control: Control, box: Box) -> list[Control]:
    upper, lower = box.cut_top(_LABEL_HEIGHT)
    label.box = upper.inset(styles.M, 0)
    lines = _upright_lines(control)
    control.box = lower.inset(styles.XS, 0).top_part(lines * HEIGHT)
    if isinstance(control, Segments):
        control.lines = lines
    return [label, control]


def _upright_lines(control: Control) -> int:
    if isinstance(control, Segments):
        return math.ceil(control.count / _MOST_OPTIONS_ACROSS_A_PHONE)
    return 1
