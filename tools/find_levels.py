"""List puzzles that might make good levels: `python -m tools.find_levels four+B1+C2 5 [--seed 1]`.

A candidate has a trap, few shortest routes, and a start and a goal that look like something. Whether it
has a trick that can be put into words is found out by playing it.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from itertools import groupby, islice, pairwise, product

from game.play.puzzles import tricks
from game.play.puzzles.traps import habit_moves, has_trap
from game.play.puzzles.tricks import RouteMoves, hops_between
from game.puzzle import Move, NotationError, Puzzle
from game.puzzle.pieces.short_peg import ShortPeg
from game.solver import UnreachableGoalError, solver_for

MOST_MOVES = 25
MOST_ROUTES = 30


def shortest_routes(puzzle: Puzzle) -> Iterator[RouteMoves]:
    """Yield every shortest solution of a puzzle."""
    return tricks.shortest_routes(puzzle.rules, puzzle.start, solver_for(puzzle).distance)


# The tricks. Each says whether one route uses it.


def _biggest_takes_a_detour(puzzle: Puzzle, route: RouteMoves) -> bool:
    biggest = max(hop.disk for hop in route)
    hops = [hop for hop in route if hop.disk == biggest]
    return len(hops) > _hops_from_home(puzzle, biggest, puzzle.start.peg_of(biggest))


def _disk_leaves_home(puzzle: Puzzle, route: RouteMoves) -> bool:
    at_home = puzzle.start.in_place(puzzle.goal)
    return any(hop.disk in at_home for hop in route)


def _biggest_waits_on_a_short_peg(puzzle: Puzzle, route: RouteMoves) -> bool:
    biggest = max(hop.disk for hop in route)
    stops = {hop.move.target for hop in route if hop.disk == biggest}
    stops.discard(puzzle.goal.peg_of(biggest))
    return any(isinstance(piece, ShortPeg) and piece.peg in stops for piece in puzzle.rules.pieces)


def _small_disk_goes_first(puzzle: Puzzle, route: RouteMoves) -> bool:
    last_turn_of = {hop.disk: turn for turn, hop in enumerate(route)}
    biggest = max(last_turn_of)
    return last_turn_of[biggest] > min(last_turn_of.values())


def _move_turns_a_magnet(puzzle: Puzzle, route: RouteMoves) -> bool:
    """Return whether a disk takes two moves running where one would reach. Only its colour can need that."""
    for first, second in pairwise(route):
        shortcut = Move(first.move.source, second.move.target)
        if first.disk == second.disk and shortcut in puzzle.rules.moves:
            return True
    return False


def _peg_is_kept_empty(puzzle: Puzzle, route: RouteMoves) -> bool:
    first_half = route[: len(route) // 2 + 1]
    used = {peg for hop in first_half for peg in hop.before.letters}
    return used != set(puzzle.rules.pegs)


def _starts_away_from_the_goal(puzzle: Puzzle, route: RouteMoves) -> bool:
    first = route[0]
    hops_before = _hops_from_home(puzzle, first.disk, first.move.source)
    hops_after = _hops_from_home(puzzle, first.disk, first.move.target)
    return hops_after > hops_before


def _hops_from_home(puzzle: Puzzle, disk: int, peg: str) -> int:
    """Return how many moves would take a disk home from a peg, if it were the only disk."""
    return hops_between(puzzle.rules, peg, puzzle.goal.peg_of(disk))


TRICKS: dict[str, Callable[[Puzzle, RouteMoves], bool]] = {
    "two hops": _biggest_takes_a_detour,
    "leave home": _disk_leaves_home,
    "save a short peg": _biggest_waits_on_a_short_peg,
    "small first": _small_disk_goes_first,
    "turn a magnet": _move_turns_a_magnet,
    "keep a peg empty": _peg_is_kept_empty,
    "start away": _starts_away_from_the_goal,
}


def needed_tricks(puzzle: Puzzle, routes: list[RouteMoves]) -> list[str]:
    """Return the names of the tricks that every one of these routes uses."""
    return [name for name, uses in TRICKS.items() if all(uses(puzzle, route) for route in routes)]


# The search


def looks_like_something(letters: str) -> bool:
    """Return whether disks make one tower or two, stripes, a staircase, or a tower with one disk astray."""
    runs = [peg for peg, _ in groupby(letters)]
    pegs = sorted(set(letters))
    is_staircase = runs in (pegs, pegs[::-1])
    is_striped = len(pegs) == 2 and len(runs) == len(letters)
    has_one_astray = any(letters.count(peg) == len(letters) - 1 for peg in pegs)
    return is_staircase or is_striped or has_one_astray


def shapely_puzzles(rules_name: str, disks: int, seed: int) -> Iterator[Puzzle]:
    """Yield, in a seeded order, the valid puzzles whose start and goal both look like something."""
    pegs = Puzzle.parse(f"{rules_name}:1").rules.pegs
    arrangements = ("".join(letters) for letters in product(pegs, repeat=disks))
    shapes = [letters for letters in arrangements if looks_like_something(letters)]
    pairs = list(product(shapes, shapes))
    random.Random(seed).shuffle(pairs)
    for start, goal in pairs:
        try:
            yield Puzzle.parse(f"{rules_name}:{start}-{goal}")
        except NotationError:  # a short peg is overfilled, or no magnet could move
            continue


def describe(puzzle: Puzzle) -> str | None:
    """Return a candidate's line in the list, or None if the puzzle is not a candidate."""
    try:
        fewest = solver_for(puzzle).distance(puzzle.start)
    except UnreachableGoalError:
        return None
    if fewest > MOST_MOVES or not has_trap(puzzle, fewest):
        return None
    routes = list(islice(shortest_routes(puzzle), MOST_ROUTES + 1))
    if len(routes) > MOST_ROUTES:
        return None
    names = ", ".join(needed_tricks(puzzle, routes))
    return f"{puzzle.code}  fewest {fewest}  by habit {habit_moves(puzzle)}  routes {len(routes)}  {names}"


def main() -> None:
    """Print the first candidates that the search finds."""
    parser = argparse.ArgumentParser(description="List puzzles that might make good levels.")
    parser.add_argument("rules", help="as in a puzzle code, such as four+B1+C2")
    parser.add_argument("disks", type=int, choices=range(3, 7))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=20, help="how many to list")
    arguments = parser.parse_args()

    puzzles = shapely_puzzles(arguments.rules, arguments.disks, arguments.seed)
    lines = filter(None, map(describe, puzzles))
    try:
        for line in islice(lines, arguments.count):
            print(line, flush=True)
    except NotationError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
