"""The desktop's canvas does what `Canvas` promises."""

from typing import NamedTuple

import pytest
from pygame import Surface

from game.frontends.desktop.canvas import DesktopCanvas
from game.ui.drawing import BLACK, WHITE, Box, Gradient
from tests.ui.player import DARK

RED = (255, 0, 0)
MIDDLE = Box(10, 10, 30, 30)


class RedSquare(NamedTuple):
    def svg(self, size):
        width, height = size
        frame = f'width="{width}" height="{height}" viewBox="0 0 1 1"'
        return f'<svg {frame}><rect width="1" height="1" fill="#ff0000"/></svg>'


@pytest.fixture
def canvas():
    """Black, and 100 units square."""
    return DesktopCanvas(Surface((200, 200)), DARK, scale=2)


def color_at(canvas, x, y):
    red, green, blue, _ = canvas.surface.get_at((2 * x, 2 * y))
    return red, green, blue


def paint(canvas, color):
    canvas.panel(canvas.box, color, radius=0)


def test_a_gradient_runs_down_or_across(canvas):
    paint(canvas, Gradient((BLACK, WHITE)))
    assert color_at(canvas, 95, 5) < color_at(canvas, 5, 95)
    paint(canvas, Gradient((BLACK, WHITE), across=True))
    assert color_at(canvas, 95, 5) > color_at(canvas, 5, 95)


@pytest.mark.parametrize("side", [20, 90])
def test_a_translucent_panel_covers_its_box_and_no_more(canvas, side):
    canvas.panel(Box(0, 0, side, side), RED, radius=0, opacity=0.5)
    assert color_at(canvas, side - 1, side - 1) == pytest.approx((128, 0, 0), abs=2)
    assert color_at(canvas, 5, side) == BLACK


@pytest.mark.parametrize(("radius", "corner"), [(0, RED), (10, BLACK)])
def test_a_clip_holds_only_within_its_block(canvas, radius, corner):
    with canvas.clipped(MIDDLE, radius):
        paint(canvas, RED)
    assert color_at(canvas, 25, 25) == RED
    assert color_at(canvas, 10, 10) == corner
    assert color_at(canvas, 45, 25) == BLACK
    paint(canvas, WHITE)
    assert color_at(canvas, 45, 25) == WHITE


def test_a_turn_is_anticlockwise_about_the_middle_of_its_box(canvas):
    with canvas.turned(MIDDLE, 90):
        canvas.dot((35, 25), 8, RED)
    assert color_at(canvas, 25, 15) == pytest.approx(RED, abs=4)
    assert color_at(canvas, 35, 25) == BLACK


def test_shapes_that_fade_together_do_not_show_through_each_other(canvas):
    with canvas.faded(MIDDLE, 0.5):
        canvas.panel(MIDDLE, WHITE)
        canvas.segments([((20, 25), (30, 25))], RED, thickness=4)
    assert color_at(canvas, 25, 25) == pytest.approx((128, 0, 0), abs=3)


@pytest.mark.parametrize("made_at", [None, (8, 8)])
def test_a_picture_fills_its_box(canvas, made_at):
    canvas.picture(MIDDLE, RedSquare(), made_at)
    assert color_at(canvas, 38, 38) == pytest.approx(RED, abs=4)
    assert color_at(canvas, 41, 38) == BLACK


@pytest.mark.parametrize("background", [None, WHITE])
def test_a_kept_drawing_is_drawn_again_only_for_other_arguments(canvas, background):
    drawn = []

    def draw(inner, color):
        drawn.append(color)
        paint(inner, color)

    canvas.kept(MIDDLE, draw, RED, background=background)
    canvas.kept(MIDDLE.moved(50, 0), draw, RED, background=background)
    canvas.kept(MIDDLE, draw, WHITE, background=background)
    assert drawn == [RED, WHITE]
    assert color_at(canvas, 75, 25) == RED
    assert color_at(canvas, 25, 25) == WHITE
