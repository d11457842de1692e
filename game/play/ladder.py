"""The ladder of Endless and Rush: kinds of puzzle from `assets/ladder.json`, the easiest first."""

import json
import math
from functools import cache
from random import Random
from time import time_ns
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.puzzle import RULES, Position, Puzzle
from game.solver import Solver, solver_for
from game.solver.choose import needs_table
from game.solver.lookup import SearchSolver

_STARTS_A_GOAL = 40


class Rung(NamedTuple):
    rules: str
    disks: int
    goal: str
    """`tower` or `pattern`."""
    fewest: int
    most: int
    """The optimum lies between these two."""


@cache
def ladder() -> tuple[Rung, ...]:
    return tuple(Rung(*row) for row in json.loads((ASSETS / "ladder.json").read_text(encoding="utf-8")))


def fresh_seed() -> int:
    return time_ns()


def deal(rung: Rung, seed: str) -> tuple[Puzzle, Solver]:
    """The same on every machine. The puzzles are small, so a plain search is quicker than loading numpy."""
    random, rules = Random(f"{rung} {seed}"), RULES[rung.rules]

    def scattered() -> str:
        return "".join(random.choices(rules.pegs, k=rung.disks))

    while True:
        goal = Position(random.choice(rules.pegs) * rung.disks if rung.goal == "tower" else scattered())
        if rung.goal != "tower" and goal.tower_peg:
            continue
        solver = SearchSolver(rules, goal) if needs_table(rules) else solver_for(Puzzle(rules, goal, goal))
        for _ in range(_STARTS_A_GOAL):
            letters = scattered()
            start = Position(letters, random.choice(rules.states(letters)))
            if letters[0] != goal.letters[0] and rung.fewest <= solver.distance(start) <= rung.most:
                return Puzzle(rules, start, goal), solver


def difficulty(puzzle: Puzzle, solver: Solver) -> float:
    """In bits: −log₂ of the chance that a player who picks among the sensible moves at random is perfect.

    Where every peg is one move away, moving a disk twice running is never sensible.
    """
    rules = puzzle.rules
    never_twice = rules.plain and not rules.restriction

    @cache
    def chance(position: Position, last_disk: int | None) -> float:
        distance = solver.distance(position)
        if not distance:
            return 1
        moves = [
            each
            for each in rules.legal_moves(position)
            if not never_twice or position.top(each.source) != last_disk
        ]
        options = [(rules.play(position, move), position.top(move.source)) for move in moves]
        return sum(chance(*option) for option in options if solver.distance(option[0]) < distance) / len(
            moves
        )

    return -math.log2(chance(puzzle.start, None))
