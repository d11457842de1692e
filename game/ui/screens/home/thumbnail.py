"""Small pictures of a chapter's place."""

from game.ui.drawing import Canvas, Scene, ScenePicture

_HEIGHT = 200
_WIDTH_STEP = 20  # so that a resize makes few new pictures, and none is stretched enough to notice
_ROUND_SIZE = (200, 120)


def small_scene(chapter: str, lamps: int = 0) -> Scene:
    """Return a chapter's scene as a card frames it."""
    return Scene(chapter, lamps, horizon=0.78)


def draw_thumbnail(canvas: Canvas, scene: Scene, radius: float) -> None:
    """Fill the canvas with a scene, with its upper corners rounded."""
    box = canvas.box
    steps = max(1, round(_HEIGHT * box.width / box.height / _WIDTH_STEP))
    with canvas.clipped(box._replace(height=box.height + radius), radius):
        canvas.picture(box, ScenePicture(scene, canvas.theme), made_at=(steps * _WIDTH_STEP, _HEIGHT))


def draw_round_thumbnail(canvas: Canvas, chapter: str) -> None:
    """Fill a circle with the left of a chapter's scene, dimmed so that a number can be read on it."""
    box = canvas.box
    radius = box.width / 2
    width, height = _ROUND_SIZE
    whole = box._replace(width=box.height * width / height)
    with canvas.clipped(box, radius):
        canvas.picture(whole, ScenePicture(small_scene(chapter), canvas.theme), made_at=_ROUND_SIZE)
    canvas.panel(box, canvas.theme.panel, radius=radius, opacity=0.3)
