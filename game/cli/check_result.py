"""Gather all that `hanoi check` finds out about a list, ready to be given as text or as JSON."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.cli.common import Status
from game.lists.diagnosis import Bug, diagnose
from game.lists.grading import Fault, Grade, grade, grade_each
from game.lists.move_list import MoveList
from game.puzzle import Position, Puzzle
from game.solver import Hint, Solver, solver_for
from game.text import printable


class WrongPeg(NamedTuple):
    """A tower that was finished, but not on the goal."""

    peg: str
    code: str
    grade: Grade


class Checked(NamedTuple):
    """A list of moves, with a grade for each solution in it and whatever explains a failure."""

    puzzle: Puzzle
    moves: MoveList
    grades: list[Grade]
    wrong_peg: WrongPeg | None = None
    bug: Bug | None = None
    expected: Hint | None = None
    """A best move from where the list stopped, unless that is the goal."""

    @property
    def last(self) -> Grade:
        """The grade of the last solution, which is the only one that can have failed."""
        return self.grades[-1]

    @property
    def fault(self) -> Fault | None:
        """The list's first illegal move, if it has one."""
        return self.last.fault

    @property
    def status(self) -> Status:
        """The exit status, which is success only if every solution reaches the goal."""
        return Status.DONE if self.last.solved else Status.FAILED


def check_list(moves: MoveList, puzzle: Puzzle, solver: Solver) -> Checked:
    """Grade a list, and if it fails, look for the cause."""
    grades = grade_each(puzzle, solver, moves)
    last = grades[-1]
    if last.solved:
        return Checked(puzzle, moves, grades)
    return Checked(
        puzzle,
        moves,
        grades,
        wrong_peg=_wrong_peg(moves, puzzle, grades[0]),
        bug=diagnose(puzzle, moves, name_of=partial(peg_name, moves)),
        expected=solver.hint(last.end),
    )


def peg_name(moves: MoveList, peg: str) -> str:
    """Return what a list calls a peg, made safe to show."""
    return printable(moves.name_of(peg))


def _wrong_peg(moves: MoveList, puzzle: Puzzle, first: Grade) -> WrongPeg | None:
    """If a legal list took the tower to another peg than the goal's, grade it as if that were the goal."""
    if first.fault or first.solved or not puzzle.goal.tower_peg:
        return None
    peg = first.end.tower_peg
    if peg is None or first.end.letters == puzzle.start.letters:
        return None
    meant = replace(puzzle, goal=Position.tower(puzzle.disks, peg))
    rules_and_start, _, _ = meant.code.partition("-")
    return WrongPeg(peg, f"{rules_and_start}-{peg}", grade(meant, solver_for(meant), moves))
