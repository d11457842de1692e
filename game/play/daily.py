"""The daily puzzle. It follows from the date alone, so it is the same on every machine."""

from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import NamedTuple

from game.puzzle import RULES, Position, Puzzle
from game.solver import solver_for
from game.solver.choose import needs_table

SHORTEST = 10
LONGEST = 50
"""A daily's optimum lies between these two."""
CYCLE_BEGINS = date(2027, 1, 4)
"""From this Monday on, no puzzle comes twice within a cycle. An earlier day has a hash of its date."""
WEEKS_A_CYCLE = 263
# Multiplying by a prime reorders the puzzles and loses none. This one leaves every week a puzzle.
_SCATTER = 2_654_437_267


class Kind(NamedTuple):
    """The sort of puzzle that one day of the week has."""

    rules: str
    disks: int
    to_tower: bool


# Monday comes first. No position of 8 disks on four or five pegs is more than 33 moves from a tower.
_WEEK = (
    Kind("classic", disks=6, to_tower=True),
    Kind("classic", disks=5, to_tower=False),
    Kind("adjacent", disks=4, to_tower=False),
    Kind("four", disks=8, to_tower=True),
    Kind("classic", disks=6, to_tower=False),
    Kind("five", disks=8, to_tower=True),
    Kind("cyclic", disks=4, to_tower=False),
)
_MONDAY = 0
_WEDNESDAY = 2
# These two kinds have too few puzzles to last a cycle.
_BEFORE_THE_CYCLE = {
    _MONDAY: Kind("classic", disks=5, to_tower=True),
    _WEDNESDAY: Kind("cyclic", disks=4, to_tower=True),
}


def daily_puzzle(day: date) -> Puzzle:
    """Return a day's puzzle: the first of its candidates that is neither too short nor too long."""
    return next(puzzle for puzzle in _candidates(day) if _is_right_length(puzzle))


def _candidates(day: date) -> Iterator[Puzzle]:
    if day < CYCLE_BEGINS:
        return _hashed_candidates(day)
    return _dealt_candidates(day)


def _dealt_candidates(day: date) -> Iterator[Puzzle]:
    """Yield a week's share of a kind's puzzles, which are numbered and dealt out among the cycle's weeks."""
    kind = _WEEK[day.weekday()]
    rules = RULES[kind.rules]
    weeks_passed = (day - CYCLE_BEGINS).days // 7
    week = weeks_passed % WEEKS_A_CYCLE
    weekday_offset = day.weekday() * _SCATTER // 7
    # A puzzle is spelled by the letters of its start, and then those of its goal. A tower needs only one.
    goal_length = 1 if kind.to_tower else kind.disks
    length = kind.disks + goal_length
    puzzle_count = len(rules.pegs) ** length
    for number in range(week, puzzle_count, WEEKS_A_CYCLE):
        letters = _spell(number * _SCATTER + weekday_offset, rules.pegs, length)
        start = Position(letters[: kind.disks])
        goal_letters = letters[kind.disks :]
        if kind.to_tower:
            yield Puzzle(rules, start, Position.tower(kind.disks, goal_letters))
            continue
        pattern = Position(goal_letters)
        if not pattern.tower_peg:
            yield Puzzle(rules, start, pattern)


def _spell(number: int, pegs: str, length: int) -> str:
    """Write the lowest digits of a number, lowest first, with the pegs as the digits."""
    letters = ""
    for _ in range(length):
        number, digit = divmod(number, len(pegs))
        letters += pegs[digit]
    return letters


def _hashed_candidates(day: date) -> Iterator[Puzzle]:
    """Yield puzzles without end, each spelled by a hash of the date."""
    from hashlib import sha256  # it loads OpenSSL, which start-up can do without

    weekday = day.weekday()
    kind = _BEFORE_THE_CYCLE.get(weekday, _WEEK[weekday])
    rules = RULES[kind.rules]
    for number in count():
        digest = sha256(f"hanoi daily {day.isoformat()} {number}".encode()).digest()
        letters = "".join(rules.pegs[byte % len(rules.pegs)] for byte in digest)
        start = Position(letters[: kind.disks])
        if kind.to_tower:
            goal = Position.tower(kind.disks, rules.pegs[-1])
        else:
            goal = Position(letters[-kind.disks :])
        yield Puzzle(rules, start, goal)


def _is_right_length(puzzle: Puzzle) -> bool:
    """Return whether a puzzle starts scattered, moves its largest disk, and has an optimum within bounds."""
    start = puzzle.start
    source = start.peg_of(puzzle.disks)
    home = puzzle.goal.peg_of(puzzle.disks)
    if source == home or start.tower_peg:
        return False
    if not needs_table(puzzle.rules):
        return SHORTEST <= solver_for(puzzle).distance(start) <= LONGEST
    # A bound saves making the table: every disk moves, and those in the largest one's way move twice.
    on_the_largest = len(start.stack(source)) - 1
    in_its_home = len(start.stack(home))
    return puzzle.disks + on_the_largest + in_its_home >= SHORTEST
