"""Where the home screen's parts go, in each shape of window."""

from typing import NamedTuple

from game.ui.controls import HEIGHT
from game.ui.drawing import Box, styles
from game.ui.drawing.tiling import Tiling

HORIZON = 0.53  # as a share of the window's height; the cards begin below it
UPRIGHT_HORIZON = 0.3  # Continue lies across it
_PAGODA_SHARE = 0.1  # of the window's width, which the path leaves free

_CONTINUE_HEIGHT = 76
_TILE_HEIGHT = 64
_NARROW_TILE_HEIGHT = 80  # its note may take two lines
_USUAL_TILES = 3  # there is one more while yesterday's daily is open
_JOURNEY_HEIGHT = 96
_ROOM_FOR_STOP_NAME = 20
_CARDS = Tiling(narrowest=148, card_height=136)


class Contents(NamedTuple):
    """How many tiles and chapter cards there are to place."""

    tiles: int
    cards: int


class Layout(NamedTuple):
    """A box for each part."""

    logo: Box
    continue_tile: Box
    tiles: list[Box]
    journey: Box
    links: Box
    """The row of Custom, Watch and Records."""
    cards: list[Box]


def regular_layout(page: Box, window: Box, contents: Contents, wide: bool) -> Layout:
    """Put the tiles and the journey side by side in the sky, and every card in view below the horizon."""
    links = page.top_part(HEIGHT)
    if wide:
        page = page.inset(styles.XL + styles.L, 0)
    horizon = window.height * HORIZON
    sky, cards = page.cut_top(horizon - page.y - styles.S, gap=styles.XL)
    column = sky.left_part(200 + 70 * contents.tiles).at_most(480, 320)
    tile_height = _TILE_HEIGHT if contents.tiles <= _USUAL_TILES else _NARROW_TILE_HEIGHT
    tiles, rest = column.cut_bottom(tile_height, gap=styles.M)
    continue_tile, rest = rest.cut_bottom(_CONTINUE_HEIGHT, gap=styles.XL)
    logo = rest.bottom_part(min(104, rest.height)).left_part(220)
    path = sky.without_left(column.width, gap=styles.L)
    if wide:
        path = path.without_right(window.width * _PAGODA_SHARE)
    path = path._replace(y=continue_tile.y - styles.XL, height=tiles.bottom - continue_tile.y + 2 * styles.XL)
    return Layout(
        logo=logo,
        continue_tile=continue_tile,
        tiles=tiles.columns([1] * contents.tiles, gap=styles.M),
        journey=path,
        links=links,
        cards=cards.grid(contents.cards, styles.M, tallest=0.8),
    )


def upright_layout(page: Box, window: Box, contents: Contents) -> Layout:
    """Put everything in one column, which takes what height it needs."""
    horizon = window.height * UPRIGHT_HORIZON
    sky, rest = page.cut_top(horizon - _CONTINUE_HEIGHT / 2)
    continue_tile, rest = rest.cut_top(_CONTINUE_HEIGHT, gap=styles.S)
    tiles, rest = _cut_upright_tiles(rest, contents.tiles)
    journey, rest = rest.without_top(_ROOM_FOR_STOP_NAME).cut_top(_JOURNEY_HEIGHT, gap=styles.XS)
    links, rest = rest.cut_top(HEIGHT, gap=styles.M)
    logo = sky.inset(styles.S, 0).top_part(88).left_part(220)
    return Layout(logo, continue_tile, tiles, journey, links, _CARDS.cells(contents.cards, rest))


def low_layout(page: Box, contents: Contents) -> Layout:
    """Put Continue beside the journey, so that the first cards show under the tiles."""
    top, rest = page.cut_top(72)
    logo, links = top.cut_left(170, gap=styles.S)
    way_on, rest = rest.cut_top(_JOURNEY_HEIGHT, gap=styles.XS)
    beside_journey, journey = way_on.columns([1, 1], gap=styles.S)
    tiles, rest = rest.cut_top(_TILE_HEIGHT, gap=styles.M)
    return Layout(
        logo=logo,
        continue_tile=beside_journey.at_most(beside_journey.width, _CONTINUE_HEIGHT),
        tiles=tiles.columns([1] * contents.tiles, gap=styles.S),
        journey=journey,
        links=links.top_part(HEIGHT).without_right(HEIGHT, gap=styles.M),
        cards=_CARDS.cells(contents.cards, rest),
    )


def _cut_upright_tiles(area: Box, count: int) -> tuple[list[Box], Box]:
    """Return the tiles, in one row or else in pairs, and then the rest of the area."""
    if count <= _USUAL_TILES:
        row, rest = area.cut_top(_NARROW_TILE_HEIGHT)
        return row.columns([1] * count, gap=styles.S), rest
    pairs = Tiling(narrowest=area.width / 3, card_height=_TILE_HEIGHT)
    return pairs.cells(count, area), area.without_top(pairs.height_of(count, area.width))
