"""A scene as a picture, which is painted only when a canvas first needs it."""

from typing import NamedTuple

from game import lazy
from game.ui.drawing.box import Size
from game.ui.drawing.scene import Scene
from game.ui.drawing.theme import Theme


class ScenePicture(NamedTuple):
    """A scene in a theme's colours, as a picture that a canvas can show."""

    scene: Scene
    theme: Theme

    def svg(self, size: Size) -> str:
        """Return the SVG for a size in pixels. A wider picture shows more water, not wider landmarks."""
        svg: str = lazy.paint(self.scene, self.theme, size)
        return svg
