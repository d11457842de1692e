"""The step from format 4 to format 5, in which attempts, scores, lessons and runs all became games.

Each gets its identity from its contents, so that two copies of one old save still match.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from game.storage import named_values, summaries
from game.storage.attempts import UNREADABLE, tally_of
from game.storage.formats import old_places
from game.storage.games import SEPARATOR, SavedGame
from game.storage.tallies import read_day

_NEW_PARTS = (
    """CREATE TABLE games (
        version TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        owner TEXT NOT NULL,
        puzzle TEXT NOT NULL,
        finished INTEGER NOT NULL,
        history TEXT NOT NULL,
        details TEXT NOT NULL,
        changed REAL NOT NULL,
        mode TEXT NOT NULL,
        score INTEGER
    )""",
    "CREATE INDEX copies ON games (game)",
    "CREATE INDEX games_of_owners ON games (owner, finished, puzzle, changed)",
    "CREATE INDEX games_in_order ON games (changed)",
    "CREATE INDEX scores_by_time ON games (mode, changed) WHERE score IS NOT NULL",
    "CREATE INDEX scores_by_value ON games (mode, score) WHERE score IS NOT NULL",
    "DELETE FROM totals",  # they are counted again as the wins are added
)
_OLD_TABLES = ("moves", "hints", "attempts", "scores", "lessons")


def to_format_5(database: Connection) -> None:
    """Move everything that a save of format 4 holds into the new table."""
    (began_as,) = database.execute("PRAGMA user_version").fetchone()
    for statement in _NEW_PARTS:
        database.execute(statement)
    saved = named_values.read_all(database)
    rows = [
        *_attempts(database, old_places.dealt_in_endless(saved)),
        *_scores(database),
        *_lessons(database),
        *old_places.open_lesson_and_run(saved),
    ]
    for row in rows:
        with suppress(*UNREADABLE):  # such a row is still in the copy of the old file
            if row.puzzle and row.finished:
                tally = tally_of(row.read_details())
                if began_as == 1:  # in which a daily counted for its level too
                    summaries.add_record(database, row.puzzle, tally)
            summaries.add_game(database, row)
    old_places.convert(database, saved)
    for table in _OLD_TABLES:
        database.execute(f"DROP TABLE {table}")


def _attempts(database: Connection, endless: SavedGame | None) -> Iterator[SavedGame]:
    steps = _grouped(database, "SELECT attempt, move FROM moves ORDER BY attempt, number")
    hints = _grouped(database, "SELECT attempt, position FROM hints ORDER BY attempt, position")
    # A revision only orders a puzzle's wins among themselves, and its unfinished games among themselves.
    cursor = database.execute("SELECT * FROM attempts ORDER BY won DESC, revision, id")
    names = [column[0] for column in cursor.description]
    attempts = {row[0]: dict(zip(names, row, strict=True)) for row in cursor.fetchall()}
    set_aside = {old["replaces"] for old in attempts.values() if not old["won"]}

    def contents(old: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        details = {
            name: old[name] for name in ("cursor", "moves", "seconds", "undos", "aids", "day", "won_on")
        }
        details.update(carried=bool(old["carried"]), hints=hints[old["id"]])
        return "".join(step + SEPARATOR for step in steps[old["id"]]), details

    wins_before: Counter[tuple[str, str]] = Counter()
    seen: Counter[str] = Counter()
    for order, old in enumerate(attempts.values()):
        if old["id"] in set_aside and not old["won"]:
            continue
        owner = str(old["owner"])
        puzzle = str(old["puzzle"])
        history, details = contents(old)
        if old["replaces"] in attempts and not old["won"]:
            details["replaced"] = contents(attempts[old["replaces"]])
        # The next win of a puzzle has the name of its unfinished game, which may be that very game.
        game = _digest(owner, puzzle, wins_before[owner, puzzle])
        wins_before[owner, puzzle] += bool(old["won"])
        if endless and (owner, puzzle) == ("endless", endless.puzzle) and not old["won"]:
            owner = endless.owner  # which names its step
        # A save of format 3 lacks the day of a win that a later copy of it has.
        version = _version(
            seen, owner, puzzle, history, *(details[name] for name in ("cursor", "seconds", "undos"))
        )
        text = json.dumps(details, default=str)
        yield SavedGame(version, game, owner, puzzle, bool(old["won"]), history, text, changed=float(order))
    if endless:  # it gives way to its own attempt, if that was saved
        game = _digest("endless", endless.puzzle, wins_before["endless", endless.puzzle])
        yield endless._replace(game=game)


def _scores(database: Connection) -> Iterator[SavedGame]:
    seen: Counter[str] = Counter()
    changed = 0.0
    for mode, day_text, value in database.execute(
        "SELECT mode, day, value FROM scores ORDER BY id"
    ).fetchall():
        day = read_day(day_text)
        # Long before any new game, and yet in the order of their days, among two saves too.
        changed = max(changed + 0.001, float(day.toordinal()) if day else 0)
        version = _version(seen, mode, day_text, value)
        yield SavedGame(version, version, str(mode), "", True, "", "{}", changed, str(mode), value)


def _lessons(database: Connection) -> Iterator[SavedGame]:
    for (lesson_id,) in database.execute("SELECT id FROM lessons").fetchall():
        version = _version(Counter(), "lesson", lesson_id)
        yield SavedGame(version, version, f"lesson {lesson_id}", "", True, "", "{}", changed=0.0)


def _grouped(database: Connection, query: str) -> dict[int, list[str]]:
    texts = defaultdict(list)
    for attempt, text in database.execute(query):
        texts[attempt].append(str(text))
    return texts


def _version(seen: Counter[str], *contents: object) -> str:
    """Two rows of one save that are alike in every way are still two games."""
    digest = _digest(*contents)
    seen[digest] += 1
    return f"{digest}-{seen[digest]}:1"


def _digest(*contents: object) -> str:
    return sha256(repr(contents).encode()).hexdigest()[:16]
