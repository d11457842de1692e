"""The room, the colours and the light that a place is painted with."""

from collections.abc import Iterable
from random import Random

from game.ui.drawing.box import Size
from game.ui.drawing.palette import palette
from game.ui.drawing.places import svg
from game.ui.drawing.scene import Scene
from game.ui.drawing.theme import BLACK, Color, Theme, mix

_LEAST_WIDTH = 760
_LEAST_SKY = 500


class Stage:
    """One picture's measures, in units that fit the landmarks to any shape of window.

    The origin is the left end of the horizon, so y is negative in the sky. A landmark keeps within about
    280 units of its edge and 380 of the horizon, which leaves the middle for disks and the top for a heading.
    """

    def __init__(self, scene: Scene, theme: Theme, size: Size) -> None:
        width, height = size
        pixels_per_unit = min(width / _LEAST_WIDTH, height * scene.horizon / _LEAST_SKY)
        self.width = width / pixels_per_unit
        self.sky_height = height * scene.horizon / pixels_per_unit
        self.water_depth = height / pixels_per_unit - self.sky_height
        self.is_mirrored = scene.landmark_on_right
        self.by_day = theme.light
        self.colors = palette(scene.name, theme)
        self.far, self.middle, self.near = self.colors.hills
        self.random = Random(scene.name)
        self._lit = scene.lit

    def is_lit(self, lamp: int) -> bool:
        """Return whether stars have lit a lamp. Lamps are numbered from 0, in the order that they light."""
        return lamp < self._lit

    def tone(self, material: Color) -> Color:
        """Return how a material looks: a little hazy by day, and nearly a silhouette by night."""
        if self.by_day:
            return mix(material, self.middle, 0.25)
        return mix(mix(self.near, BLACK, 0.5), material, 0.08)

    def other_side(self, elements: Iterable[str]) -> str:
        """Return elements that were measured inwards from the right edge."""
        return svg.mirrored(elements, self.width)
