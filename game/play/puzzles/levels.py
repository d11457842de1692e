"""The chapters of levels, and the journey through the best of them, read from `assets`."""

import json
from functools import cache
from typing import Any, NamedTuple

from game.assets_folder import ASSETS
from game.puzzle import Puzzle
from game.text import tr

LEGEND = Puzzle.parse("64")
"""The tower of 64 disks that the monks of the legend are moving."""

_parsed = cache(Puzzle.parse)  # only when a level is needed, since a launch needs few


class Level(NamedTuple):
    """A puzzle with a name and a place in a chapter."""

    chapter: str
    """The ID of its chapter."""
    number: int
    """Its place in the chapter, counting from 1."""
    name: str
    idea: str
    code: str
    """The canonical code of its puzzle."""
    optimum: int
    """Kept in the data so that the level screen needs no solver. A test recomputes it."""

    @property
    def puzzle(self) -> Puzzle:
        return _parsed(self.code)

    @property
    def heading(self) -> tuple[str, str]:
        """The chapter's title and the level's number, in the player's language."""
        chapter = chapters()[self.chapter]
        return tr(chapter.title), tr("Level {n}", n=self.number)


class Chapter(NamedTuple):
    """A run of levels that share a theme."""

    id: str
    title: str
    intro: str
    levels: tuple[Level, ...]
    intro_by_ear: str | None = None

    @property
    def introduction(self) -> str:
        """The intro in the player's language, with its form for the ear."""
        return tr(self.intro, ear=self.intro_by_ear)


@cache
def chapters() -> dict[str, Chapter]:
    """Return every chapter by its ID, in the order of play."""
    rows = json.loads((ASSETS / "levels.json").read_text(encoding="utf-8"))
    return {row["id"]: _read_chapter(row) for row in rows}


def _read_chapter(row: dict[str, Any]) -> Chapter:
    levels = []
    for number, level_row in enumerate(row["levels"], start=1):
        level = Level(
            chapter=row["id"],
            number=number,
            name=level_row["name"],
            idea=level_row["idea"],
            code=level_row["code"],
            optimum=level_row["optimum"],
        )
        levels.append(level)
    return Chapter(
        id=row["id"],
        title=row["title"],
        intro=row["intro"],
        levels=tuple(levels),
        intro_by_ear=row.get("intro_by_ear"),
    )


def all_levels() -> list[Level]:
    """Return the levels of every chapter, in the order of play."""
    levels: list[Level] = []
    for chapter in chapters().values():
        levels.extend(chapter.levels)
    return levels


def level_of(puzzle: Puzzle) -> Level | None:
    """Return the level that has this puzzle, if one does."""
    code = puzzle.code
    for level in all_levels():
        if level.code == code:
            return level
    return None


@cache
def tower_road() -> tuple[Level, ...]:
    """Return the game's main road: every plain tower, from three disks to the legend."""
    return tuple(level for level in all_levels() if level.code.isdigit())


def tower_number(level: Level) -> int:
    """Return a plain tower's place on the main road, counting from 1."""
    return tower_road().index(level) + 1


def levels_after(level: Level) -> list[Level]:
    """Return what follows a level: the larger towers if it is one, or else every later level."""
    road = list(tower_road()) if level in tower_road() else all_levels()
    return road[road.index(level) + 1 :]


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
