"""The help's page of keys."""

import math
from collections.abc import Sequence

from game.text import tr
from game.ui.controls.keys import BINDINGS, PAD_BINDINGS, Binding
from game.ui.drawing import Theme, styles
from game.ui.tree import Column, Node, Row, Said, Speech, Text, Wrap

_KEY_WIDTH = 112
_ROW_GAP = 6
_NARROWEST_COLUMN = 330


def keys_page(theme: Theme, with_pad: bool) -> Node:
    """Return what each key does, and perhaps each button of a pad."""
    keys = _table(BINDINGS, theme)
    if not with_pad:
        return keys
    return Column(
        keys, Text(tr("With a controller"), styles.HEADING), _table(PAD_BINDINGS, theme), gap=styles.L
    )


def _table(bindings: Sequence[Binding], theme: Theme) -> Node:
    rows = [_row(binding, theme) for binding in bindings]
    half = math.ceil(len(rows) / 2)
    columns = [Column(*part, gap=_ROW_GAP) for part in (rows[:half], rows[half:])]
    return Wrap(*columns, narrowest=_NARROWEST_COLUMN)


def _row(binding: Binding, theme: Theme) -> Node:
    key = Text(binding.name, styles.SMALL_LABEL.colored(theme.accent))
    row = Row(
        key.at_least(_KEY_WIDTH).at_most(_KEY_WIDTH),
        Text(tr(binding.meaning), styles.NOTE).growing(),
        Said(lambda: [tr("{setting}: {value}", setting=binding.name, value=tr(binding.meaning))]),
    )
    return row.said(Speech.NEVER)
