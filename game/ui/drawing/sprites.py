"""Pictures that are drawn once and kept, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import RLEACCEL, SRCALPHA, Surface

_BYTES_A_SPRITE = 1024  # what its key and its Python objects take


class Sprites:
    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`draw(*arguments)`, called only if its result is not kept. The least recently used goes first."""
        key = draw, arguments
        sprite = self._kept.get(key)
        if sprite is not None:
            self._kept.move_to_end(key)
            return sprite
        sprite = self._kept[key] = draw(*arguments)
        if sprite.get_flags() & SRCALPHA:
            sprite.set_alpha(
                255, RLEACCEL
            )  # most of a shape is wholly clear or solid, and is then not blended
        self._room -= _cost(sprite)
        while self._room < 0:
            self._room += _cost(self._kept.popitem(last=False)[1])
        return sprite


def _cost(sprite: Surface) -> int:
    return sprite.get_pitch() * sprite.get_height() + _BYTES_A_SPRITE
