"""The journey: the best levels in one order, read from `assets/journey.json`."""

import json
from functools import cache

from game.assets_folder import ASSETS
from game.play.levels import Level, all_levels


@cache
def journey() -> tuple[Level, ...]:
    """Return the stops, in order."""
    codes = json.loads((ASSETS / "journey.json").read_text(encoding="utf-8"))
    by_code = {level.code: level for level in all_levels()}
    return tuple(by_code[code] for code in codes)


def stop_number(level: Level) -> int:
    """Return a stop's place on the journey, counting from 1."""
    return journey().index(level) + 1
