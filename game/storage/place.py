"""Where the player was."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Place(NamedTuple):
    """A new player is at the first level."""

    chapter: str = "tower"
    resume: str = "puzzle 3"
    """The name of a mode and what it needs to go on, or empty for the level screen."""
    draft: str = "4"
    """The code in the editor."""


def from_first_release(saved: Mapping[str, Any]) -> dict[str, Any]:
    """It named a lesson or a puzzle, and no mode."""
    if saved.get("lesson"):
        return {"resume": f"lesson {saved['lesson']} {saved.get('lesson_moves', 0)}"}
    return {"resume": saved["puzzle"] and f"puzzle {saved['puzzle']}"} if "puzzle" in saved else {}
