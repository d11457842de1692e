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
    moves: MoveList
    grades: list[Grade]
    wrong_peg: WrongPeg | None

    @property
    def status(self) -> Status:
        return Status.DONE if all(each.solved for each in self.grades) else Status.FAILED


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="*", help="the moves (default: standard input)")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    add_pegs_option(parser)


def run(options: Namespace) -> int:
    puzzle = Puzzle.parse(options.code)
    names, files, solver = peg_names(options, puzzle), options.files or ["-"], solver_for(puzzle)
    if "-" in files and sys.stdin.isatty():
        print("Type one move a line, then Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
    if files[1:]:
        return max([_check_one_of_many(file, puzzle, solver, names, options.json) for file in files])
    checked = _check(read_move_list(files[0], puzzle, names), puzzle, solver)
    say(json.dumps(_as_json(checked)) if options.json else "\n".join(_report(checked)))
    if (fault := checked.grades[-1].fault) and not options.json:
        print(fault, file=sys.stderr)
    return checked.status


def _check_one_of_many(file: str, puzzle: Puzzle, solver: Solver, names: list[str], as_json: bool) -> Status:
    shown = file if file.isprintable() else quoted(file)
    try:
        checked = _check(read_move_list(file, puzzle, names), puzzle, solver)
    except NotationError as error:
        say(json.dumps({"file": file, "unread": str(error)}) if as_json else f"{shown}: Not read. {error}")
        return Status.BAD_INPUT
    line = " ".join([*_verdicts(checked), str(checked.grades[-1].fault or "")]).strip()
    say(json.dumps({"file": file} | _as_json(checked)) if as_json else f"{shown}: {line}")
    return checked.status


def _check(moves: MoveList, puzzle: Puzzle, solver: Solver) -> Checked:
    grades = grade_each(puzzle, solver, moves)
    first, peg = grades[0], grades[0].end.tower_peg
    if (
        first.fault
        or first.solved
        or not (peg and puzzle.goal.tower_peg)
        or first.end.letters == puzzle.start.letters
    ):
        return Checked(moves, grades, None)
    meant = replace(puzzle, goal=Position.tower(puzzle.disks, peg))
    code = f"{meant.code.partition('-')[0]}-{peg}"
    return Checked(moves, grades, WrongPeg(peg, code, grade(meant, solver_for(meant), moves)))


def _as_json(checked: Checked) -> dict[str, object]:
    moves, (first, *others), wrong_peg = checked
    report: dict[str, object] = {"legal": first.fault is None, "solved": first.solved}
    report |= {
        "moves": first.moves,
        "optimum": first.optimum,
        "slips": [slip._asdict() for slip in first.slips],
    }
    report |= {"passed_over": moves.passed_over, "first_peg": moves.first_peg}
    if fault := first.fault:
        report["error"] = {"move": fault.move, "line": fault.line, "reason": fault.reason}
    if wrong_peg:
        report["wrong_peg"] = {
            "peg": wrong_peg.peg,
            "code": wrong_peg.code,
            "optimum": wrong_peg.grade.optimum,
        }
    return (
        report
        | ({"solutions": 1 + len(others)} if others else {})
        | ({"notes": moves.notes} if moves.notes else {})
    )


def _verdicts(checked: Checked) -> Iterator[str]:
    if wrong := checked.wrong_peg:
        moves, optimum = wrong.grade.moves, wrong.grade.optimum
        quality = "it is perfect" if moves == optimum else f"the optimum is {optimum:,}"
        yield (
            f"The tower ends on the wrong peg, {wrong.peg}, after {counted(moves, 'move')}. "
            f"As a tower on {wrong.peg} {quality}: to check it as that, use the code {wrong.code}."
        )
        return
    for number, result in enumerate(checked.grades, 1):
        yield f"Solution {number}: {_verdict(result)}" if checked.grades[1:] else _verdict(result)


def _verdict(result: Grade) -> str:
    made = counted(result.moves, "move")
    if result.fault:
        return f"Illegal after {counted(result.moves, 'legal move')}."
    if not result.solved:
        return f"Legal but unfinished: after {made}, the goal is {counted(result.distance, 'move')} away."
    return (
        f"Solved in {made}; the optimum is {result.optimum:,}."
        if result.slips
        else f"Solved in {made}, which is the optimum."
    )


def _report(checked: Checked) -> Iterator[str]:
    moves, grades = checked.moves, [checked.wrong_peg.grade] if checked.wrong_peg else checked.grades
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
