"""Where the replay's parts go, in each shape of window."""

from typing import NamedTuple

from game.ui.controls import HEIGHT
from game.ui.drawing import Box, styles

_PANEL_SHARE = 0.48  # of the page's width, so that a class can read the code
_NARROWEST_PANEL = 372
_WIDEST_PANEL = 600
_NARROWEST_TIMELINE = 500
_COMPACT_TIMELINE_HEIGHT = 52
_PANEL_IN_VIEW = 12  # its top edge, to show that the page goes on
_TALLEST_UPRIGHT_STAGE = 620
_TALLEST_LOW_STAGE = 340
_LOW_CAPTION_SHARE = 0.42
_EXCERPT_HEIGHT = 76
_EXCERPT_WIDTH = 336  # the longest line of the recursive method, in the smallest text


class Layout(NamedTuple):
    """The boxes of a replay."""

    caption: Box
    board: Box
    panel: Box | None
    timeline: Box
    button_rows: list[Box]
    excerpt: Box | None = None
    """A few lines of code by the board, where the panel is too far away to be seen with it."""


def regular_layout(page: Box, panel_open: bool, wide: bool) -> Layout:
    """Put the panel beside the board or under it. Where there is room, it is beside the timeline too."""
    gap = styles.M if wide else styles.S
    buttons, rest = page.without_top(HEIGHT, gap).cut_bottom(HEIGHT, gap)
    panel_width = max(_NARROWEST_PANEL, min(_WIDEST_PANEL, rest.width * _PANEL_SHARE))
    timeline_fits_beside = rest.width - panel_width >= _NARROWEST_TIMELINE

    panel = None
    if panel_open and timeline_fits_beside:
        panel, rest = rest.cut_right(panel_width, gap=styles.L)
    if wide:
        timeline, rest = rest.cut_bottom(56, gap=styles.L)
    else:
        timeline, rest = rest.cut_bottom(48, gap=styles.XS)
    if panel_open and not timeline_fits_beside:
        panel, rest = rest.cut_side(panel_width, rest.height * 0.5)
    caption_height = 46 if rest.width > 600 else 88
    caption, board = rest.cut_top(caption_height, gap=styles.XS)
    return Layout(caption, board, panel, timeline.at_most(1100), [buttons])


def upright_layout(body: Box, panel_height: float, has_code: bool) -> Layout:
    """Put everything in one column. The panel is last, unless it has no height."""
    panel, stage = _cut_panel(body, panel_height)
    buttons, rest = stage.cut_bottom(3 * HEIGHT + 2 * styles.S, gap=styles.S)
    timeline, rest = rest.cut_bottom(_COMPACT_TIMELINE_HEIGHT, gap=styles.XS)
    under_heading = rest.without_top(styles.S)  # its second line may wrap
    caption, board = under_heading.cut_top(76)
    excerpt = None
    if has_code:
        excerpt, board = board.cut_bottom(_EXCERPT_HEIGHT, gap=styles.XS)
    return Layout(caption, board, panel, timeline, buttons.rows(3, gap=styles.S), excerpt)


def low_layout(body: Box, panel_height: float, has_code: bool) -> Layout:
    """Put the caption beside the board, and the controls under both. Any panel is further down the page."""
    panel, stage = _cut_panel(body, panel_height)
    buttons, rest = stage.cut_bottom(HEIGHT, gap=styles.S)
    timeline, rest = rest.cut_bottom(_COMPACT_TIMELINE_HEIGHT, gap=styles.XS)
    if has_code:
        beside, board = rest.cut_right(_EXCERPT_WIDTH, gap=styles.S)
        excerpt, caption = beside.cut_bottom(_EXCERPT_HEIGHT, gap=styles.XS)
        return Layout(caption, board, panel, timeline, [buttons], excerpt)
    beside, board = rest.cut_right(rest.width * _LOW_CAPTION_SHARE, gap=styles.M)
    caption = beside.at_most(beside.width, 148)
    return Layout(caption, board, panel, timeline, [buttons])


def height_with_panel(panel_height: float, height_in_view: float, upright: bool) -> float:
    """Return the height of a compact body whose panel is open. All that is above the panel is in view."""
    if upright:
        stage_height = min(height_in_view - _PANEL_IN_VIEW, _TALLEST_UPRIGHT_STAGE)
    else:
        stage_height = min(height_in_view, _TALLEST_LOW_STAGE)
    return stage_height + styles.S + panel_height


def _cut_panel(body: Box, panel_height: float) -> tuple[Box | None, Box]:
    """Return the panel, and the stage above it, which holds the board and its controls."""
    if not panel_height:
        return None, body
    return body.cut_bottom(panel_height, gap=styles.S)
