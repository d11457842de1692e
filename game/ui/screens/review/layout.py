"""Where the review's parts go, in each shape of window."""

from typing import NamedTuple

from game.ui.controls import HEIGHT
from game.ui.drawing import Box, styles

_COMPARISON_HEIGHT = 96
_WIDEST_COMPARISON = 320
_GRAPH_HEIGHT = 104
_MAP_HEIGHT = 340
_UPRIGHT_COMMENT_HEIGHT = 190
_LOW_BOARD_SHARE = 0.42


class Parts(NamedTuple):
    """Which of the optional parts a review shows."""

    comparison: bool
    graph: bool
    map: bool


class Layout(NamedTuple):
    """The boxes of a review. The title, text, comparison and graph lie on the cards."""

    board: Box
    button_rows: list[Box]
    cards: list[Box]
    title: Box
    text: Box
    comparison: Box | None = None
    graph: Box | None = None
    graph_key: Box | None = None
    map: Box | None = None


def regular_layout(body: Box, parts: Parts, wide: bool) -> Layout:
    """Put the board over one card, with the map beside both."""
    buttons, main = body.cut_bottom(HEIGHT, gap=styles.M)
    map_box = None
    if parts.map:
        share = 0.43 if wide else 0.38
        map_width = min(main.width * share, main.height)
        map_box, main = main.cut_side(map_width, main.height * 0.42)

    main = main.at_most(1100)
    if not parts.graph:
        strip, board = main.cut_bottom(152, gap=styles.L)
        card = strip.at_most(760)
        title, rest = _cut_title(card)
        comparison, text = _cut_comparison(rest, parts)
        return Layout(board, [buttons], [card], title, text, comparison)

    card, board = main.cut_bottom(216, gap=styles.L)
    title, rest = _cut_title(card)
    pictures, text = rest.cut_bottom(_COMPARISON_HEIGHT, gap=styles.XS)
    comparison, beside = _cut_comparison(pictures, parts)
    graph, graph_key = _cut_graph(beside)
    return Layout(board, [buttons], [card], title, text, comparison, graph, graph_key, map_box)


def upright_layout(body: Box, parts: Parts) -> Layout:
    """Fill the window with the board, the words and the buttons. The pictures are further down the page."""
    in_view = body.without_bottom(height_of_pictures(parts))
    button_rows, rest = _cut_button_rows(in_view, count=3)
    card, board = rest.cut_bottom(_UPRIGHT_COMMENT_HEIGHT, gap=styles.S)
    title, text = _cut_title(card, title_height=46)
    return _with_pictures(Layout(board, button_rows, [card], title, text), body, parts)


def low_layout(body: Box, parts: Parts) -> Layout:
    """Put the words beside the board, and the buttons under both. The pictures are further down the page."""
    in_view = body.without_bottom(height_of_pictures(parts))
    button_rows, rest = _cut_button_rows(in_view, count=2)
    board, card = rest.cut_left(rest.width * _LOW_BOARD_SHARE, gap=styles.S)
    title, text = _cut_title(card, title_height=46)
    return _with_pictures(Layout(board, button_rows, [card], title, text), body, parts)


def height_of_pictures(parts: Parts) -> float:
    """Return how much longer than its window a compact page is."""
    height = 0
    if parts.comparison:
        height += styles.S + _COMPARISON_HEIGHT
    if parts.graph:
        height += styles.S + _GRAPH_HEIGHT
    if parts.map:
        height += styles.S + _MAP_HEIGHT
    return height


def _with_pictures(layout: Layout, body: Box, parts: Parts) -> Layout:
    rest = body.bottom_part(height_of_pictures(parts)).without_top(styles.S)
    if parts.graph:
        card, rest = rest.cut_top(_GRAPH_HEIGHT, gap=styles.S)
        graph, graph_key = _cut_graph(card.inset(styles.L, styles.S))
        layout = layout._replace(cards=[*layout.cards, card], graph=graph, graph_key=graph_key)
    if parts.comparison:
        strip, rest = rest.cut_top(_COMPARISON_HEIGHT, gap=styles.S)
        layout = layout._replace(comparison=strip.at_most(_WIDEST_COMPARISON))
    if parts.map:
        layout = layout._replace(map=rest)
    return layout


def _cut_button_rows(box: Box, count: int) -> tuple[list[Box], Box]:
    rows, rest = box.cut_bottom(count * (HEIGHT + styles.S) - styles.S, gap=styles.S)
    return rows.rows(count, gap=styles.S), rest


def _cut_title(card: Box, title_height: float = 24) -> tuple[Box, Box]:
    return card.inset(styles.L, styles.M).cut_top(title_height, gap=styles.XS)


def _cut_comparison(box: Box, parts: Parts) -> tuple[Box, Box]:
    """Cut room for the small boards. It is kept between mistakes, so that the graph stays still."""
    if not parts.comparison:
        return box.cut_right(0)
    return box.cut_right(min(box.width / 2, _WIDEST_COMPARISON), gap=styles.M)


def _cut_graph(box: Box) -> tuple[Box, Box]:
    key, graph = box.cut_bottom(18, gap=2)
    return graph.inset(-styles.S, 0), key
