"""Cards of one height, in as many columns as there is room for and as many rows as that takes."""

import math
from typing import NamedTuple

from game.ui.drawing import styles
from game.ui.drawing.box import Box


class Tiling(NamedTuple):
    """The size of the cards on a page that may grow as long as they need.

    >>> Tiling(narrowest=150, card_height=100).height_of(count=5, width=336)
    316
    """

    narrowest: float
    card_height: float
    gap: float = styles.S

    def height_of(self, count: int, width: float) -> float:
        """Return the height that so many cards take on a page of this width."""
        rows = math.ceil(count / self._columns_in(width))
        return rows * (self.card_height + self.gap) - self.gap

    def cells(self, count: int, area: Box) -> list[Box]:
        """Return a box for each card in reading order, from the top of an area down."""
        weights = [1] * self._columns_in(area.width)
        cells: list[Box] = []
        while len(cells) < count:
            row, area = area.cut_top(self.card_height, self.gap)
            cells += row.columns(weights, self.gap)
        return cells[:count]

    def _columns_in(self, width: float) -> int:
        return max(1, int((width + self.gap) // (self.narrowest + self.gap)))
