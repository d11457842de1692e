"""The step from format 2 to format 3, in which stars came under one rule.

In format 2, the map, the live line, a review and a preview of the solution cost no star. This step sees to it
that no finish loses one. It spells out both rules for itself, so that a later change of scoring leaves it be.
"""

from sqlite3 import Connection
from typing import Any, NamedTuple

_HELP = {"solution", "map", "line", "review"}
_ONCE_FREE = {"preview", "map", "line", "review"}
_ONCE_FREE_UNDOS = 3
_MOST_DIGITS = 98
_HINTS_OF_ATTEMPT = "(SELECT count(*) FROM hints WHERE attempt = id)"


class _Finish(NamedTuple):
    """A row of `records`, apart from its league."""

    puzzle: str
    moves: str
    seconds: float
    hints: int
    undos: int
    aids: str
    carried: int


def to_format_3(database: Connection) -> None:
    """Rewrite the rows of a save of format 2. The tables themselves stay as they are."""
    _convert_records(database)
    _convert_attempts(database)
    # A player who is still at the first level is at the start of the journey.
    database.execute(
        """UPDATE settings SET value = '"journey 3"'
        WHERE name IN ('resume', 'unfinished') AND value = '"puzzle 3"'"""
    )


def _convert_attempts(database: Connection) -> None:
    query = f"SELECT id, won, {_HINTS_OF_ATTEMPT}, undos, aids FROM attempts WHERE aids != ''"
    changes = []
    for row_id, won, hints, undos, old_aids in database.execute(query).fetchall():
        if not isinstance(undos, int) or not isinstance(old_aids, str):
            continue  # a damaged row is left as it is
        if won:
            aids = _aids_of_finish(old_aids, hints, undos)
        else:
            aids = _aids_of_unfinished(old_aids)
        if aids != old_aids:
            changes.append((aids, row_id))
    database.executemany("UPDATE attempts SET aids = ? WHERE id = ?", changes)


def _aids_of_finish(old_aids: str, hints: int, undos: int) -> str:
    """Forgive a finish's help, if the old rule allowed it three stars."""
    aids = set(old_aids.split())
    allowed_three_stars = hints == 0 and undos <= _ONCE_FREE_UNDOS and "solution" not in aids
    if allowed_three_stars and aids & _ONCE_FREE:
        aids.add("forgiven")
    return _spelt(aids, preview_as="solution")


def _aids_of_unfinished(old_aids: str) -> str:
    """Charge a preview what it cost then, as a nudge does. Forgiving it would forgive later help too."""
    return _spelt(set(old_aids.split()), preview_as="nudge")


def _spelt(aids: set[str], preview_as: str) -> str:
    if "preview" in aids:
        aids = (aids - {"preview"}) | {preview_as}
    return " ".join(sorted(aids))


def _convert_records(database: Connection) -> None:
    best: dict[tuple[str, str], _Finish] = {}
    for old in _contenders(database):
        finish = old._replace(aids=_aids_of_finish(old.aids, old.hints, old.undos))
        key = (finish.puzzle, _league_of(finish))
        if key not in best or _moves_and_time(finish) < _moves_and_time(best[key]):
            best[key] = finish
    database.execute("DELETE FROM records")
    insert = f"INSERT INTO records (league, {', '.join(_Finish._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    for (_, league), finish in best.items():
        database.execute(insert, (league, *finish))


def _contenders(database: Connection) -> list[_Finish]:
    """List the old records, and the wins with many undos, which had to share a league with hinted ones."""
    query = f"""SELECT {", ".join(_Finish._fields)} FROM records
        UNION ALL
        SELECT puzzle, moves, seconds, {_HINTS_OF_ATTEMPT}, undos, aids, carried FROM attempts
        WHERE won AND owner = '' AND undos > {_ONCE_FREE_UNDOS}"""
    return [_Finish(*row) for row in database.execute(query) if _makes_sense(row)]


def _makes_sense(row: tuple[Any, ...]) -> bool:
    has_right_types = all(map(isinstance, row, (str, str, float, int, int, str, int)))
    if not has_right_types:
        return False
    finish = _Finish(*row)
    has_count_of_moves = finish.moves.isdecimal() and len(finish.moves) <= _MOST_DIGITS
    return has_count_of_moves and min(finish.seconds, finish.hints, finish.undos) >= 0


def _league_of(finish: _Finish) -> str:
    aids = set(finish.aids.split())
    took_help = finish.hints > 0 or bool(aids & _HELP)
    if took_help and "forgiven" not in aids:
        league = "helped"
    elif finish.undos or aids:
        league = "alone"
    else:
        league = "untouched"
    if finish.carried:
        return f"{league} carried"
    return league


def _moves_and_time(finish: _Finish) -> tuple[int, float]:
    return int(finish.moves), finish.seconds
