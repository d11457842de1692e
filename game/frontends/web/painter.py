"""A frame's drawing commands, and the images that the page holds for them.

A call from Python to the page is slow, so a frame's commands are collected and sent as one.
"""

import json
from collections import OrderedDict
from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

from game.frontends.web.bridge import Bridge
from game.ui.drawing import Picture, Size

_MOST_PIXELS_KEPT = 8_000_000
_PIXELS_AN_IMAGE = 4_000  # what a browser spends on even the smallest


class _Kept(NamedTuple):
    """An image's number on the page, and what it costs in pixels."""

    number: int
    cost: int


class Painter:
    """Sends commands to the page, and has it forget the least recently used images when there are many."""

    def __init__(self, page: Bridge) -> None:
        self.pictures_missed = 0
        """How often a picture was asked for that the page had not yet decoded."""
        self._page = page
        self._commands: list[tuple[object, ...]] = []
        self._numbers = count()
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._pixels_kept = 0
        self._decoding: set[int] = set()
        self._latest_size: dict[Picture, Size] = {}

    def do(self, *command: object) -> None:
        """Add a command to this frame's: the name of a method of `page/painter.js`, and its values."""
        self._commands.append(command)

    def flush(self) -> None:
        """Send the commands that have been collected."""
        commands = self._commands
        if commands:
            self._commands = []
            self._page.paint(json.dumps(commands))

    def new_number(self) -> int:
        """Return a number for an image that no other has had."""
        return next(self._numbers)

    def find(self, key: Hashable) -> int | None:
        """Return the number of the image that is kept under a key, if there is one."""
        kept = self._kept.get(key)
        if kept is None:
            return None
        self._kept.move_to_end(key)
        return kept.number

    def keep(self, key: Hashable, number: int, size: Size) -> None:
        """Keep a new image under a key."""
        width, height = size
        self._kept[key] = _Kept(number, cost=width * height + _PIXELS_AN_IMAGE)
        self._pixels_kept += self._kept[key].cost
        while self._pixels_kept > _MOST_PIXELS_KEPT and len(self._kept) > 1:
            self.forget(next(iter(self._kept)))

    def forget(self, key: Hashable) -> None:
        """Free the image that is kept under a key, if there is one."""
        kept = self._kept.pop(key, None)
        if kept is not None:
            self._pixels_kept -= kept.cost
            self.do("forget", kept.number)

    def forget_all(self) -> None:
        """Free every image that is kept."""
        for key in list(self._kept):
            self.forget(key)
        self._latest_size.clear()

    def decode(self, picture: Picture, size: Size) -> int:
        """Have the page begin to make an image of a picture, and return the image's number."""
        number = self.new_number()
        self._decoding.add(number)
        self.do("decode", number, picture.svg(size), *size)
        return number

    def is_decoding(self, number: int) -> bool:
        """Return whether the page is still making an image."""
        return number in self._decoding

    def note_decoded(self, number: int) -> None:
        """Hear that the page has made an image."""
        self._decoding.discard(number)

    def image_of(self, picture: Picture, size: Size) -> int | None:
        """Return a picture's image. While that is being made, one of another size stands in, or none."""
        number = self.find((picture, size))
        if number is None:
            number = self.decode(picture, size)
            self.keep((picture, size), number, size)
        if not self.is_decoding(number):
            self._latest_size[picture] = size
            return number
        self.pictures_missed += 1
        return self.find((picture, self._latest_size.get(picture)))
