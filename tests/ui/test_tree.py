"""A tree works out its own boxes, order and speech."""

import pytest

from game.ui.controls import Button
from game.ui.controls.scrolling import Scrolling
from game.ui.drawing import Box
from game.ui.page import Page
from game.ui.tree import Column, Node, Row, Said, Speech, Split, Text, Wrap
from tests.ui.fit import BlindCanvas
from tests.ui.player import DARK


@pytest.fixture
def canvas(player):
    """The player's window has opened the fonts."""
    return BlindCanvas((1280, 720), DARK, large_text=False)


def block(width=0, height=10):
    return Node().at_least(width, height)


def test_a_row_that_does_not_fit_goes_on_to_a_new_line(canvas):
    first, second, third = parts = [block(100), block(100), block(100)]
    row = Row(*parts, gap=10)
    assert (row.height(canvas, 320), row.height(canvas, 319)) == (10, 30)
    row.place(canvas, Box(0, 0, 319, 30))
    assert (first.box[:2], second.box[:2], third.box[:2]) == ((0, 0), (110, 0), (0, 20))


def test_parts_that_grow_share_the_rest_within_their_bounds(canvas):
    parts = [block(50), block(200).growing(), block().growing(), block().growing().at_most(20)]
    Row(*parts, gap=0).place(canvas, Box(0, 0, 400, 10))
    assert [part.box.width for part in parts] == [50, 200, 130, 20]


def test_a_wrap_fills_its_rows_evenly(canvas):
    parts = [block(100) for _ in range(6)]
    Wrap(*parts, gap=0).place(canvas, Box(0, 0, 540, 20))
    assert [part.box[:3] for part in parts[2:4]] == [(360, 0, 180), (0, 10, 180)]


@pytest.mark.parametrize(("size", "place"), [((640, 360), (300, 0)), ((360, 640), (0, 390))])
def test_a_split_lies_along_the_longer_side(canvas, size, place):
    lesser = block()
    Split(block(), lesser, share=0.25, gap=0).place(BlindCanvas(size, DARK, False), Box(0, 0, 400, 400))
    assert lesser.box[:2] == place


def test_a_long_label_wraps_and_is_not_cut(canvas):
    text = Text("one two three four five six seven eight nine ten")
    column = Column(text)
    column.place(canvas, Box(0, 0, 140, column.height(canvas, 140)))
    text.paint(canvas)
    assert len(canvas.lines) > 1
    assert " ".join(line for line, _, _ in canvas.lines) == text.text


def test_tab_order_speech_and_scrolling_follow_from_the_tree(canvas):
    body = Column(
        Text("Read"),
        Button("first", "Unread", print),
        Column(Text("Asked for")).said(Speech.ON_REQUEST),
        Said(lambda: ["Only heard"]),
        block(height=1000),
        Button("second", "Unread", print),
    )
    page = Page(body, header=Row(Button("back", "Back", print), Text("Title")))
    scrolling = Scrolling()
    page.lay_out(canvas, scrolling)
    assert [control.id for control in page.controls()] == ["first", "second", "back"]
    assert page.words(Speech.WHEN_NEW) == ["Title", "Read", "Only heard"]
    assert page.words(Speech.ON_REQUEST) == ["Asked for"]

    scrolling.move_to(scrolling.overflow)
    page.lay_out(canvas, scrolling)
    _, second, back = page.controls()
    assert (back.box.y, round(second.box.bottom)) == (24, 720 - 24)
