"""Grading a list of moves that someone brings."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.play.coach import Slip, wasted_by
from game.puzzle import IllegalMoveError, Position, Puzzle
from game.puzzle.move_list import ListedMove
from game.solver import Solver


class Fault(NamedTuple):
    move: int
    line: int
    reason: str

    def __str__(self) -> str:
        return f"Move {self.move:,}, on line {self.line:,}, is illegal. {self.reason}"


class Grade(NamedTuple):
    """Of the moves before the first illegal one."""

    moves: int
    optimum: int
    distance: int
    slips: list[Slip]
    fault: Fault | None

    @property
    def solved(self) -> bool:
        return not self.fault and self.distance == 0


def grade(puzzle: Puzzle, solver: Solver, listed: Iterable[ListedMove]) -> Grade:
    optimum = distance = solver.distance(puzzle.start)
    slips: list[Slip] = []
    moves = 0
    for outcome in _play(puzzle, listed):
        if isinstance(outcome, Fault):
            return Grade(moves, optimum, distance, slips, outcome)
        moves += 1
        before, distance = distance, solver.distance(outcome)
        if wasted := wasted_by(before, distance):
            slips.append(Slip(moves, wasted))
    return Grade(moves, optimum, distance, slips, None)


def first_fault(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Fault | None:
    return next((outcome for outcome in _play(puzzle, listed) if isinstance(outcome, Fault)), None)


def _play(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Iterator[Position | Fault]:
    """The position after each move, ending with a fault at the first illegal one."""
    position = puzzle.start
    for number, (line, move, named) in enumerate(listed, 1):
        if named is not None and (disk := position.top(move.source)) not in (None, named):
            reason = f"It names disk {named}, but disk {disk} is on top of {move.source} (1 is the smallest)."
            yield Fault(number, line, reason)
            return
        try:
            position = puzzle.rules.play(position, move)
        except IllegalMoveError as error:
            yield Fault(number, line, str(error))
            return
        yield position
