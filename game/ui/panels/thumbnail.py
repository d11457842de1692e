"""A small picture of a place, for a card or a map."""

from game.ui.display import Display
from game.ui.drawing import Canvas, Scene, ScenePicture
from game.ui.tree import Node

CARD_HORIZON = 0.78
_RADIUS = 15  # just inside a card's border


class Thumbnail(Node):
    """A scene that fills its box. It waits for the window's own scene, so that the first frame comes soon."""

    def __init__(self, display: Display, scene: Scene, *, tops_a_card: bool = True, dusk: float = 0) -> None:
        """One that `tops_a_card` has square lower corners. `dusk` fades it, from 0 to 1."""
        self._backdrop = display.backdrop
        self._scene = scene
        self._tops_a_card = tops_a_card
        self._dusk = dusk

    def paint(self, canvas: Canvas) -> None:
        if canvas.theme.has_scenes and self._backdrop.has_scene:
            canvas.kept(self.box, _draw_scene, self._scene, self._tops_a_card, self._dusk)


def _draw_scene(canvas: Canvas, scene: Scene, tops_a_card: bool, dusk: float) -> None:
    box = canvas.box
    outline = box._replace(height=box.height + _RADIUS) if tops_a_card else box
    with canvas.clipped(outline, _RADIUS):
        canvas.picture(box, ScenePicture(scene, canvas.theme))
        if dusk:
            canvas.panel(box, canvas.theme.ground, radius=0, opacity=dusk)
