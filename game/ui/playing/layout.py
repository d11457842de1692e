"""Where the parts of a game's screen go, in each shape of window."""

from typing import NamedTuple

from game.ui.controls import HEIGHT
from game.ui.drawing import Box, styles

_COUNTER_HEIGHT = 76
_LIVE_LINE_HEIGHT = 19
_WIDEST_LIVE_LINE = 700
_CLOCK_WIDTH = 66
_STARS_WIDTH = 84
_MESSAGE_HEIGHT = 96
_WIDEST_MESSAGE = 1090
_UPRIGHT_MESSAGE_HEIGHT = 156
_SUBTITLE_OVERHANG = 14  # of a subtitle that takes two lines
_SIDE_SHARE = 0.36
_NARROWEST_SIDE = 264


class Layout(NamedTuple):
    """The parts of a game's screen."""

    counter: Box
    stage: Box
    message: Box
    toolbar: Box
    heading: Box
    """The part of the header that the game's name may take."""
    live_line: Box
    clock: Box
    stars: Box


def regular_layout(page: Box, between_buttons: Box, *, wide: bool, long_count: bool) -> Layout:
    """Lay out bands from the top down, with the counter in the middle of the header."""
    toolbar, rest = page.cut_bottom(HEIGHT, gap=styles.M if wide else styles.S)
    message, rest = rest.cut_bottom(_MESSAGE_HEIGHT, gap=styles.L if wide else styles.M)
    counter_width = 320 if wide else 200
    middle, _ = page.center
    heading = between_buttons.left_part(middle - counter_width / 2 - styles.S - between_buttons.x)
    if long_count:
        # So long a count gets a row of its own, under the heading.
        counter, stage = rest.without_top(HEIGHT).cut_top(_COUNTER_HEIGHT)
        counter_width = 1000
    else:
        counter, stage = rest.cut_top(_COUNTER_HEIGHT, gap=styles.XS)
    clock, before_the_clock = between_buttons.cut_right(_CLOCK_WIDTH)
    return Layout(
        counter=counter.at_most(counter_width),
        stage=stage,
        message=message.at_most(_WIDEST_MESSAGE),
        toolbar=toolbar,
        heading=heading,
        live_line=counter.bottom_part(_LIVE_LINE_HEIGHT).at_most(_WIDEST_LIVE_LINE),
        clock=clock.at_most(_CLOCK_WIDTH, 32),
        stars=before_the_clock.right_part(_STARS_WIDTH),
    )


def upright_layout(page: Box, between_buttons: Box) -> Layout:
    """Lay out one column, with the counter under the heading and the stars and clock below its corners."""
    toolbar, rest = page.cut_bottom(HEIGHT, gap=styles.S)
    message, rest = rest.cut_bottom(_UPRIGHT_MESSAGE_HEIGHT, gap=styles.S)
    counter, stage = rest.without_top(HEIGHT, gap=_SUBTITLE_OVERHANG).cut_top(_COUNTER_HEIGHT)
    live_line, above_the_line = counter.cut_bottom(_LIVE_LINE_HEIGHT)
    under_the_figures = above_the_line.bottom_part(16)
    return Layout(
        counter=counter,
        stage=stage,
        message=message,
        toolbar=toolbar,
        heading=between_buttons,
        live_line=live_line,
        clock=under_the_figures.right_part(_CLOCK_WIDTH),
        stars=under_the_figures.left_part(_STARS_WIDTH),
    )


def low_layout(page: Box, between_buttons: Box) -> Layout:
    """Lay out the board on the left and the counter and message on the right, above the toolbar."""
    toolbar, rest = page.cut_bottom(HEIGHT, gap=styles.S)
    side, main = rest.cut_right(max(_NARROWEST_SIDE, page.width * _SIDE_SHARE), gap=styles.S)
    counter, message = side.cut_top(_COUNTER_HEIGHT, gap=styles.XS)
    return Layout(
        counter=counter.without_right(HEIGHT, gap=styles.XS),
        stage=main.without_top(HEIGHT, gap=_SUBTITLE_OVERHANG),
        message=message,
        toolbar=toolbar,
        heading=between_buttons.left_part(main.right - between_buttons.x),
        live_line=counter.bottom_part(_LIVE_LINE_HEIGHT),
        clock=toolbar.right_part(_CLOCK_WIDTH).at_most(_CLOCK_WIDTH, 32),
        stars=toolbar.left_part(_STARS_WIDTH),
    )
