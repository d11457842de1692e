"""The journey: the best levels in one order, as five acts, read from `assets/journey.json`."""

import json
from functools import cache
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.play.levels import Level, all_levels


class Act(NamedTuple):
    """A stretch of the journey that keeps to one or two rules. Its title and theme are in English."""

    title: str
    theme: str
    scene: str
    """The key of its landscape in `assets/scenes.json`."""
    stops: tuple[Level, ...]


@cache
def acts() -> tuple[Act, ...]:
    """Return the acts, in order."""
    rows = json.loads((ASSETS / "journey.json").read_text(encoding="utf-8"))
    by_code = {level.code: level for level in all_levels()}
    return tuple(
        Act(row["title"], row["theme"], row["scene"], tuple(by_code[code] for code in row["stops"]))
        for row in rows
    )


@cache
def journey() -> tuple[Level, ...]:
    """Return the stops of every act, in order."""
    return tuple(stop for act in acts() for stop in act.stops)


def stop_number(level: Level) -> int:
    """Return a stop's place on the journey, counting from 1."""
    return journey().index(level) + 1
