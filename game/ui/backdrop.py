"""What lies behind a screen: a plain sky at once, and the scene as soon as the front end has made it."""

from typing import NamedTuple

from game.ui.drawing import Box, Canvas, Color, Scene, ScenePicture, Size, mix
from game.ui.drawing.palette import MIDDLE_OF_SKY, palette
from game.ui.frontend import Wallpaper, Window

_BANDS = 48
_SECONDS_AFTER_RESIZE = 0.15


class _RenderRequest(NamedTuple):
    """A scene for a window of one size."""

    picture: ScenePicture
    size: Size


class _RenderJob(NamedTuple):
    """An order, and what the front end is making or has made of it."""

    order: _RenderRequest
    wallpaper: Wallpaper


class Backdrop:
    """Asks for one scene at a time, and for none in the middle of a resize."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._wanted: _RenderRequest | None = None
        self._underway: _RenderJob | None = None
        self._arrived: _RenderJob | None = None
        self._seconds_to_wait = 0.0

    @property
    def pending(self) -> bool:
        """Whether a scene is wanted that has not arrived."""
        if self._wanted is None or not self._wanted.picture.theme.has_scenes:
            return False
        return self._arrived is None or self._arrived.order != self._wanted

    @property
    def has_scene(self) -> bool:
        """Whether any scene has arrived for the window's present size."""
        return self._arrived is not None

    def want(self, scene: Scene, canvas: Canvas) -> None:
        """Choose the scene to show, in the size and theme of a canvas."""
        if self._wanted and self._wanted.size != canvas.size:
            self._seconds_to_wait = _SECONDS_AFTER_RESIZE
            self._arrived = None
        self._wanted = _RenderRequest(ScenePicture(scene, canvas.theme), canvas.size)

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the wanted scene has just arrived."""
        self._seconds_to_wait -= seconds
        finished = self._underway
        if finished and finished.wallpaper.is_loading:
            return False
        self._underway = None
        if finished and finished.wallpaper.is_ready and finished.order == self._wanted:
            self._arrived = finished
            return True
        if self._wanted and self.pending and self._seconds_to_wait <= 0:
            wallpaper = self._window.load_wallpaper(self._wanted.picture, self._wanted.size)
            self._underway = _RenderJob(self._wanted, wallpaper)
        return False

    def draw(self, canvas: Canvas) -> None:
        """Cover the whole canvas."""
        assert self._wanted
        if not canvas.theme.has_scenes:
            canvas.panel(canvas.box, canvas.theme.ground, radius=0)
        elif self._arrived and _will_do(self._arrived.order.picture, self._wanted.picture):
            self._arrived.wallpaper.draw()
        else:
            _draw_plain_sky(canvas, self._wanted.picture.scene)


def _will_do(arrived: ScenePicture, wanted: ScenePicture) -> bool:
    """While one more lamp is being lit, the picture without it will do."""
    relit = arrived.scene._replace(lit=wanted.scene.lit)
    return relit == wanted.scene and arrived.theme == wanted.theme


def _draw_plain_sky(canvas: Canvas, scene: Scene) -> None:
    colors = palette(scene.name, canvas.theme)
    high, middle, low = colors.sky
    far, near = colors.water
    sky, water = canvas.box.cut_top(canvas.box.height * scene.horizon)
    upper_sky, lower_sky = sky.cut_top(sky.height * MIDDLE_OF_SKY)
    _draw_bands(canvas, upper_sky, high, middle)
    _draw_bands(canvas, lower_sky, middle, low)
    _draw_bands(canvas, water, far, near)


def _draw_bands(canvas: Canvas, box: Box, top: Color, bottom: Color) -> None:
    """Plain bands cost far less than a gradient of the window's size, and the first frame has to be quick."""
    for index, band in enumerate(box.rows(_BANDS)):
        overlapping = band._replace(height=band.height + 2 * canvas.pixel)
        canvas.panel(overlapping, mix(top, bottom, index / _BANDS), radius=0)
