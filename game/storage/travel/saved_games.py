"""Attempts as they travel: rows that are checked and copied, without being made into games in play."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import count, repeat
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.play.attempt import Attempt
from game.play.levels import level_of
from game.play.scoring import Tally
from game.puzzle import Position, Puzzle
from game.puzzle.position import Step
from game.storage import records

ENDLESS = "endless"
"""The owner of Endless's attempts, and the mode of its scores."""
_DAILY = "daily "
_MOST_LIKELY_COUNT = 1_000_000_000
_SEPARATOR = "\n"


class SavedGame(NamedTuple):
    """A row of `attempts`, with its moves and its hints each joined into one text."""

    id: int
    replaces: int | None
    steps: str
    hints: str
    owner: str
    puzzle: str
    won: int
    day: str | None
    cursor: int
    moves: str
    seconds: float
    undos: int
    aids: str
    carried: int
    won_on: str | None

    @property
    def slot(self) -> tuple[str, str]:
        """Its owner and its puzzle's code."""
        return self.owner, self.puzzle

    @property
    def is_daily(self) -> bool:
        """Whether it is an attempt at one day's puzzle."""
        return self.owner.startswith(_DAILY)

    @property
    def content(self) -> Hashable:
        """What it has in common with its copy in another save. Older formats lack the day of a win."""
        return self.owner, self.puzzle, self.steps, self.hints, self.seconds, self.undos, self.aids


_PLAIN_COLUMNS = SavedGame._fields[SavedGame._fields.index("owner") :]
_QUERY = f"""SELECT id, replaces,
    (SELECT coalesce(group_concat(move, :separator), '')
        FROM (SELECT move FROM moves WHERE attempt = attempts.id ORDER BY number)),
    (SELECT coalesce(group_concat(position, :separator), '')
        FROM (SELECT position FROM hints WHERE attempt = attempts.id ORDER BY position)),
    {", ".join(_PLAIN_COLUMNS)}
    FROM attempts ORDER BY revision, id"""
_INSERT = f"""INSERT INTO attempts (revision, {", ".join(_PLAIN_COLUMNS)})
    VALUES (?, {", ".join("?" for _ in _PLAIN_COLUMNS)})"""


def read_all(database: Connection) -> Iterator[SavedGame]:
    """Yield every attempt unchecked, with those of a slot in the order in which they were last played."""
    for row in database.execute(_QUERY, {"separator": _SEPARATOR}):
        yield SavedGame(*row)


def add(database: Connection, game: SavedGame) -> int:
    """Add an attempt as the latest of its slot, and return its new ID."""
    query = """SELECT coalesce(max(revision), 0) FROM attempts
        WHERE owner = ? AND puzzle = ? AND won = ? AND revision BETWEEN 0 AND 1e18"""
    (highest,) = database.execute(query, (game.owner, game.puzzle, game.won)).fetchone()
    values = [getattr(game, column) for column in _PLAIN_COLUMNS]
    row_id = database.execute(_INSERT, (int(highest) + 1, *values)).lastrowid
    assert row_id is not None
    moves = zip(repeat(row_id), count(1), _parts(game.steps))
    database.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
    hints = zip(repeat(row_id), _parts(game.hints))
    database.executemany("INSERT OR IGNORE INTO hints VALUES (?, ?)", hints)
    return row_id


def check(game: SavedGame) -> None:
    """Raise ValueError unless the game could have written this attempt.

    Playing every win through the rules would take too long. As in any save, that is done when one is opened.
    """
    _check_names(game)
    steps = [_read_step(text) for text in _parts(game.steps)]
    hinted = [Position(*text.split("/", maxsplit=1)) for text in _parts(game.hints)]
    counts = (game.moves, game.seconds, len(hinted), game.undos, game.aids, game.carried)
    tally = checked_tally(counts)
    if game.won not in (0, 1) or game.cursor not in range(len(steps) + 1):
        raise ValueError("The counts make no sense.")
    if game.won:
        check_finish(game.puzzle, tally)
        if game.cursor != len(steps) or (tally.moves != len(steps) and not tally.carried):
            raise ValueError("The counts do not fit the moves.")
    # An unfinished game may be the next thing that opens, and a daily's result is for good.
    if not game.won or game.is_daily:
        _replay(game, steps)


def checked_tally(counts: tuple[Any, ...]) -> Tally:
    """Return the tally that a row's columns hold. Raises ValueError if they make no sense."""
    tally = records.read_tally(counts)
    if tally is None or max(tally.seconds, tally.hints, tally.undos) > _MOST_LIKELY_COUNT:
        raise ValueError("The counts make no sense.")
    return tally


def check_finish(code: object, tally: Tally) -> None:
    """Raise ValueError for a finish that is known to be impossible, since no later one could beat it."""
    if tally.moves < _least_moves(code):
        raise ValueError("Nobody can finish in so few moves.")


def _check_names(game: SavedGame) -> None:
    if not isinstance(game.owner, str) or not isinstance(game.cursor, int):
        raise ValueError("A column holds the wrong kind of value.")
    _read_puzzle(game.puzzle)
    days = [game.day, game.won_on]
    if game.is_daily:
        days.append(game.owner.removeprefix(_DAILY))
    elif game.owner not in ("", ENDLESS):
        raise ValueError("There is no such mode.")
    for day in days:
        if day is not None and not is_day(day):
            raise ValueError("There is no such day.")


def is_day(text: object) -> bool:
    """Return whether a value is a day, spelt just as the game spells it."""
    day = records.read_day(text)
    return day is not None and day.isoformat() == text


def _replay(game: SavedGame, steps: list[Step]) -> None:
    attempt = Attempt(_read_puzzle(game.puzzle))
    for step in steps:
        if attempt.solved:
            raise ValueError("The moves go on after the win.")
        attempt.play(step)
    if attempt.solved != game.won:
        raise ValueError("The moves do not end as the row says.")


def _parts(joined: str) -> list[str]:
    if not joined:
        return []
    return joined.split(_SEPARATOR)


_read_step = lru_cache(maxsize=1024)(Step.parse)


@lru_cache(maxsize=256)
def _read_puzzle(code: object) -> Puzzle:
    puzzle = Puzzle.parse(str(code))
    if puzzle.code != code:
        raise ValueError("The code is not canonical.")
    return puzzle


@lru_cache(maxsize=256)
def _least_moves(code: object) -> int:
    level = level_of(_read_puzzle(code))
    if level is None:
        return 0
    return level.optimum
