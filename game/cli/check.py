"""Grade a list of moves: is it legal, is it finished, and where did any extra moves go?"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from game.cli.common import Status, counted, say
from game.lists.grading import Grade, grade
from game.lists.move_list import MoveList, read_move_list
from game.puzzle import Puzzle
from game.solver import solver_for

_SLIPS_LISTED = 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="the moves (default: standard input)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    puzzle = Puzzle.parse(options.code)
    if options.file == "-" and sys.stdin.isatty():
        print("Type one move a line, then Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
    moves = read_move_list(options.file)
    result = grade(puzzle, solver_for(puzzle), moves)
    say(json.dumps(_as_json(result, moves)) if options.json else "\n".join(_report(result, moves)))
    if result.fault and not options.json:
        print(result.fault, file=sys.stderr)
    return Status.DONE if result.solved else Status.FAILED


def _as_json(result: Grade, moves: MoveList) -> dict[str, object]:
    report: dict[str, object] = {
        "legal": result.fault is None,
        "solved": result.solved,
        "moves": result.moves,
        "optimum": result.optimum,
        "slips": [slip._asdict() for slip in result.slips],
        "passed_over": moves.passed_over,
        "first_peg": moves.first_peg,
    }
    return report | {"error": result.fault._asdict()} if result.fault else report


def _report(result: Grade, moves: MoveList) -> Iterator[str]:
    made = counted(result.moves, "move")
    if result.fault:
        yield f"Illegal after {counted(result.moves, 'legal move')}."
    elif not result.solved:
        yield f"Legal but unfinished: after {made}, the goal is {counted(result.distance, 'move')} away."
    elif result.slips:
        yield f"Solved in {made}; the optimum is {result.optimum:,}."
    else:
        yield f"Solved in {made}, which is the optimum."
    for slip in result.slips[:_SLIPS_LISTED]:
        yield f"  Move {slip.move:,} wasted {slip.wasted:,}."
    if len(result.slips) > _SLIPS_LISTED:
        yield f"  And {counted(len(result.slips) - _SLIPS_LISTED, 'more slip')}: --json lists them all."
    if moves.first_peg is not None:
        yield f"Pegs were counted from {moves.first_peg}."
    yield f"Passed over {counted(moves.passed_over, 'line')} with no move."
