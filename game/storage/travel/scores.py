"""Joining the scores of Rush and the steps of Endless."""

from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple

from game.storage import records
from game.storage.travel.saved_games import ENDLESS, is_day

_MODES = ("rush", ENDLESS)


class Score(NamedTuple):
    """A row of `scores`, without its ID."""

    mode: str
    day: str
    value: int

    @property
    def makes_sense(self) -> bool:
        """Whether the game could have written it."""
        is_count = isinstance(self.value, int) and 0 <= self.value <= records.HIGHEST_LIKELY_SCORE
        return is_count and self.mode in _MODES and is_day(self.day)


def read_all(database: Connection) -> list[Score]:
    """Return every score unchecked, oldest first."""
    return [Score(*row) for row in database.execute("SELECT mode, day, value FROM scores ORDER BY id")]


def endless_step(database: Connection) -> int:
    """Return the present step of Endless, counting from 1."""
    return max(records.latest_scores(database, ENDLESS, count=1), default=1)


def join(database: Connection, scores: list[Score]) -> int:
    """Add the scores that the save lacks, and return how many. All end up in the order of their days."""
    own = read_all(database)
    new = _missing_from(own, scores)
    if not new:
        return 0
    ordered = sorted(own + new, key=lambda score: str(score.day))
    # The last score of Endless is its present step, which must not fall.
    last_steps = _last_of_endless(own)
    if any(score.mode == ENDLESS for score in new):
        last_steps += _last_of_endless(scores)
    if last_steps:
        _move_to_end(ordered, max(last_steps, key=lambda score: score.value))
    database.execute("DELETE FROM scores")
    database.executemany("INSERT INTO scores VALUES (NULL, ?, ?, ?)", ordered)
    return len(new)


def _missing_from(own: list[Score], scores: list[Score]) -> list[Score]:
    """Equal scores of one day are matched one for one, so that none is lost and none is doubled."""
    unmatched = Counter(own)
    missing = []
    for score in scores:
        if unmatched[score]:
            unmatched[score] -= 1
        else:
            missing.append(score)
    return missing


def _last_of_endless(scores: list[Score]) -> list[Score]:
    """Return a list of Endless's last score, which is empty if there is none."""
    steps = [score for score in scores if score.mode == ENDLESS and score.makes_sense]
    return steps[-1:]


def _move_to_end(scores: list[Score], score: Score) -> None:
    last_index = max(index for index, other in enumerate(scores) if other == score)
    scores.append(scores.pop(last_index))
