"""The textbook methods by name, and when they apply."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.puzzle import Move, Puzzle
from game.puzzle.position import Peg
from game.puzzle.rule_sets import CLASSIC
from game.solver.textbook import cycle, recursive, stack

METHODS: dict[str, Callable[[int, Peg, Peg], Iterator[Move]]] = {
    "recursive": recursive.moves,
    "stack": stack.moves,
    "cycle": cycle.moves,
}


class ClassicTower(NamedTuple):
    """The one problem that the methods solve: a whole tower to another peg, under classic rules."""

    disks: int
    source: Peg
    target: Peg


def classic_tower(puzzle: Puzzle) -> ClassicTower | None:
    """Return the puzzle as the methods take it, or None if they do not apply."""
    source = puzzle.start.tower_peg
    target = puzzle.goal.tower_peg
    if puzzle.rules == CLASSIC and source and target and source != target:
        return ClassicTower(puzzle.disks, source, target)
    return None
