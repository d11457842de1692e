"""The page that play, a win and Rush share, so that the board stays still between them."""

from collections.abc import Callable

from game.modes.mode import Heading
from game.play.game import Game
from game.text import trn
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button
from game.ui.drawing import Align, Box, styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.tree import Builder, Column, Layers, Node, Row, Speech, Split, Text
from game.ui.tree.node import NOWHERE

_STATUS_HEIGHT = 64
_LOWEST_BOARD = 150
_CARD_HEIGHT = 96
_COMPACT_CARD_HEIGHT = 150
_NARROWEST_COMPACT_CARD = 284
_CARD_SHARE = 0.36
_NARROWEST_HEADING = 150
_SIDE_MARGIN_SHARE = 0.08


class GameScreen(Screen):
    """A screen with a game on it."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self.board_box = NOWHERE
        """Where the board was last laid out."""

    def heading(self) -> Heading:
        """Name the game."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        return trn(
            "{name} — {made} / {fewest} move — Hanoi",
            "{name} — {made} / {fewest} moves — Hanoi",
            self.game.optimum,
            name=self.heading().full_name,
            made=str(self.game.attempt.moves),
            fewest=str(self.game.optimum),
        )

    def game_header(
        self, name: str, subtitle: str, status: Node, tools: Callable[[], list[Button]] = to.no_tools
    ) -> Node:
        """Return the header, with a `status` such as the counter in its middle, or else under it."""
        align: Align = "center" if self.upright else "left"
        words = Column(
            Text(name, styles.TITLE, align), Text(subtitle, styles.NOTE, align), gap=0, justify="middle"
        )
        heading = Layers(words.said(Speech.NEVER)).growing()
        back = self.back_button()
        menu = self.menu_button(tools)
        status.at_least(height=_STATUS_HEIGHT)
        if self.upright:
            return Column(Row(back, heading, menu), status, gap=styles.XS)
        left = Row(back, heading, gap=styles.M).at_least(back.widths(self.canvas).wanted + _NARROWEST_HEADING)
        right = Row(menu, align="right").at_least(menu.widths(self.canvas).wanted)
        return Row(Column(left).growing(), status, Column(right).growing())

    def stage(self, board: Callable[[Box], Node], card: Node | None) -> Node:
        """Return the board, and the room for a card: under it, or beside it in a low window.

        `board` is given the area in which the pointer reaches a peg, once `board_box` is known.
        """

        def build(box: Box) -> Node:
            fills_page = box.right > self.canvas.box.right - 2 * styles.XL
            self.board_box = box.inset(box.width * _SIDE_MARGIN_SHARE, 0) if fills_page and self.wide else box
            # The outer columns run to the window's edges.
            return board(box._replace(x=0, width=self.canvas.box.width if fills_page else box.right))

        built = Builder(build).at_least(height=_LOWEST_BOARD)
        if self.compact:
            slot = Column(card, justify="bottom").at_least(_NARROWEST_COMPACT_CARD, _COMPACT_CARD_HEIGHT)
            return Split(built, slot, share=_CARD_SHARE, gap=styles.S)
        return Column(
            built.growing(), Column(card, justify="middle").at_least(height=_CARD_HEIGHT), gap=styles.M
        )

    def game_page(self, header: Node, stage: Node, *buttons: Node) -> Page:
        """Return the page, with a bar of buttons along its foot."""
        bar = Row(*buttons, gap=styles.XS + 1 if self.compact else styles.M, align="center").at_least(
            height=HEIGHT
        )
        return Page(Column(stage.growing(), bar, gap=styles.S if self.compact else styles.M), header)
