"""Grade a list of moves: is it legal, is it finished, and where did any extra moves go?"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.cli.common import Status, add_pegs_option, counted, peg_names, say
from game.lists.grading import Grade, grade, grade_each
from game.lists.move_list import MoveList, read_move_list
from game.puzzle import NotationError, Position, Puzzle
from game.solver import Solver, solver_for
from game.text import quoted

_SLIPS_LISTED = 20


class WrongPeg(NamedTuple):
    """A tower that was finished, but not on the goal."""

    peg: str
    code: str
    grade: Grade


class Checked(NamedTuple):
    """A list of moves, with a grade for each solution in it."""

    moves: MoveList
    grades: list[Grade]
    wrong_peg: WrongPeg | None

    @property
    def status(self) -> Status:
        """The exit status, which is success only if every solution reaches the goal."""
        all_solved = all(each.solved for each in self.grades)
        return Status.DONE if all_solved else Status.FAILED


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the options of `hanoi check`."""
    parser.add_argument("files", metavar="FILE", nargs="*", help="the moves (default: standard input)")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    add_pegs_option(parser)


def run(options: Namespace) -> int:
    """Grade each file, or else standard input, and return the worst exit status."""
    puzzle = Puzzle.parse(options.code)
    names = peg_names(options, puzzle)
    solver = solver_for(puzzle)
    files = options.files
    if not files:
        files = ["-"]
    if "-" in files and sys.stdin.isatty():
        print("Type one move a line, then Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
    if len(files) > 1:
        statuses = [_check_one_of_many(file, puzzle, solver, names, options.json) for file in files]
        return max(statuses)

    checked = _check(read_move_list(files[0], puzzle, names), puzzle, solver)
    if options.json:
        say(json.dumps(_as_json(checked)))
        return checked.status
    say("\n".join(_report(checked)))
    fault = checked.grades[-1].fault
    if fault:
        print(fault, file=sys.stderr)
    return checked.status


def _check_one_of_many(file: str, puzzle: Puzzle, solver: Solver, names: list[str], as_json: bool) -> Status:
    """Print one line for a file. One that cannot be read does not stop the others."""
    shown = file
    if not file.isprintable():
        shown = quoted(file)
    try:
        checked = _check(read_move_list(file, puzzle, names), puzzle, solver)
    except NotationError as error:
        if as_json:
            say(json.dumps({"file": file, "unread": str(error)}))
        else:
            say(f"{shown}: Not read. {error}")
        return Status.BAD_INPUT
    if as_json:
        say(json.dumps({"file": file} | _as_json(checked)))
    else:
        say(f"{shown}: {_one_line(checked)}")
    return checked.status


def _one_line(checked: Checked) -> str:
    sentences = list(_verdicts(checked))
    fault = checked.grades[-1].fault
    if fault:
        sentences.append(str(fault))
    return " ".join(sentences).strip()


def _check(moves: MoveList, puzzle: Puzzle, solver: Solver) -> Checked:
    grades = grade_each(puzzle, solver, moves)
    return Checked(moves, grades, _wrong_peg(moves, puzzle, grades[0]))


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


def _as_json(checked: Checked) -> dict[str, object]:
    moves, grades, wrong_peg = checked
    first = grades[0]
    report: dict[str, object] = {
        "legal": first.fault is None,
        "solved": first.solved,
        "moves": first.moves,
        "optimum": first.optimum,
        "slips": [slip._asdict() for slip in first.slips],
        "passed_over": moves.passed_over,
        "first_peg": moves.first_peg,
    }
    if first.fault:
        report["error"] = {"move": first.fault.move, "line": first.fault.line, "reason": first.fault.reason}
    if wrong_peg:
        report["wrong_peg"] = {
            "peg": wrong_peg.peg,
            "code": wrong_peg.code,
            "optimum": wrong_peg.grade.optimum,
        }
    if len(grades) > 1:
        report["solutions"] = len(grades)
    if moves.notes:
        report["notes"] = moves.notes
    return report


def _verdicts(checked: Checked) -> Iterator[str]:
    """Yield a verdict for each solution in a list."""
    if checked.wrong_peg:
        yield _wrong_peg_verdict(checked.wrong_peg)
    elif len(checked.grades) == 1:
        yield _verdict(checked.grades[0])
    else:
        for number, result in enumerate(checked.grades, 1):
            yield f"Solution {number}: {_verdict(result)}"


def _wrong_peg_verdict(wrong: WrongPeg) -> str:
    quality = f"the optimum is {wrong.grade.optimum:,}"
    if wrong.grade.moves == wrong.grade.optimum:
        quality = "it is perfect"
    return (
        f"The tower ends on the wrong peg, {wrong.peg}, after {counted(wrong.grade.moves, 'move')}. "
        f"As a tower on {wrong.peg} {quality}: to check it as that, use the code {wrong.code}."
    )


def _verdict(result: Grade) -> str:
    made = counted(result.moves, "move")
    if result.fault:
        return f"Illegal after {counted(result.moves, 'legal move')}."
    if not result.solved:
        return f"Legal but unfinished: after {made}, the goal is {counted(result.distance, 'move')} away."
    if result.slips:
        return f"Solved in {made}; the optimum is {result.optimum:,}."
    return f"Solved in {made}, which is the optimum."


def _report(checked: Checked) -> Iterator[str]:
    """Yield the lines of the full report: each verdict with its slips, and then how the list was read."""
    moves = checked.moves
    grades = checked.grades
    if checked.wrong_peg:
        grades = [checked.wrong_peg.grade]
    for verdict, result in zip(_verdicts(checked), grades, strict=True):
        yield verdict
        for slip in result.slips[:_SLIPS_LISTED]:
            yield f"  Move {slip.move:,} wasted {slip.wasted:,}."
        if len(result.slips) > _SLIPS_LISTED:
            yield f"  And {counted(len(result.slips) - _SLIPS_LISTED, 'more slip')}: --json lists them all."
    if moves.first_peg is not None:
        yield f"Pegs were counted from {moves.first_peg}."
    yield from moves.notes
    if moves.passed_over:
        yield f"Passed over {counted(moves.passed_over, 'line')} with no move."
