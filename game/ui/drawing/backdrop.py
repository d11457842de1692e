"""What lies behind a screen: a plain sky at once, and the scene as soon as another thread has drawn it."""

from threading import Thread

from pygame import Surface

from game.ui.drawing import scene
from game.ui.drawing.scene import Scene
from game.ui.drawing.theme import Theme, mix

_BANDS = 48
_SECONDS_AFTER_RESIZE = 0.15

Order = tuple[tuple[int, int], Scene, Theme]


class Backdrop:
    def __init__(self) -> None:
        self._wanted: Order | None = None
        self._drawn: tuple[Order, Surface] | None = None
        self._finished: tuple[Order, Surface] | None = None
        self._thread: Thread | None = None
        self._wait = 0.0

    @property
    def pending(self) -> bool:
        wanted = self._wanted
        return wanted is not None and wanted[2].has_scenes and not (self._drawn and self._drawn[0] == wanted)

    @property
    def has_scene(self) -> bool:
        return self._drawn is not None

    def want(self, size: tuple[int, int], place: Scene, theme: Theme) -> None:
        if self._wanted and self._wanted[0] != size:
            self._wait, self._drawn = _SECONDS_AFTER_RESIZE, None
        self._wanted = size, place, theme

    def update(self, seconds: float) -> bool:
        """Returns whether a scene has just arrived."""
        self._wait -= seconds
        if self._thread and self._thread.is_alive():
            return False
        finished, self._finished = self._finished, None
        if finished and finished[0] == self._wanted:
            self._drawn = finished
            return True
        if self.pending and self._wait <= 0:
            self._thread = Thread(target=self._render, args=(self._wanted,), name="scene")
            self._thread.start()
        return False

    def draw(self, surface: Surface) -> None:
        assert self._wanted
        (width, height), place, theme = self._wanted
        # While one more window is being lit, the picture without it will do.
        if self._drawn and (self._drawn[0][1]._replace(lit=place.lit), self._drawn[0][2]) == (place, theme):
            surface.blit(self._drawn[1], (0, 0))
            return
        colors, horizon = scene.palette(place.name, theme), round(height * place.horizon)
        high, middle, low = colors.sky
        stretches = [(0, horizon * 0.55, high, middle), (horizon * 0.55, horizon, middle, low)]
        for top, bottom, upper, lower in [*stretches, (horizon, height, *colors.water)]:
            for band in range(_BANDS):
                y = int(top + (bottom - top) * band / _BANDS)
                surface.fill(mix(upper, lower, band / _BANDS), (0, y, width, (bottom - top) // _BANDS + 2))

    def close(self) -> None:
        if self._thread:
            self._thread.join()

    def _render(self, order: Order) -> None:
        self._finished = order, scene.render(*order)
