"""Print the best move, its reason and the distance to the goal."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.common import Status, counted, say
from game.puzzle import Puzzle
from game.solver import Hint, solver_for

_AT_GOAL = "Every disk is already in place."


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the options of `hanoi hint`."""
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    """Print the hint for a puzzle's start, and return the exit status."""
    puzzle = Puzzle.parse(options.code)
    solver = solver_for(puzzle)
    hint = solver.hint(puzzle.start)
    remaining = solver.distance(puzzle.start)
    if options.json:
        say(_as_json(hint, remaining))
    else:
        say(_as_text(hint, remaining))
    return Status.DONE


def _as_json(hint: Hint | None, remaining: int) -> str:
    if hint is None:
        return json.dumps({"remaining": remaining, "move": None, "reason": _AT_GOAL, "waypoints": []})
    move = {"disk": hint.disk, "from": hint.move.source, "to": hint.move.target}
    waypoints = [{"position": str(each.position), "moves": each.moves} for each in hint.waypoints]
    return json.dumps({"remaining": remaining, "move": move, "reason": hint.reason, "waypoints": waypoints})


def _as_text(hint: Hint | None, remaining: int) -> str:
    to_go = f"{counted(remaining, 'move')} to go."
    if hint is None:
        return f"{_AT_GOAL}\n{to_go}"
    instruction = f"Move disk {hint.disk} from {hint.move.source} to {hint.move.target}."
    return f"{instruction}\n{hint.reason}\n{to_go}"
