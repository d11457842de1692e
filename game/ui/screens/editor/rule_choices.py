"""The editor's rules: a base, the pieces that are added to it, and what a change of them has cost."""

from collections.abc import Callable

from game.play.puzzles.draft import Draft
from game.puzzle.rule_names import BASES
from game.text import joined, tr, trn
from game.ui.controls import HEIGHT
from game.ui.controls.choices import Segments
from game.ui.drawing import styles
from game.ui.pieces import VIEWS
from game.ui.tree import Column, Node, Row, Text


def rule_choices(draft: Draft, edit: Callable[[Draft], None]) -> Node:
    """Return the choice of pegs and moves, over the controls of every kind of piece."""

    def choose(name: str) -> None:
        edit(draft.with_base(BASES[name]))

    titles = {name: tr(base.title) for name, base in BASES.items()}
    bases = Segments("rules", titles, draft.rules.base.name, choose, name=tr("Rules"))
    return Column(Row(bases, align="center"), _pieces(draft, edit))


def loss_in_words(before: Draft, after: Draft) -> str:
    """Say what a change of rules took away unasked, if anything."""
    sentences = []
    lost_disks = before.start.disks - after.start.disks
    if lost_disks > 0:
        sentences.append(
            trn(
                "{n} disk was removed to fit the rules.",
                "{n} disks were removed to fit the rules.",
                lost_disks,
            )
        )
    has_new_base = after.rules.base != before.rules.base
    if has_new_base and len(after.rules.pieces) < len(before.rules.pieces):
        sentences.append(tr("Rules that do not go with this choice were removed."))
    return joined(*sentences)


def _pieces(draft: Draft, edit: Callable[[Draft], None]) -> Node:
    if draft.rules.one_way:
        remark = Text(tr("With one-way moves, no other rule can be added."), styles.LABEL, "center")
        return remark.at_least(height=HEIGHT)
    controls = [control for view in VIEWS.values() for control in view.editor_controls(draft, edit)]
    return Row(*controls, align="center")
