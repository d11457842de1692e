"""What a screen asks for as its backdrop. `places` paints it, in the colours that `palette` gives."""

import math
from typing import NamedTuple

LAMPS = 8
"""How many lamps, windows or flowers each place has for stars to light."""


class Scene(NamedTuple):
    """Which row of `assets/scenes.json` to show, and how to arrange it."""

    name: str = "home"
    lit: int = 0
    """How many of the place's lamps are lit."""
    horizon: float = 0.69
    """How far down the horizon is, as a share of the height."""
    landmark_on_right: bool = False
    """Whether the place is mirrored, which leaves the sky on the left for words."""


def lamps_lit(earned: int, most: int) -> int:
    """Return how many lamps some stars light. The first lights one, and only the last lights them all."""
    if earned == most:
        return LAMPS
    return math.ceil((LAMPS - 1) * earned / max(1, most - 1))
