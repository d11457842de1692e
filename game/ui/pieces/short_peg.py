"""A short peg in the window: a rod that is just tall enough, and a label that says for how many disks."""

from collections.abc import Callable

from game.play.puzzles.draft import Draft
from game.puzzle.pieces.short_peg import ShortPeg
from game.puzzle.position import Peg, Position
from game.text import dotted, tr
from game.ui.board.look import PegNote, PieceLook
from game.ui.controls import Button
from game.ui.drawing import natural_width, styles
from game.ui.tree import Node, Speech, Text


class ShortPegLook(PieceLook):
    """One short rod."""

    def __init__(self, short: ShortPeg) -> None:
        self._short = short

    def capacity(self, peg: Peg) -> int | None:
        return self._short.most if peg == self._short.peg else None

    def note(self, position: Position, peg: Peg) -> PegNote | None:
        if peg != self._short.peg:
            return None
        return PegNote(tr("holds {n}", n=self._short.most), str(self._short.most))


def editor_controls(draft: Draft, edit: Callable[[Draft], None]) -> list[Node]:
    """Return a button for each peg, which steps through its sizes."""
    label = Text(tr("Pegs hold", "before how many disks each peg holds"), styles.LABEL)
    return [label.said(Speech.NEVER), *(_size_button(draft, peg, edit) for peg in draft.rules.pegs)]


def _size_button(draft: Draft, peg: Peg, edit: Callable[[Draft], None]) -> Button:
    shorts = [piece for piece in draft.rules.pieces if isinstance(piece, ShortPeg) and piece.peg == peg]
    short = shorts[0] if shorts else None
    following = _next_size(peg, short, draft.start.disks)
    holds_all = tr("{peg} · all", "a peg that holds all the disks", peg=peg)
    button = Button(
        f"size {peg.lower()}",
        dotted(peg, str(short.most)) if short else holds_all,
        lambda: edit(draft.with_piece_changed(short, following)),
        switched_on=short is not None,
        spoken_as=short.rule_by_ear() if short else tr("Peg {peg} holds all the disks.", peg=peg),
    )
    # One width for every label, so that the button stays under the pointer from click to click.
    width = natural_width(holds_all, styles.LABEL) + 2 * styles.M
    return button.at_least(width).at_most(width)


def _next_size(peg: Peg, short: ShortPeg | None, disks: int) -> ShortPeg | None:
    """One disk, two, and so on until the peg holds them all."""
    if short is None:
        return ShortPeg(peg, 1)
    return ShortPeg(peg, short.most + 1) if short.most + 1 < disks else None
