"""The `moves` and `hints` tables, which hold what happened in each attempt."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from game.play.attempt import Attempt, Played
from game.puzzle import Position
from game.puzzle.position import Step


def replay(database: Connection, row_id: int, attempt: Attempt, known: Sequence[Played]) -> None:
    """Play a row's moves into a new attempt, through the rules. Raises ValueError if one does not fit.

    As far as they agree with `known`, an earlier reading of the row, they need not be judged again.
    """
    rows = database.execute("SELECT move FROM moves WHERE attempt = ? ORDER BY number", (row_id,))
    texts = [str(text) for (text,) in rows]
    for played, text in zip(known, texts, strict=False):
        if str(played.step) != text:
            break
        attempt.steps.append(played)
    agreed = len(attempt.steps)
    attempt.cursor = agreed
    for text in texts[agreed:]:
        if attempt.solved:
            raise ValueError("The moves go on after the win.")
        attempt.play(Step.parse(text))


def write_steps(database: Connection, row_id: int, steps: Sequence[Played], already_saved: int) -> None:
    """Make a row's moves these steps, of which the first `already_saved` are there."""
    database.execute("DELETE FROM moves WHERE attempt = ? AND number > ?", (row_id, already_saved))
    for number, played in enumerate(steps[already_saved:], start=already_saved + 1):
        database.execute("INSERT INTO moves VALUES (?, ?, ?)", (row_id, number, str(played.step)))


def read_hints(database: Connection, row_id: int) -> set[Position]:
    """Return the positions at which a hint was taken. Raises ValueError if one makes no sense."""
    rows = database.execute("SELECT position FROM hints WHERE attempt = ?", (row_id,)).fetchall()
    return {Position(*str(text).split("/", maxsplit=1)) for (text,) in rows}


def add_hints(database: Connection, row_id: int, positions: Iterable[Position]) -> None:
    """Note that a hint was taken at each of these positions."""
    for position in positions:
        database.execute("INSERT OR IGNORE INTO hints VALUES (?, ?)", (row_id, str(position)))
