"""A whole screen's tree: a header that stays, over a body that scrolls if it must."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext

from game.ui.controls import Control, Look
from game.ui.controls.scrolling import Scrolling
from game.ui.drawing import Box, Canvas, Shape, styles
from game.ui.tree import Column, Node, Speech

_NARROWEST_WIDE_WINDOW = 1100


class Page:
    """What `Screen.view` returns. Its drawing, its controls and its speech all follow from it."""

    def __init__(self, body: Node, header: Node | None = None, further_down: Node | None = None) -> None:
        """The `body` fills the window. Whatever is `further_down` begins at the window's lower edge."""
        self._windowful = body
        self.body = Column(body.growing(), further_down, gap=styles.XS) if further_down else body
        self.header = header

    def lay_out(self, canvas: Canvas, scrolling: Scrolling) -> None:
        """Give every node its box, and tell `scrolling` how long the page is."""
        room = _within_margins(canvas)
        scrolling.viewport = canvas.box
        if self.header:
            gap = styles.M if canvas.shape is Shape.REGULAR else styles.S
            top, room = room.cut_top(self.header.height(canvas, room.width), gap)
            self.header.place(canvas, top)
            scrolling.viewport = canvas.box.without_top(top.bottom + 2)
            for control in _controls_in(self.header):
                control.scrolls = False
        self._windowful.at_least(height=room.height)
        height = self.body.height(canvas, room.width)
        scrolling.overflow = round(height - room.height)
        self.body.place(canvas, room._replace(y=room.y - scrolling.offset, height=height))

    def controls(self) -> list[Control]:
        """Return everything that can be used, in the order of the Tab key. The header comes last."""
        return [*_controls_in(self.body), *_controls_in(self.header)]

    def words(self, *kinds: Speech) -> list[str]:
        """Return the words that are spoken on these occasions. A control's wait for the focus."""
        parts = [part for part in (self.header, self.body) if part]
        return [text for part in parts for text in _words_in(part, kinds, Speech.WHEN_NEW) if text]

    def draw(self, canvas: Canvas, scrolling: Scrolling, look_of: Callable[[Control], Look]) -> None:
        """Draw all that is in view."""
        with canvas.clipped(scrolling.viewport) if scrolling.offset else nullcontext():
            _draw(canvas, self.body, look_of)
        if self.header:
            _draw(canvas, self.header, look_of)
        scrolling.draw_edges(canvas)


def is_wide(canvas: Canvas) -> bool:
    """Return whether a window has room for generous margins and side panels."""
    return canvas.box.width >= _NARROWEST_WIDE_WINDOW


def _within_margins(canvas: Canvas) -> Box:
    if canvas.shape is Shape.REGULAR:
        return canvas.box.inset(styles.XL if is_wide(canvas) else styles.L, styles.XL)
    return canvas.box.inset(styles.M, styles.S if canvas.shape is Shape.LOW else styles.M)


def _controls_in(root: Node | None) -> list[Control]:
    if root is None:
        return []
    return [node for node in root.walk() if isinstance(node, Control)]


def _words_in(node: Node, kinds: tuple[Speech, ...], inherited: Speech) -> Iterator[str]:
    if isinstance(node, Control):
        return
    when = node.speech or inherited
    if when in kinds:
        yield from node.spoken()
    for child in node.children:
        yield from _words_in(child, kinds, when)


def _draw(canvas: Canvas, root: Node, look_of: Callable[[Control], Look]) -> None:
    in_view = [node for node in root.walk() if node.box.overlaps(canvas.box)]
    for node in in_view:
        if isinstance(node, Control):
            node.draw(canvas, look_of(node))
        else:
            node.paint(canvas)
    for node in in_view:
        if isinstance(node, Control):
            node.draw_above(canvas, look_of(node))
