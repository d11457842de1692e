"""Pictures that are drawn once and kept, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import RLEACCEL, SRCALPHA, Surface

_BYTES_A_SPRITE = 1024  # what its key and its Python objects take
_BYTES_WORTH_ENCODING = 30_000  # a smaller shape costs more to encode than many blits would save


class Sprites:
    """A cache of surfaces, from which the least recently used goes first."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._bytes = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, draw: Callable[..., Surface], *arguments: Hashable, is_text: bool = False) -> Surface:
        """Return `draw(*arguments)`, which is called only if its result is not kept."""
        key = (draw, arguments)
        sprite = self.find(key)
        if sprite is None:
            sprite = draw(*arguments)
            self.keep(key, sprite, is_text)
        return sprite

    def find(self, key: Hashable) -> Surface | None:
        """Return the sprite that is kept under a key, if there is one."""
        sprite = self._kept.get(key)
        if sprite is not None:
            self._kept.move_to_end(key)
        return sprite

    def keep(self, key: Hashable, sprite: Surface, is_text: bool = False) -> None:
        """Keep a new sprite, unless it is larger than the whole cache."""
        if _cost(sprite) > self._most_bytes:
            return
        # Most of a shape is wholly clear or solid, and run-length encoding spares blending that.
        # Text is mostly edges, and a running count is shown for only one frame.
        if not is_text and sprite.get_flags() & SRCALPHA and _cost(sprite) > _BYTES_WORTH_ENCODING:
            sprite.set_alpha(255, RLEACCEL)
        self._kept[key] = sprite
        self._bytes += _cost(sprite)
        while self._bytes > self._most_bytes:
            _, oldest = self._kept.popitem(last=False)
            self._bytes -= _cost(oldest)


def _cost(sprite: Surface) -> int:
    return sprite.get_pitch() * sprite.get_height() + _BYTES_A_SPRITE
