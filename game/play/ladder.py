"""The ladder of Endless and Rush: kinds of puzzle from `assets/ladder.json`, the easiest first."""

import json
import math
from functools import cache
from random import Random
from time import time_ns
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.puzzle import RULES, Position, Puzzle, Rules
from game.solver import Solver, solver_for
from game.solver.choose import needs_table
from game.solver.lookup import SearchSolver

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
    rows = json.loads((ASSETS / "ladder.json").read_text(encoding="utf-8"))
    return tuple(Rung(*row) for row in rows)


def fresh_seed() -> int:
    """Return a seed for a new run, taken from the clock."""
    return time_ns()


def deal(rung: Rung, seed: str) -> tuple[Puzzle, Solver]:
    """Return a random puzzle of a rung, and its solver. A seed gives the same puzzle on every machine."""
    random = Random(f"{rung} {seed}")
    rules = RULES[rung.rules]
    while True:
        goal = _random_goal(rung, rules, random)
        solver = _quick_solver(rules, goal)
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


def _quick_solver(rules: Rules, goal: Position) -> Solver:
    if needs_table(rules):
        # The puzzles are small, so a plain search is quicker than loading numpy.
        return SearchSolver(rules, goal)
    return solver_for(Puzzle(rules, start=goal, goal=goal))


def difficulty(puzzle: Puzzle, solver: Solver) -> float:
    """Return how hard a puzzle is, in bits.

    That is −log₂ of the chance that a player who picks among the sensible moves at random is perfect.
    """
    rules = puzzle.rules
    # Where every peg is one move away, moving a disk twice running is never sensible.
    never_twice = rules.plain and not rules.restriction

    @cache
    def chance_of_perfect(position: Position, last_disk: int | None) -> float:
        distance = solver.distance(position)
        if distance == 0:
            return 1
        sensible_moves = list(rules.legal_moves(position))
        if never_twice:
            sensible_moves = [move for move in sensible_moves if position.top(move.source) != last_disk]
        chances = []
        for move in sensible_moves:
            after = rules.play(position, move)
            if solver.distance(after) < distance:
                chances.append(chance_of_perfect(after, position.top(move.source)))
        return sum(chances) / len(sensible_moves)

    return -math.log2(chance_of_perfect(puzzle.start, last_disk=None))
