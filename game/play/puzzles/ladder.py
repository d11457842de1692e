"""The ladder of Endless and Rush: kinds of puzzle from `assets/ladder.json`, the easiest first."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from random import Random
from time import time_ns
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.play.puzzles.traps import has_trap
from game.puzzle import Position, Puzzle, Rules
from game.puzzle.rule_names import parse_rules
from game.solver import Solver
from game.solver.choose import solver_towards

STEPS = 30
_RUNGS_TO_CHOOSE_FROM = 5


class Rung(NamedTuple):
    """One kind of puzzle on the ladder."""

    rules: str
    disks: int
    goal: str
    """`tower` or `pattern`."""
    fewest: int
    most: int
    """The optimum lies between these two."""
    tries_for_trap: int = 0
    """How many puzzles are looked at for one with a trap, before one without will do."""


@cache
def ladder() -> tuple[Rung, ...]:
    """Return every rung, the easiest first."""
    rows = json.loads((ASSETS / "ladder.json").read_text(encoding="utf-8"))
    return tuple(Rung(**row) for row in rows)


def fresh_seed() -> str:
    """Return a seed for a new puzzle, taken from the clock."""
    return str(time_ns())


def deal(step: int, seed: str) -> tuple[Puzzle, Solver]:
    """Return a random puzzle for a step, counting from 1, and its solver.

    A seed gives the same puzzle on every machine.
    """
    return deal_from(ladder()[step - 1], Random(f"{step} {seed}"))


def deal_quick(solved: int, seed: str) -> tuple[Puzzle, Solver]:
    """Return a puzzle for a run that has `solved` some. A run climbs by length, to meet new rules early."""
    random = Random(seed)
    shortest_first = sorted(ladder(), key=lambda rung: rung.most)
    first = min(solved, len(shortest_first) - _RUNGS_TO_CHOOSE_FROM)
    return deal_from(random.choice(shortest_first[first : first + _RUNGS_TO_CHOOSE_FROM]), random)


def deal_near(step: int, seed: str) -> tuple[Puzzle, Solver]:
    """Return a puzzle of a step's rung or of one next to it. Beyond the top, any of the highest will do."""
    if step >= STEPS:
        steps = range(STEPS - 2 * _RUNGS_TO_CHOOSE_FROM, STEPS + 1)
    else:
        steps = range(max(1, step - 1), step + 2)
    return deal(Random(seed).choice(steps), seed)


def deal_from(rung: Rung, random: Random) -> tuple[Puzzle, Solver]:
    """Return a random puzzle of a rung, and its solver.

    No goal or start is tried twice, so this always ends. It raises ValueError if the rung has no puzzle.
    """
    rules = parse_rules(rung.rules)
    positions = _positions(rules, rung.disks)
    for goal in _shuffled(_goals(rung, positions), random):
        solver = solver_towards(rules, goal)
        starts = (start for start in _shuffled(positions, random) if _suits(rung, start, solver))
        puzzles = (Puzzle(rules, start, goal) for start in starts)
        first = next(puzzles, None)
        if first is None:
            continue
        for puzzle in islice(chain([first], puzzles), rung.tries_for_trap):
            if has_trap(puzzle, solver.distance(puzzle.start)):
                return puzzle, solver
        return first, solver
    raise ValueError(f"No puzzle fits {rung}.")


@cache
def _positions(rules: Rules, disks: int) -> tuple[Position, ...]:
    return tuple(rules.positions(disks))


def _goals(rung: Rung, positions: tuple[Position, ...]) -> tuple[Position, ...]:
    """Return every goal of the rung's kind. A goal has no state: it is reached in any."""
    arrangements = sorted({position.letters for position in positions})
    goals = [Position(letters) for letters in arrangements]
    if rung.goal == "tower":
        return tuple(goal for goal in goals if goal.tower_peg)
    return tuple(goal for goal in goals if not goal.tower_peg)


def _shuffled(positions: tuple[Position, ...], random: Random) -> Iterator[Position]:
    """Yield positions in a random order. Only `random()` is promised to be the same in every Python."""
    left = list(positions)
    while left:
        yield left.pop(int(random.random() * len(left)))


def _suits(rung: Rung, start: Position, solver: Solver) -> bool:
    """Return whether the largest disk must move, and the goal is as far off as the rung asks."""
    if start.peg_of(rung.disks) == solver.goal.peg_of(rung.disks):
        return False
    return solver.reaches_goal(start) and rung.fewest <= solver.distance(start) <= rung.most
