"""The first edition of the ladder, from `assets/ladder-1.json`.

A save holds only the seed of an open puzzle or run. Those that were begun on this edition are still dealt
here, so nothing may change what this file deals, or the order in which it draws random numbers.
"""

import json
from functools import cache
from random import Random
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.puzzle import RULES, Position, Puzzle, Rules
from game.solver import Solver
from game.solver.choose import solver_towards

_STARTS_A_GOAL = 40
"""How many starts are tried before another goal is drawn."""


class Rung(NamedTuple):
    """One kind of puzzle on the ladder.

    Its repr seeds `deal`, so renaming this class or changing its fields changes every puzzle.
    """

    rules: str
    disks: int
    goal: str
    """`tower` or `pattern`."""
    fewest: int
    most: int
    """The optimum lies between these two."""


@cache
def ladder() -> tuple[Rung, ...]:
    """Return every rung, the easiest first."""
    rows = json.loads((ASSETS / "ladder-1.json").read_text(encoding="utf-8"))
    return tuple(Rung(*row) for row in rows)


def deal(rung: Rung, seed: str) -> tuple[Puzzle, Solver]:
    """Return a random puzzle of a rung, and its solver. A seed gives the same puzzle on every machine."""
    random = Random(f"{rung} {seed}")
    rules = RULES[rung.rules]
    while True:
        goal = _random_goal(rung, rules, random)
        solver = solver_towards(rules, goal)
        for _ in range(_STARTS_A_GOAL):
            letters = _random_letters(rung, rules, random)
            start = Position(letters, state=random.choice(rules.states(letters)))
            largest_must_move = start.peg_of(rung.disks) != goal.peg_of(rung.disks)
            if largest_must_move and rung.fewest <= solver.distance(start) <= rung.most:
                return Puzzle(rules, start, goal), solver


def _random_goal(rung: Rung, rules: Rules, random: Random) -> Position:
    if rung.goal == "tower":
        return Position.tower(rung.disks, random.choice(rules.pegs))
    while True:
        pattern = Position(_random_letters(rung, rules, random))
        if not pattern.tower_peg:
            return pattern


def _random_letters(rung: Rung, rules: Rules, random: Random) -> str:
    return "".join(random.choices(rules.pegs, k=rung.disks))
