"""Grading a list of moves that someone brings."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.lists.move_list import ListedMove
from game.puzzle import IllegalMoveError, Move, Position, Puzzle
from game.solver import Solver
from game.solver.interface import Slip, wasted_by

_STRETCH = 64
_Spelled = tuple[str, str]
"""A position's letters and state."""


class Fault(NamedTuple):
    move: int
    listed: ListedMove
    reason: str
    set_apart: bool
    """Whether a line with no move comes before it."""

    @property
    def line(self) -> int:
        return self.listed[0]

    def __str__(self) -> str:
        return f"Move {self.move:,}, on line {self.line:,}, is illegal. {self.reason}"


class Grade(NamedTuple):
    """Of the moves before the first illegal one."""

    moves: int
    optimum: int
    distance: int
    slips: list[Slip]
    fault: Fault | None
    end: Position

    @property
    def solved(self) -> bool:
        return not self.fault and self.distance == 0


def grade_each(puzzle: Puzzle, solver: Solver, listed: Iterable[ListedMove]) -> list[Grade]:
    """A list begins again where it stands at the goal, and its next move is not allowed there.

    What follows must be whole, or set apart by a line. Otherwise it is only an illegal move after the end.
    """
    moves = iter(listed)
    grades = [grade(puzzle, solver, moves)]
    while (last := grades[-1]).fault and last.distance == 0 and last.moves:
        again = grade(puzzle, solver, chain([last.fault.listed], moves))
        if again.distance and not (last.fault.set_apart and again.moves):
            break
        grades[-1:] = last._replace(fault=None), again
    return grades


def grade(puzzle: Puzzle, solver: Solver, listed: Iterable[ListedMove]) -> Grade:
    optimum = distance = solver.distance(puzzle.start)
    slips: list[Slip] = []
    moves, end, fault = 0, puzzle.start, None
    for positions, fault in _play(puzzle, listed):  # noqa: B007  (the last stretch's fault is the list's)
        # No move gains more than one, so a stretch that gains its whole length holds no slip.
        if positions and solver.distance(Position(*positions[-1])) == distance - len(positions):
            distance -= len(positions)
        else:
            for number, position in enumerate(positions, moves + 1):
                before, distance = distance, solver.distance(Position(*position))
                if wasted := wasted_by(before, distance):
                    slips.append(Slip(number, wasted))
        moves, end = moves + len(positions), Position(*positions[-1]) if positions else end
    return Grade(moves, optimum, distance, slips, fault, end)


def first_fault(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Fault | None:
    return next((fault for _, fault in _play(puzzle, listed) if fault), None)


def _play(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Iterator[tuple[list[_Spelled], Fault | None]]:
    """The positions after the moves, a stretch at a time. An illegal move ends the last stretch."""
    rules, plain, last_line = puzzle.rules, puzzle.rules.plain, 0
    letters, state = puzzle.start.letters, puzzle.start.state
    stretch: list[_Spelled] = []
    for number, (line, move, named) in enumerate(listed, 1):
        # Making a Position for each move would take most of the time.
        moved = plain and rules.moved(letters, move)
        if moved and named in (None, len(letters) - letters.rfind(move.source)):
            letters = moved
        else:
            try:
                _check_name(Position(letters), move, named)
                after = rules.play(Position(letters, state), move)
            except IllegalMoveError as error:
                yield stretch, Fault(number, (line, move, named), str(error), line > last_line + 1)
                return
            letters, state = after.letters, after.state
        stretch.append((letters, state))
        last_line = line
        if number % _STRETCH == 0:
            yield stretch, None
            stretch = []
    yield stretch, None


def _check_name(position: Position, move: Move, named: int | None) -> None:
    if named is not None and (disk := position.top(move.source)) not in (None, named):
        raise IllegalMoveError(
            f"It names disk {named}, but disk {disk} is on top of {move.source} (1 is the smallest)."
        )
