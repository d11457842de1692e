"""How a win is marked: a glow for a lesson, lanterns for stars, and the whole sky for an occasion."""

import math
from random import Random
from typing import NamedTuple

from game.modes.result import Result
from game.puzzle import Position
from game.ui.board.geometry import Geometry
from game.ui.drawing import Box, Canvas, Point
from game.ui.playing.lights import Lantern, draw_glow, halo_box
from game.ui.speaker import Speaker

_GLOW_SECONDS = 1.6
_SECONDS_A_STAR = 0.22
_SHORTEST_FRAME = 0.001

_LANTERNS_A_STAR = 4
_LANTERNS_OF_OCCASION = 60
_LAUNCH_SECONDS = 0.8
_LAUNCH_SECONDS_OF_OCCASION = 3.5
_FLIGHT_SECONDS = 4.5
_KINDLING_SECONDS = 0.3
_FADING_SECONDS = 1.0
_WIDTHS = (12, 16, 22, 30)  # only a few, so that the front end has few pictures to keep
_FULL_SIZED_SKY = 800  # in a narrower one, the lanterns are smaller
_SMALLEST_SCALE = 0.65
_SWAY = 8


class _Flight(NamedTuple):
    """One lantern's way up. Its place follows from its age, so it needs no state."""

    start: float
    """The seconds from the win to its launch."""
    across: float
    """Where it rises, as a share of the sky's width."""
    climb: float
    """How high it gets, as a share of the sky's height."""
    width: float

    def center(self, sky: Box, age: float) -> Point:
        """Return where it is. It rises briskly, and then slows until it hangs in the air."""
        time_left = 1 - age / _FLIGHT_SECONDS
        risen = self.climb * (1 - time_left**3)
        sway = _SWAY * math.sin(age + self.across * math.tau)
        return sky.x + sky.width * self.across + sway, sky.bottom - sky.height * risen


class Celebration:
    """The lights and sounds of one win. They last a few seconds, and leave nothing behind."""

    def __init__(self, result: Result, speaker: Speaker) -> None:
        self._speaker = speaker
        self._sounds = _sounds_of(result)
        self._flights = _flights_of(result)
        ends = [flight.start + _FLIGHT_SECONDS for flight in self._flights]
        self._lasts = max(ends, default=_GLOW_SECONDS)
        self._seconds = 0.0
        if result.shows_first_slip or not result.celebrated:
            self._seconds = self._lasts

    @property
    def is_over(self) -> bool:
        """Whether the screen may now stand still."""
        return self._seconds >= self._lasts

    def advance(self, seconds: float) -> None:
        """Let time pass. The first call plays the sounds."""
        if self._seconds == 0:
            for sound in self._sounds:
                self._speaker.play(sound)
        # Even a frame that took no time must count, or the sounds would be played twice.
        self._seconds += max(seconds, _SHORTEST_FRAME)

    def growth_of_star(self, index: int) -> float:
        """Return how far a star has sprung up, from 0 to 1. They come one by one."""
        return max(0, min(1, self._seconds / _SECONDS_A_STAR - index))

    def draw(self, canvas: Canvas, sky: Box, geometry: Geometry, goal: Position) -> None:
        """Draw the lights, which belong behind all else. Lanterns rise from the foot of `sky` to its top."""
        if self._seconds < _GLOW_SECONDS:
            draw_glow(canvas, geometry, goal, progress=self._seconds / _GLOW_SECONDS)
        for flight in self._flights:
            age = self._seconds - flight.start
            if 0 < age < _FLIGHT_SECONDS:
                _draw_flight(canvas, sky, flight, age)


def _sounds_of(result: Result) -> list[str]:
    sounds = ["win"]
    if result.stars:
        sounds = [f"stars-{result.stars}"]
    if result.occasion:
        sounds.append("occasion")
    return sounds


def _flights_of(result: Result) -> list[_Flight]:
    if result.occasion:
        return _launch(_LANTERNS_OF_OCCASION, within_seconds=_LAUNCH_SECONDS_OF_OCCASION)
    return _launch(_LANTERNS_A_STAR * result.stars, within_seconds=_LAUNCH_SECONDS)


def _launch(count: int, within_seconds: float) -> list[_Flight]:
    """Plan flights that spread across the sky, with the smallest lantern first, since it is the farthest."""
    random = Random(count)
    flights = []
    for lane in range(count):
        flight = _Flight(
            start=random.uniform(0, within_seconds),
            across=(lane + random.uniform(0.2, 0.8)) / count,
            climb=random.triangular(0.35, 1, 1),
            width=random.choice(_WIDTHS),
        )
        flights.append(flight)
    return sorted(flights, key=lambda flight: flight.width)


def _draw_flight(canvas: Canvas, sky: Box, flight: _Flight, age: float) -> None:
    scale = max(_SMALLEST_SCALE, min(1, sky.width / _FULL_SIZED_SKY))
    width = flight.width * scale
    center = flight.center(sky.inset(width), age)
    opacity = min(age / _KINDLING_SECONDS, (_FLIGHT_SECONDS - age) / _FADING_SECONDS)
    if opacity >= 1:  # fading costs a layer, which most frames can do without
        Lantern().draw(canvas, center, width)
        return
    with canvas.faded(halo_box(center, width), opacity):
        Lantern().draw(canvas, center, width)
