"""Play a list of moves through the rules, to find its first illegal move and every slip before it."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.lists.moves import ListedMove
from game.puzzle import IllegalMoveError, Move, Position, Puzzle
from game.puzzle.position import letters_after
from game.solver import Solver
from game.solver.interface import Slip, wasted_by

_MOVES_IN_A_STRETCH = 64
_Spelled = tuple[str, str]
"""A position's letters and state. Making a `Position` for each move would take most of the time."""


class Fault(NamedTuple):
    """A fault is an illegal move, with its number in the solution and the reason why it is illegal."""

    move: int
    listed: ListedMove
    reason: str
    set_apart: bool
    """Whether a line with no move comes before it."""
    position: Position
    """Where the disks stood when it was tried."""

    @property
    def line(self) -> int:
        """The number of the line that holds the move, counting from 1."""
        line, _move, _disk = self.listed
        return line

    def __str__(self) -> str:
        return f"Move {self.move:,}, on line {self.line:,}, is illegal. {self.reason}"


class Grade(NamedTuple):
    """A grade says how well a solution did. It covers the moves before the first illegal one."""

    moves: int
    optimum: int
    distance: int
    """The fewest moves from `end` to the goal."""
    slips: list[Slip]
    fault: Fault | None
    end: Position

    @property
    def solved(self) -> bool:
        """Whether every move was legal, and the last one left the disks at the goal."""
        return self.fault is None and self.distance == 0


class _Stretch(NamedTuple):
    """A stretch is the positions after some legal moves in a row, and any fault that ended them."""

    positions: list[_Spelled]
    fault: Fault | None = None


def grade_each(puzzle: Puzzle, solver: Solver, listed: Iterable[ListedMove]) -> list[Grade]:
    """Return a grade for each solution in a list. All but the last are solved.

    A list begins again where it stands at the goal, and its next move is not allowed there.
    """
    remaining = iter(listed)
    grades: list[Grade] = []
    current = grade(puzzle, solver, remaining)
    while current.fault and current.distance == 0 and current.moves > 0:
        following = grade(puzzle, solver, chain([current.fault.listed], remaining))
        if not _is_another_solution(following, set_apart=current.fault.set_apart):
            break
        grades.append(current._replace(fault=None))
        current = following
    grades.append(current)
    return grades


def _is_another_solution(following: Grade, *, set_apart: bool) -> bool:
    """Tell whether the moves after the goal are a new solution, and not just an illegal move too many."""
    if following.distance == 0:
        return True
    return set_apart and following.moves > 0


def grade(puzzle: Puzzle, solver: Solver, listed: Iterable[ListedMove]) -> Grade:
    """Grade moves as one solution. No move after an illegal one is taken from `listed`."""
    optimum = solver.distance(puzzle.start)
    distance = optimum
    end = puzzle.start
    moves = 0
    slips: list[Slip] = []
    fault = None
    for stretch in _play(puzzle, listed):
        fault = stretch.fault
        if not stretch.positions:
            continue
        letters, state = stretch.positions[-1]
        end = Position(letters, state)
        distance_after = solver.distance(end)
        # No move gains more than one, so a stretch that gains its whole length holds no slip.
        if distance - distance_after < len(stretch.positions):
            slips += _slips_in(stretch, solver, distance_before=distance, moves_before=moves)
        distance = distance_after
        moves += len(stretch.positions)
    return Grade(moves, optimum, distance, slips, fault, end)


def _slips_in(
    stretch: _Stretch, solver: Solver, *, distance_before: int, moves_before: int
) -> Iterator[Slip]:
    for number, (letters, state) in enumerate(stretch.positions, start=moves_before + 1):
        distance_after = solver.distance(Position(letters, state))
        wasted = wasted_by(distance_before, distance_after)
        if wasted:
            yield Slip(number, wasted)
        distance_before = distance_after


def first_fault(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Fault | None:
    """Return the first illegal move, if there is one. Unlike `grade`, this needs no solver."""
    for stretch in _play(puzzle, listed):
        if stretch.fault:
            return stretch.fault
    return None


def worded_again(puzzle: Puzzle, fault: Fault) -> Fault:
    """Return a fault with its reason in the language that is now in use."""
    try:
        _play_in_full(puzzle, fault.position, fault.listed)
    except IllegalMoveError as error:
        return fault._replace(reason=str(error))
    return fault


def _play(puzzle: Puzzle, listed: Iterable[ListedMove]) -> Iterator[_Stretch]:
    """Yield the positions after the moves, a stretch at a time. An illegal move ends the last stretch."""
    rules = puzzle.rules
    letters = puzzle.start.letters
    state = puzzle.start.state
    previous_line = 0
    positions: list[_Spelled] = []
    for number, listed_move in enumerate(listed, start=1):
        line, move, named_disk = listed_move
        # The fast way works on the letters alone. Whatever it cannot accept is judged in full.
        is_plainly_legal = not rules.pieces and not rules.broken_by_letters(letters, move)
        if is_plainly_legal and (named_disk is None or named_disk == _top_disk(letters, move.source)):
            letters = letters_after(letters, move)
        else:
            before = Position(letters, state)
            try:
                after = _play_in_full(puzzle, before, listed_move)
            except IllegalMoveError as error:
                set_apart = line > previous_line + 1
                fault = Fault(number, listed_move, str(error), set_apart, position=before)
                yield _Stretch(positions, fault)
                return
            letters = after.letters
            state = after.state
        positions.append((letters, state))
        previous_line = line
        if number % _MOVES_IN_A_STRETCH == 0:
            yield _Stretch(positions)
            positions = []
    yield _Stretch(positions)


def _play_in_full(puzzle: Puzzle, position: Position, listed_move: ListedMove) -> Position:
    """Return the position after a move, or raise IllegalMoveError with the reason."""
    _line, move, named_disk = listed_move
    _check_named_disk(position, move, named_disk)
    return puzzle.rules.play(position, move)


def _top_disk(letters: str, peg: str) -> int:
    """Return the smallest disk on a peg that is not empty, without making a `Position`."""
    return len(letters) - letters.rfind(peg)


def _check_named_disk(position: Position, move: Move, named_disk: int | None) -> None:
    """Raise IllegalMoveError if a line names another disk than the one that its move would take."""
    top_disk = position.top(move.source)
    if named_disk is None or top_disk is None:
        return
    if named_disk != top_disk:
        raise IllegalMoveError(
            f"It names disk {named_disk}, but disk {top_disk} is on top of {move.source} (1 is the smallest)."
        )
