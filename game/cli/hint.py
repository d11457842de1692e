"""Print the best move, its reason and the distance to the goal."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.common import Status, counted, say
from game.puzzle import Puzzle
from game.solver import solver_for

_AT_GOAL = "Every disk is already in place."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    puzzle = Puzzle.parse(options.code)
    solver = solver_for(puzzle)
    hint, remaining = solver.hint(puzzle.start), solver.distance(puzzle.start)
    if options.json:
        move = {"disk": hint.disk, "from": hint.move.source, "to": hint.move.target} if hint else None
        say(json.dumps({"remaining": remaining, "move": move, "reason": hint.reason if hint else _AT_GOAL}))
    else:
        advice = (
            f"Move disk {hint.disk} from {hint.move.source} to {hint.move.target}.\n{hint.reason}"
            if hint
            else _AT_GOAL
        )
        say(f"{advice}\n{counted(remaining, 'move')} to go.")
    return Status.DONE
