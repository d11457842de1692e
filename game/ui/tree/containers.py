"""The nodes that lay others out. Each leaves out a child that is None."""

import math
from collections.abc import Callable, Sequence
from typing import Literal

from game.ui.drawing import Align, Box, Canvas, Color, styles
from game.ui.tree.node import Node, Widths

Justify = Literal["top", "middle", "bottom"]
_SHARE_ABOVE = {"top": 0, "middle": 0.5, "bottom": 1}
_ROUNDING = 0.01


class _Container(Node):
    def __init__(self, *children: Node | None, gap: float = styles.S) -> None:
        self.children = [child for child in children if child is not None]
        self._parts = [child for child in self.children if child.takes_room]
        self._gap = gap

    def natural_widths(self, canvas: Canvas) -> Widths:
        widths = [part.widths(canvas) for part in self._parts] or [Widths(0, 0)]
        return Widths(max(each.least for each in widths), max(each.wanted for each in widths))

    def _gaps(self, count: int) -> float:
        return self._gap * max(0, count - 1)


class Column(_Container):
    """Parts under one another, each as wide as the column. Those that grow share the spare height."""

    def __init__(self, *children: Node | None, gap: float = styles.S, justify: Justify = "top") -> None:
        super().__init__(*children, gap=gap)
        self._justify = justify

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return sum(part.height(canvas, width) for part in self._parts) + self._gaps(len(self._parts))

    def arrange(self, canvas: Canvas) -> None:
        needed = [part.height(canvas, self.box.width) for part in self._parts]
        room = self.box.height - self._gaps(len(needed))
        heights = _grown(needed, self._parts, [part.tallest for part in self._parts], room)
        rest = self.box.without_top(max(0, room - sum(heights)) * _SHARE_ABOVE[self._justify])
        for part, height in zip(self._parts, heights, strict=True):
            strip, rest = rest.cut_top(height, self._gap)
            part.place(canvas, strip)


class Row(_Container):
    """Parts side by side. They are squeezed if need be, and what still does not fit goes on a new line."""

    def __init__(self, *children: Node | None, gap: float = styles.S, align: Align = "left") -> None:
        super().__init__(*children, gap=gap)
        self._align = align

    def natural_widths(self, canvas: Canvas) -> Widths:
        """It asks for one line, and can do with the width of its widest part."""
        least, _ = super().natural_widths(canvas)
        wanted = sum(part.widths(canvas).wanted for part in self._parts) + self._gaps(len(self._parts))
        return Widths(least, wanted)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        heights = [_height_of(canvas, line) for line in self._lines(canvas, width)]
        return sum(heights) + self._gaps(len(heights))

    def arrange(self, canvas: Canvas) -> None:
        lines = self._lines(canvas, self.box.width)
        heights = [_height_of(canvas, line) for line in lines]
        spare = max(0, self.box.height - sum(heights) - self._gaps(len(lines)))
        rest = self.box
        for line, height in zip(lines, heights, strict=True):
            strip, rest = rest.cut_top(height + spare / len(lines), self._gap)
            strip = strip.aligned(sum(line.values()) + self._gaps(len(line)), self._align)
            for part, width in line.items():
                cell, strip = strip.cut_left(width, self._gap)
                part.place(canvas, cell)

    def _lines(self, canvas: Canvas, width: float) -> list[dict[Node, float]]:
        """Return the parts of each line, with their widths."""
        lines: list[list[Node]] = []
        room = -math.inf
        for part in self._parts:
            least = part.widths(canvas).least
            if least > room + _ROUNDING:
                lines.append([])
                room = width
            lines[-1].append(part)
            room -= least + self._gap
        return [_shared_out(canvas, line, width - self._gaps(len(line))) for line in lines]


class Wrap(Row):
    """Parts of equal width, in as many columns as there is room for. All rows are about equally full."""

    def __init__(
        self,
        *children: Node | None,
        narrowest: float = 0,
        gap: float = styles.S,
        fills_last_row: bool = False,
    ) -> None:
        """No column is narrower than `narrowest`, or than any part needs."""
        super().__init__(*children, gap=gap)
        self._narrowest_column = narrowest
        self._fills_last_row = fills_last_row

    def _lines(self, canvas: Canvas, width: float) -> list[dict[Node, float]]:
        if not self._parts:
            return []
        narrowest = max(self._narrowest_column, *(part.widths(canvas).least for part in self._parts))
        most_columns = max(1, int((width + self._gap + _ROUNDING) / (narrowest + self._gap)))
        columns = math.ceil(len(self._parts) / math.ceil(len(self._parts) / most_columns))
        lines = []
        for first in range(0, len(self._parts), columns):
            line = self._parts[first : first + columns]
            count = len(line) if self._fills_last_row else columns
            lines.append(dict.fromkeys(line, (width - self._gaps(count)) / count))
        return lines


