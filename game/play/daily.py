"""The daily puzzle. It follows from the date alone, so it is the same on every machine."""

from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import NamedTuple

from game.puzzle import RULES, Position, Puzzle
from game.solver import solver_for
from game.solver.choose import needs_table

SHORTEST, LONGEST = 10, 50
CYCLE_BEGINS = date(2027, 1, 4)
WEEKS_A_CYCLE = 263
# Multiplying by a prime reorders the puzzles and loses none. This one leaves every week a puzzle.
_SCATTER = 2_654_437_267


class Kind(NamedTuple):
    rules: str
    disks: int
    to_tower: bool


# No position of 8 disks on four or five pegs is more than 33 moves from a tower.
_WEEK = (
    Kind("classic", 6, to_tower=True),
    Kind("classic", 5, to_tower=False),
    Kind("adjacent", 4, to_tower=False),
    Kind("four", 8, to_tower=True),
    Kind("classic", 6, to_tower=False),
    Kind("five", 8, to_tower=True),
    Kind("cyclic", 4, to_tower=False),
)
# These two kinds have too few puzzles to last a cycle.
_BEFORE_THE_CYCLE = {0: Kind("classic", 5, to_tower=True), 2: Kind("cyclic", 4, to_tower=True)}


def daily_puzzle(day: date) -> Puzzle:
    return next(filter(_is_right_length, _hashed(day) if day < CYCLE_BEGINS else _dealt(day)))


def _dealt(day: date) -> Iterator[Puzzle]:
    """A kind's puzzles are numbered, and dealt out among the weeks of the cycle. No two weeks share one."""
    name, disks, to_tower = _WEEK[day.weekday()]
    rules, week = RULES[name], (day - CYCLE_BEGINS).days // 7 % WEEKS_A_CYCLE
    base, digits = len(rules.pegs), disks + (1 if to_tower else disks)
    for number in range(week, base**digits, WEEKS_A_CYCLE):
        scattered = number * _SCATTER + day.weekday() * _SCATTER // 7
        letters = "".join(rules.pegs[scattered // base**place % base] for place in range(digits))
        goal = Position(letters[disks:] * (disks if to_tower else 1))
        if to_tower or not goal.tower_peg:
            yield Puzzle(rules, Position(letters[:disks]), goal)


def _hashed(day: date) -> Iterator[Puzzle]:
    from hashlib import sha256  # it loads OpenSSL, which start-up can do without

    name, disks, to_tower = _BEFORE_THE_CYCLE.get(day.weekday(), _WEEK[day.weekday()])
    rules = RULES[name]
    for number in count():
        digest = sha256(f"hanoi daily {day.isoformat()} {number}".encode()).digest()
        letters = "".join(rules.pegs[byte % len(rules.pegs)] for byte in digest)
        goal = rules.pegs[-1] * disks if to_tower else letters[-disks:]
        yield Puzzle(rules, Position(letters[:disks]), Position(goal))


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
