"""The chapters of levels, read from `assets/levels.json`."""

import json
from functools import cache
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.puzzle import Puzzle
from game.text import tr

LEGEND = Puzzle.parse("64")


class Level(NamedTuple):
    chapter: str
    number: int
    name: str
    idea: str
    puzzle: Puzzle
    optimum: int
    """Kept in the data so that the level screen needs no solver. A test recomputes it."""

    @property
    def heading(self) -> tuple[str, str]:
        return tr(chapters()[self.chapter].title), tr("Level {n}", n=self.number)


class Chapter(NamedTuple):
    id: str
    title: str
    intro: str
    levels: tuple[Level, ...]


@cache
def chapters() -> dict[str, Chapter]:
    found = {}
    for chapter in json.loads((ASSETS / "levels.json").read_text(encoding="utf-8")):
        levels = tuple(
            Level(
                chapter["id"],
                number,
                level["name"],
                level["idea"],
                Puzzle.parse(level["code"]),
                level["optimum"],
            )
            for number, level in enumerate(chapter["levels"], 1)
        )
        found[chapter["id"]] = Chapter(chapter["id"], chapter["title"], chapter["intro"], levels)
    return found


def all_levels() -> list[Level]:
    return [level for chapter in chapters().values() for level in chapter.levels]


def level_of(puzzle: Puzzle) -> Level | None:
    return next((level for level in all_levels() if level.puzzle == puzzle), None)


def level_after(level: Level) -> Level | None:
    levels = all_levels()
    return next(iter(levels[levels.index(level) + 1 :]), None)
