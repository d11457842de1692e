"""The editor's two rows of rules: a base, and the pieces that are added to it."""

from collections.abc import Callable

from game.play.draft import Draft
from game.puzzle.rule_names import BASES
from game.text import tr
from game.ui.controls import Control, Look
from game.ui.controls.choices import Segments
from game.ui.drawing import Box, Canvas, styles
from game.ui.pieces import VIEWS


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
    """Return the controls of every kind of piece."""
    if draft.rules.one_way:
        return [_Remark("no pieces", tr("With one-way moves, no other rule can be added."))]
    return [control for view in VIEWS.values() for control in view.editor_controls(draft, edit)]
