"""Grading a list of moves that someone brings."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.lists.move_list import ListedMove
from game.puzzle import IllegalMoveError, Move, Position, Puzzle
from game.solver import Solver
from game.solver.interface import Slip, wasted_by

_STRETCH = 64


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
    for positions, fault in _play(puzzle, listed):
        # No move gains more than one, so a stretch that gains its whole length holds no slip.
        if positions and solver.distance(positions[-1]) == distance - len(positions):
            distance -= len(positions)
        else:
            for number, position in enumerate(positions, moves + 1):
                before, distance = distance, solver.distance(position)
                if wasted := wasted_by(before, distance):
                    slips.append(Slip(number, wasted))
        moves += len(positions)
        if fault:
            return Grade(moves, optimum, distance, slips, fault)
    return Grade(moves, optimum, distance, slips, None)


def first_fault(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Fault | None:
    return next((fault for _, fault in _play(puzzle, listed) if fault), None)


def _play(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Iterator[tuple[list[Position], Fault | None]]:
    """The positions after the moves, a stretch at a time. An illegal move ends the last stretch."""
    position = puzzle.start
    stretch: list[Position] = []
    for number, (line, move, named) in enumerate(listed, 1):
        try:
            if named is not None:
                _check_name(position, move, named)
            position = puzzle.rules.play(position, move)
        except IllegalMoveError as error:
            yield stretch, Fault(number, line, str(error))
            return
        stretch.append(position)
        if number % _STRETCH == 0:
            yield stretch, None
            stretch = []
    yield stretch, None


def _check_name(position: Position, move: Move, named: int) -> None:
    if (disk := position.top(move.source)) not in (None, named):
        raise IllegalMoveError(
            f"It names disk {named}, but disk {disk} is on top of {move.source} (1 is the smallest)."
        )
