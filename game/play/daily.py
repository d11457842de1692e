"""The daily puzzle. It comes from a hash of the date, so it is the same on every machine."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from game.puzzle import RULES, Position, Puzzle
from game.solver import solver_for
from game.solver.choose import needs_table

SHORTEST, LONGEST = 10, 50


class Kind(NamedTuple):
    rules: str
    disks: int
    to_tower: bool


# No position of 8 disks on four or five pegs is more than 33 moves from a tower.
_WEEK = (
    Kind("classic", 5, to_tower=True),
    Kind("classic", 5, to_tower=False),
    Kind("cyclic", 4, to_tower=True),
    Kind("four", 8, to_tower=True),
    Kind("classic", 6, to_tower=False),
    Kind("five", 8, to_tower=True),
    Kind("cyclic", 4, to_tower=False),
)


def daily_puzzle(day: date) -> Puzzle:
    candidates = (_candidate(day, number) for number in count())
    return next(puzzle for puzzle in candidates if _is_right_length(puzzle))


def streak(days_won: Collection[date], today: date) -> int:
    """The run of solved days that ends today, or yesterday while today's is still open."""
    last = today if today in days_won else today - timedelta(1)
    return next(length for length in count() if last - timedelta(length) not in days_won)


def _candidate(day: date, number: int) -> Puzzle:
    from hashlib import sha256  # it loads OpenSSL, which start-up can do without

    kind = _WEEK[day.weekday()]
    rules = RULES[kind.rules]
    digest = sha256(f"hanoi daily {day.isoformat()} {number}".encode()).digest()
    letters = "".join(rules.pegs[byte % len(rules.pegs)] for byte in digest)
    goal = rules.pegs[-1] * kind.disks if kind.to_tower else letters[-kind.disks :]
    return Puzzle(rules, Position(letters[: kind.disks]), Position(goal))


def _is_right_length(puzzle: Puzzle) -> bool:
    start, goal = puzzle.start, puzzle.goal
    source, home = start.peg_of(puzzle.disks), goal.peg_of(puzzle.disks)
    if source == home or start.tower_peg:
        return False
    if not needs_table(puzzle.rules):
        return SHORTEST <= solver_for(puzzle).distance(start) <= LONGEST
    # No table is needed: every disk moves, and those that are in the largest one's way move twice.
    in_the_way = len(start.stack(source)) - 1 + len(start.stack(home))
    return puzzle.disks + in_the_way >= SHORTEST
