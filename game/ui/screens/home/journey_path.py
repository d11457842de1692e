"""The journey on the home screen: a few stops along a winding path."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.modes.journey import next_stop
from game.modes.standing import record_of
from game.play.journey import journey
from game.play.levels import Level
from game.storage.progress import Progress
from game.text import tr, trn
from game.ui.controls import SMALLEST_TARGET, Button, Control, Look
from game.ui.drawing import Box, Canvas, Point, draw_stars, styles
from game.ui.screens.home.thumbnail import draw_round_thumbnail

_SPACING = 66
_DIAMETER = 46
_PRESENT_DIAMETER = 58
_ARROW_WIDTH = 30
_STOPS_SHOWN_BEHIND = 0.4
"""The share of the path that lies before the present stop."""
_STOPS_TO_A_WAVE = 7.5
_ROOM_FOR_NAME_AND_STARS = 56
_NAME_HEIGHT = 24


class Stop(NamedTuple):
    """A stop, and how the player stands with it."""

    number: int
    level: Level
    stars: int
    is_present: bool

    @property
    def control_id(self) -> str:
        return f"stop {self.number}"

    @property
    def diameter(self) -> float:
        return _PRESENT_DIAMETER if self.is_present else _DIAMETER


class StopButton(Control):
    """A round window on a stop's place, with its number, and its stars underneath."""

    def __init__(self, center: Point, stop: Stop, open_it: Callable[[], None], shows_scene: bool) -> None:
        super().__init__(stop.control_id, Box.around(center, stop.diameter, stop.diameter))
        self.radius = stop.diameter / 2
        self.label = tr(stop.level.name)
        self._stop = stop
        self._open = open_it
        self._shows_scene = shows_scene

    def activate(self) -> None:
        self._open()

    def spoken(self) -> list[str]:
        stop = self._stop
        name = tr("Journey, stop {n}: {name}", n=stop.number, name=self.label)
        if stop.stars:
            return [name, trn("{n} star", "{n} stars", stop.stars)]
        return [name]

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        stop = self._stop
        if stop.is_present:
            canvas.glow(self.box.inset(-36), theme.star, opacity=0.4)
        canvas.panel(self.box, theme.panel, radius=self.radius)
        if self._shows_scene:
            canvas.kept(self.box.inset(1), draw_round_thumbnail, stop.level.chapter)
        ring = theme.star if stop.is_present or stop.stars else theme.faint
        if look.hovered:
            ring = theme.text
        canvas.panel(self.box, None, ring, self.radius, thickness=3 if stop.is_present else 1.6)
        figures = styles.TITLE if stop.is_present else styles.HEADING
        canvas.text(str(stop.number), figures, self.box.at_most(self.box.width, 24), "center")

        x, _ = self.box.center
        award = Box.around((x, self.box.bottom + 11), 42, 14)
        if stop.stars:
            draw_stars(canvas, award, stop.stars)


class JourneyPath:
    """The stops around the present one. Two arrows lead to all the others."""

    def __init__(self, progress: Progress, open_stop: Callable[[Level], None]) -> None:
        present = next_stop(progress)
        self._stops = [_stop(progress, number, level, present) for number, level in enumerate(journey(), 1)]
        self._open_stop = open_stop
        self._in_view = journey().index(present or journey()[-1])
        """The index of the stop that the path is laid out around."""

    def controls(self, area: Box, shows_scenes: bool, compact: bool) -> list[Control]:
        """Return the stops that fit, between the two arrows."""
        arrow_width = _arrow_width(compact)
        path = area.inset(arrow_width, 0)
        places = self._places(path)
        controls: list[Control] = []
        for index, center in places.items():
            stop = self._stops[index]
            controls.append(StopButton(center, stop, partial(self._open_stop, stop.level), shows_scenes))
        first = min(places)
        last = max(places)
        if first > 0:
            box = _arrow_box(area.left_part(arrow_width), places[first])
            turn_back = partial(self._turn, path, -1)
            controls.insert(
                0, Button("earlier stops", "‹", turn_back, box=box, spoken_as=tr("Earlier stops"))
            )
        if last < len(self._stops) - 1:
            box = _arrow_box(area.right_part(arrow_width), places[last])
            turn_on = partial(self._turn, path, 1)
            controls.append(Button("later stops", "›", turn_on, box=box, spoken_as=tr("Later stops")))
        return controls

    def draw(self, canvas: Canvas, area: Box, compact: bool, pointed_at: str | None) -> None:
        """Draw the footprints that lead from each stop to the next, and the name of one stop."""
        places = self._places(area.inset(_arrow_width(compact), 0))
        for (x1, y1), (x2, y2) in pairwise(places.values()):
            for share in (0.4, 0.5, 0.6):
                canvas.dot((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share), 3, canvas.theme.secondary)
        named = self._stop_to_name(places, pointed_at)
        if named is not None:
            self._draw_name(canvas, area, places, named)

    def _stop_to_name(self, places: dict[int, Point], pointed_at: str | None) -> int | None:
        """Return the index of the stop that is pressed or pointed at, or else of the present one."""
        present = None
        for index in places:
            stop = self._stops[index]
            if stop.control_id == pointed_at:
                return index
            if stop.is_present:
                present = index
        return present

    def _draw_name(self, canvas: Canvas, area: Box, places: dict[int, Point], index: int) -> None:
        """Write a stop's name on a tag, high enough to clear its neighbours on the winding path."""
        tops = []
        for near, (_, y) in places.items():
            if abs(near - index) <= 1:
                tops.append(y - self._stops[near].diameter / 2)
        name = tr(self._stops[index].level.name)
        width = canvas.width_of(name, styles.SMALL_LABEL) + 2 * styles.M
        middle, _ = places[index]
        left = max(area.x, min(middle - width / 2, area.right - width))
        tag = Box(left, min(tops) - _NAME_HEIGHT - styles.S, width, _NAME_HEIGHT)
        canvas.panel(tag, canvas.theme.panel, canvas.theme.border, radius=_NAME_HEIGHT / 2)
        canvas.text(name, styles.SMALL_LABEL, tag, "center")

    def _turn(self, path: Box, direction: int) -> None:
        shown = self._shown(path)
        middle = shown.start + int(len(shown) * _STOPS_SHOWN_BEHIND)
        self._in_view = middle + direction * (len(shown) - 1)

    def _shown(self, path: Box) -> range:
        count = max(2, int(path.width // _SPACING))
        first = self._in_view - int(count * _STOPS_SHOWN_BEHIND)
        first = max(0, min(first, len(self._stops) - count))
        return range(first, first + count)

    def _places(self, path: Box) -> dict[int, Point]:
        """Return the middle of each stop that is shown, by its index."""
        shown = self._shown(path)
        cells = path.columns([1] * len(shown))
        swing = max(0, min(36, path.height / 2 - _ROOM_FOR_NAME_AND_STARS))
        places = {}
        for column, (index, cell) in enumerate(zip(shown, cells, strict=True)):
            x, y = cell.center
            places[index] = (x, y + swing * math.cos(math.tau * (column - 0.5) / _STOPS_TO_A_WAVE))
        return places


def _stop(progress: Progress, number: int, level: Level, present: Level | None) -> Stop:
    record = record_of(progress, level)
    stars = record.stars if record else 0
    return Stop(number, level, stars, is_present=level == present)


def _arrow_width(compact: bool) -> float:
    return SMALLEST_TARGET if compact else _ARROW_WIDTH


def _arrow_box(column: Box, beside: Point) -> Box:
    x, _ = column.center
    _, y = beside
    return Box.around((x, y), column.width, _DIAMETER)
