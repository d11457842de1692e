"""A page that is one card: a title, a few words or a picture, and some buttons."""

from collections.abc import Sequence

from game.ui.controls import Button
from game.ui.drawing import styles
from game.ui.page import Page
from game.ui.tree import Column, Drawing, Node, Panel, Speech, Text, Wrap

_WIDTH = 640
_WIDEST_BUTTON = 190


def dialog(title: str, *content: Node | str | None, buttons: Sequence[Button]) -> Page:
    """Return a card in the middle of the window. A string among the `content` is a paragraph."""
    parts = [Text(part, align="center") if isinstance(part, str) else part for part in content]
    choices = Wrap(*buttons, fills_last_row=True).at_most(_WIDEST_BUTTON * len(buttons))
    card = Column(Text(title, styles.TITLE.sized(22), "center"), *parts, choices, gap=styles.L)
    return Page(Column(Panel(card, padding=(styles.L, styles.L)).at_most(_WIDTH), justify="middle"))


def progress_bar(share: float) -> Node:
    """Return a bar that is filled to a share of its width, over that share in figures."""
    bar = Drawing(lambda canvas, box: canvas.bar(box, share, canvas.theme.accent)).at_least(height=8)
    figures = Text(f"{share:.0%}", styles.SMALL_FIGURES, "center").said(Speech.ON_REQUEST)
    return Column(bar, figures, gap=styles.XS).at_most(420)