class Split(_Container):
    """A main part and a lesser one, along the window's longer side: beside it, or else under it."""

    def __init__(self, main: Node, lesser: Node, share: float, gap: float = styles.M) -> None:
        """Beside the main part, the lesser has a `share` of the width. Under it, the height that it needs."""
        super().__init__(main, lesser, gap=gap)
        self._share = share

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self._along(canvas).height(canvas, width)

    def arrange(self, canvas: Canvas) -> None:
        self._along(canvas).place(canvas, self.box)

    def _along(self, canvas: Canvas) -> Node:
        main, lesser = self.children
        if canvas.box.width > canvas.box.height:
            return Row(
                Layers(main).growing(1 - self._share), Layers(lesser).growing(self._share), gap=self._gap
            )
        return Column(Layers(main).growing(), lesser, gap=self._gap)


class Layers(_Container):
    """Parts that share one box, the later in front."""

    def __init__(self, *children: Node | None, padding: tuple[float, float] = (0, 0)) -> None:
        """`padding` is the room that is left at the sides, and at the top and bottom."""
        super().__init__(*children)
        self._padding = padding

    def natural_widths(self, canvas: Canvas) -> Widths:
        least, wanted = super().natural_widths(canvas)
        sides, _ = self._padding
        return Widths(least + 2 * sides, wanted + 2 * sides)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        sides, ends = self._padding
        return max((part.height(canvas, width - 2 * sides) for part in self._parts), default=0) + 2 * ends

    def arrange(self, canvas: Canvas) -> None:
        for part in self._parts:
            part.place(canvas, self.box.inset(*self._padding))


class Panel(Layers):
    """A part on a card."""

    def __init__(
        self, child: Node, padding: tuple[float, float] = (styles.L, styles.M), border: Color | None = None
    ) -> None:
        super().__init__(child, padding=padding)
        self._border = border

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, canvas.theme.panel, self._border or canvas.theme.border, radius=16)


class Builder(Node):
    """A part that can be made only once its box is known, such as a board. Say what room it needs."""

    def __init__(self, build: Callable[[Box], Node]) -> None:
        self._build = build

    def arrange(self, canvas: Canvas) -> None:
        child = self._build(self.box)
        self.children = [child]
        child.place(canvas, self.box)


def _height_of(canvas: Canvas, line: dict[Node, float]) -> float:
    return max(part.height(canvas, width) for part, width in line.items())


def _shared_out(canvas: Canvas, parts: Sequence[Node], room: float) -> dict[Node, float]:
    """Give each part of a line its least width, then what it wants, and the rest to those that grow."""
    asked = [part.widths(canvas) for part in parts]
    least = [min(each.least, room) for each in asked]
    wishes = [0 if part.grow else each.wanted - each.least for part, each in zip(parts, asked, strict=True)]
    granted = min(1, max(0, room - sum(least)) / sum(wishes)) if any(wishes) else 0
    widths = [width + wish * granted for width, wish in zip(least, wishes, strict=True)]
    return dict(zip(parts, _grown(widths, parts, [part.widest for part in parts], room), strict=True))


def _grown(sizes: list[float], parts: Sequence[Node], most: list[float], room: float) -> list[float]:
    """Share a length among the parts that grow, by their weights. None shrinks, or passes its most."""
    sizes = list(sizes)
    growing = {index: part.grow for index, part in enumerate(parts) if part.grow}
    while growing:
        left = room - sum(size for index, size in enumerate(sizes) if index not in growing)
        shares = {index: left * weight / sum(growing.values()) for index, weight in growing.items()}
        too_small = [index for index, share in shares.items() if share < sizes[index]]
        too_large = [index for index, share in shares.items() if share > most[index]]
        for index in too_small or too_large or list(shares):
            sizes[index] = max(sizes[index], min(shares[index], most[index]))
            del growing[index]
    return sizes
