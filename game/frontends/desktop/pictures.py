"""SVG pictures, as SDL draws them."""

import io
from collections.abc import Callable
from functools import lru_cache
from threading import Thread

import pygame
from pygame import Surface

from game.ui.drawing import Picture, Size


def render(picture: Picture, size: Size) -> Surface:
    """Draw a picture at a size in pixels."""
    return pygame.image.load(io.BytesIO(picture.svg(size).encode()), "picture.svg")


def render_opaque(picture: Picture, size: Size) -> Surface:
    """Draw a picture on a surface with no alpha, which is quick to show."""
    surface = Surface(size)
    surface.blit(render(picture, size), (0, 0))
    return surface


_render_once = lru_cache(maxsize=12)(render)


def stretched(picture: Picture, made_at: Size, size: Size) -> Surface:
    """Scale a picture that is drawn only once, which costs far less than drawing it for each size."""
    return pygame.transform.smoothscale(_render_once(picture, made_at), size)


class ThreadedWallpaper:
    """A picture as large as the window, drawn on another thread so that no frame waits for it."""

    def __init__(self, picture: Picture, size: Size, target: Callable[[], Surface]) -> None:
        self._target = target
        self._surface: Surface | None = None
        self.thread = Thread(target=self._render, args=(picture, size), name="wallpaper")
        self.thread.start()

    @property
    def is_loading(self) -> bool:
        return self.thread.is_alive()

    @property
    def is_ready(self) -> bool:
        return self._surface is not None

    def draw(self) -> None:
        assert self._surface
        self._target().blit(self._surface, (0, 0))

    def _render(self, picture: Picture, size: Size) -> None:
        self._surface = render_opaque(picture, size)
