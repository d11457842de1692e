"""Small pictures of a chapter's place."""

from game.ui.drawing import Box, Canvas, Scene, ScenePicture

_MADE_AT = (440, 220)


def small_scene(chapter: str, windows: int = 0) -> Scene:
    """Return a chapter's scene as a card frames it."""
    return Scene(chapter, windows, horizon=0.86, pagoda=0.07)


def draw_thumbnail(canvas: Canvas, scene: Scene, radius: float) -> None:
    """Fill the canvas with a scene, with its upper corners rounded."""
    with canvas.clipped(canvas.box._replace(height=canvas.box.height + radius), radius):
        _draw_lower_left(canvas, scene)


def draw_round_thumbnail(canvas: Canvas, chapter: str) -> None:
    """Fill a circle with a chapter's scene, dimmed so that a number can be read on it."""
    radius = canvas.box.width / 2
    with canvas.clipped(canvas.box, radius):
        _draw_lower_left(canvas, small_scene(chapter))
    canvas.panel(canvas.box, canvas.theme.panel, radius=radius, opacity=0.3)


def _draw_lower_left(canvas: Canvas, scene: Scene) -> None:
    box = canvas.box
    width, height = _MADE_AT
    zoom = max(box.width / width, box.height / height)
    whole = Box(0, box.bottom - height * zoom, width * zoom, height * zoom)
    canvas.picture(whole, ScenePicture(scene, canvas.theme), made_at=_MADE_AT)
