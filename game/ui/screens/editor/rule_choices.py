"""The editor's two rows of rules: a base, and the pieces that are added to it."""

from collections.abc import Callable

from game.play.draft import Draft
from game.puzzle.pieces import BASES, takes_pieces
from game.puzzle.position import Peg
from game.text import tr, trn
from game.ui.controls import Button, Control, Label, Look
from game.ui.controls.choices import Segments, Switch
from game.ui.drawing import Box, Canvas, natural_width, styles

_SWITCH_WITHOUT_LABEL = 136
"""The width of a switch's track, its margins, and the word for on or off."""


class _SegmentsInTwoRows(Segments):
    """Options that are too many for one row of a narrow window."""

    def cells(self) -> dict[str, Box]:
        half = len(self._widths) // 2
        upper, lower = self.box.rows(2)
        boxes = upper.columns(self._widths[:half]) + lower.columns(self._widths[half:])
        return dict(zip(self._labels, boxes, strict=True))


class _Remark(Control):
    """A sentence in place of a row of controls. Unlike a label, it may take two lines."""

    enabled = False
    focusable = False

    def __init__(self, control_id: str, text: str) -> None:
        super().__init__(control_id)
        self._text = text

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self._text, styles.LABEL, self.box, "center")


def base_choice(draft: Draft, edit: Callable[[Draft], None], in_two_rows: bool) -> Segments:
    """Return the control that chooses the pegs, and the moves between them."""

    def choose(name: str) -> None:
        edit(draft.with_base(BASES[name]))

    titles = {name: tr(base.title) for name, base in BASES.items()}
    kind = _SegmentsInTwoRows if in_two_rows else Segments
    return kind("rules", titles, draft.rules.base.name, choose, name=tr("Rules"))


def piece_choices(draft: Draft, edit: Callable[[Draft], None]) -> list[Control]:
    """Return the switch for magnets, and a button for each peg that steps through its sizes."""
    rules = draft.rules
    if not takes_pieces(rules.base):
        return [_Remark("no pieces", tr("With one-way moves, there are no magnets or short pegs."))]
    magnets = Switch(
        "magnets", tr("Magnets"), rules.magnetic, lambda: edit(draft.with_magnets(not rules.magnetic))
    )
    magnets.width = natural_width(magnets.label, styles.LABEL) + _SWITCH_WITHOUT_LABEL
    sizes = [_size_button(draft, peg, edit) for peg in rules.pegs]
    return [magnets, Label("peg sizes", tr("Pegs hold", "before how many disks each peg holds")), *sizes]


def _size_button(draft: Draft, peg: Peg, edit: Callable[[Draft], None]) -> Button:
    capacity = draft.rules.capacity(peg)
    holds_all = tr("{peg} · all", "a peg that holds all the disks", peg=peg)
    label = holds_all
    words = tr("Peg {peg} holds all the disks.", peg=peg)
    if capacity is not None:
        label = f"{peg} · {capacity}"
        words = trn("Peg {peg} holds {n} disk.", "Peg {peg} holds {n} disks.", capacity, peg=peg)
    button = Button(
        f"size {peg.lower()}",
        label,
        lambda: edit(draft.with_next_capacity(peg)),
        switched_on=capacity is not None,
        spoken_as=words,
    )
    # One width for every label, so that the button stays under the pointer from click to click.
    button.width = natural_width(holds_all, styles.LABEL) + 2 * styles.M
    return button
