"""The map of the journey: each act on its landscape, and one road that winds through them all."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.text import tr
from game.ui.drawing import Box, Canvas, Point, Shape, styles
from game.ui.screens.journey.stop import DIAMETER, StopButton
from game.ui.tree import Column, Drawing, Layers, Node, Panel, Text

_GAP = styles.S
_NARROWEST_SIDE_BY_SIDE = 900  # any narrower, and a stop's name would hide its neighbour
_LEAST_CLIMB = 52  # from one stop to the next, where the acts lie side by side
_ROW_HEIGHT = 100  # where they lie one above another: a stop, its stars, and room for its name
_LEAST_STRIDE = 70
_WIDEST_TITLE = 224  # which the road passes on either side
_FOOT = 14
_TAG_HEIGHT = 30


class ActView(Layers):
    """An act's landscape, with its title in the sky."""

    def __init__(self, title: str, theme: str, landscape: Node, stops: Sequence[StopButton]) -> None:
        """`title` and `theme` are in English."""
        words = Column(
            Text(tr(title), styles.HEADING.sized(18), "center"),
            Text(tr(theme), styles.BODY.sized(14), "center"),
            gap=2,
        )
        self.heading = Layers(words.at_most(_WIDEST_TITLE), padding=(styles.S, styles.M))
        self.stops = stops
        super().__init__(Panel(landscape, padding=(1, 1)), self.heading)


class JourneyMap(Node):
    """The acts side by side, or in a small window one above another."""

    def __init__(self, acts: Sequence[ActView], pointed_at: Callable[[], str | None]) -> None:
        """`pointed_at` gives the ID of the control that has the pointer or the focus."""
        self._acts = acts
        self._stops = [stop for act in acts for stop in act.stops]
        self._pointed_at = pointed_at
        self._road = Drawing(self._draw_road)
        self._name = Drawing(self._draw_name)
        self.children = [*acts, self._road, *self._stops, self._name]

    def natural_height(self, canvas: Canvas, width: float) -> float:
        if _is_side_by_side(canvas):
            climb = _LEAST_CLIMB * max(len(act.stops) for act in self._acts)
            return self._sky_height(canvas, width) + climb + _FOOT
        return sum(_stacked_height(canvas, act, width) + _GAP for act in self._acts) - _GAP

    def arrange(self, canvas: Canvas) -> None:
        places = self._side_by_side(canvas) if _is_side_by_side(canvas) else self._stacked(canvas)
        for stop, center in zip(self._stops, places, strict=True):
            stop.place(canvas, Box.around(center, DIAMETER, DIAMETER))
        self._road.place(canvas, self.box)
        self._name.place(canvas, self.box)

    def _sky_height(self, canvas: Canvas, width: float) -> float:
        """Return the room that the longest title needs, where the acts lie side by side."""
        act_width = (width + _GAP) / len(self._acts) - _GAP
        return max(act.heading.height(canvas, act_width) for act in self._acts)

    def _side_by_side(self, canvas: Canvas) -> list[Point]:
        """Place the acts, and return the middle of each stop. The road goes up and down by turns."""
        sky = self._sky_height(canvas, self.box.width)
        columns = self.box.columns([1] * len(self._acts), _GAP)
        places: list[Point] = []
        for index, (act, column) in enumerate(zip(self._acts, columns, strict=True)):
            act.place(canvas, column)
            rows = column.without_top(sky).without_bottom(_FOOT).rows(len(act.stops))
            centers = []
            for height, row in enumerate(reversed(rows)):
                x, y = row.center
                centers.append((x + row.width * 0.25 * math.sin(height * 1.1 + index * 0.6), y))
            places += reversed(centers) if index % 2 else centers
        return places

    def _stacked(self, canvas: Canvas) -> list[Point]:
        """Place the acts, and return the middle of each stop. The road runs to and fro, down the page."""
        places: list[Point] = []
        rest = self.box
        leftward = False
        for act in self._acts:
            strip, rest = rest.cut_top(_stacked_height(canvas, act, rest.width), _GAP)
            act.place(canvas, strip)
            row_count = _row_count(act, strip.width)
            centers: list[Point] = []
            for row in strip.without_bottom(_FOOT).bottom_part(row_count * _ROW_HEIGHT).rows(row_count):
                cells = row.columns([1] * math.ceil(len(act.stops) / row_count))
                for cell in reversed(cells) if leftward else cells:
                    x, y = cell.center
                    centers.append((x, y + 8 + 8 * math.sin(len(centers) * 1.7)))
                leftward = not leftward
            places += centers[: len(act.stops)]
        return places

    def _draw_road(self, canvas: Canvas, box: Box) -> None:
        """Draw it golden onward from each stop that is won, and dotted elsewhere."""
        for here, there in pairwise(self._stops):
            leg = [_on_rim(here.box, there.box), _on_rim(there.box, here.box)]
            if here.stop.is_won:
                canvas.line(leg, canvas.theme.accent, 4)
            else:
                canvas.line(leg, canvas.theme.muted, 2.5, dash=(1, 8))

    def _draw_name(self, canvas: Canvas, box: Box) -> None:
        """Name the stop that is pointed at, or else the present one."""
        named = [stop for stop in self._stops if stop.id == self._pointed_at()]
        named += [stop for stop in self._stops if stop.stop.is_present]
        if not named:
            return
        name = named[0].label
        tag = self._room_beside(named[0].box, canvas.width_of(name, styles.SMALL_LABEL) + 2 * styles.M)
        canvas.panel(tag, canvas.theme.panel, canvas.theme.accent, radius=_TAG_HEIGHT / 2)
        canvas.text(name, styles.SMALL_LABEL, tag, "center")

    def _room_beside(self, stop: Box, width: float) -> Box:
        """Return the place for a stop's name that hides the fewest stops: right, left or above."""
        x, y = stop.center
        aside = (stop.width + width) / 2 + styles.S
        above = (stop.height + _TAG_HEIGHT) / 2 + styles.S
        room = self.box.inset(styles.XS + width / 2, 0)
        tags = [
            Box.around((max(room.x, min(tag_x, room.right)), tag_y), width, _TAG_HEIGHT)
            for tag_x, tag_y in ((x + aside, y), (x - aside, y), (x, y - above))
        ]
        return min(tags, key=lambda tag: sum(tag.overlaps(each.box) for each in self._stops))


def _on_rim(stop: Box, towards: Box) -> Point:
    """Return where the road to another stop leaves this one."""
    (x, y), (other_x, other_y) = stop.center, towards.center
    share = DIAMETER / 2 / math.dist(stop.center, towards.center)
    return x + (other_x - x) * share, y + (other_y - y) * share


def _is_side_by_side(canvas: Canvas) -> bool:
    return canvas.shape is Shape.REGULAR and canvas.box.width >= _NARROWEST_SIDE_BY_SIDE


def _row_count(act: ActView, width: float) -> int:
    return math.ceil(len(act.stops) / (width // _LEAST_STRIDE))


def _stacked_height(canvas: Canvas, act: ActView, width: float) -> float:
    return act.heading.height(canvas, width) + _row_count(act, width) * _ROW_HEIGHT + _FOOT
