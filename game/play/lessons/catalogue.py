"""The Learn chapter, read from `assets/lessons.json`."""

import json
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from game.assets_folder import ASSETS
from game.puzzle import Puzzle
from game.text import tr


class Guide(Enum):
    """What a lesson says between its notes. A value is its name in the data."""

    NOTES = "notes"
    """The latest note stays up."""
    TOWER = "tower"
    """Which smaller tower has to go where."""
    CARRY = "carry"
    """Which disk to move, or which tower to carry."""
    CYCLE = "cycle"
    """Whether it is the smallest disk's turn."""


class Note(NamedTuple):
    """Words that a lesson shows at one moment, in English."""

    title: str
    text: str
    title_by_ear: str | None = None
    text_by_ear: str | None = None

    def translated(self) -> tuple[str, str]:
        """Return the title and the text in the player's language, each with its form for the ear."""
        return tr(self.title, ear=self.title_by_ear), tr(self.text, ear=self.text_by_ear)


class Lesson(NamedTuple):
    """A puzzle that is played with a guide."""

    id: str
    number: int
    name: str
    puzzle: Puzzle
    guide: Guide
    notes: dict[int, Note]
    """By the number of moves made."""
    moral: str
    """What to remember, told after the win."""


@cache
def lessons() -> tuple[Lesson, ...]:
    """Return every lesson, in the order in which they are taught."""
    rows = json.loads((ASSETS / "lessons.json").read_text(encoding="utf-8"))
    return tuple(_read_lesson(row, number) for number, row in enumerate(rows, 1))


def _read_lesson(row: dict[str, Any], number: int) -> Lesson:
    return Lesson(
        id=row["id"],
        number=number,
        name=row["name"],
        puzzle=Puzzle.parse(row["code"]),
        guide=Guide(row["guide"]),
        notes={int(moves): Note(**words) for moves, words in row["notes"].items()},
        moral=row["moral"],
    )
