"""Choose the daily puzzles, and write them in `assets/dailies.json`: `python -m tools.make_dailies`.

A daily is short, looks like something, and punishes the habit of hurrying the biggest disk home. The choice
is seeded. Days before the cycle keep the puzzles that they have in the file.
"""

import json
from collections.abc import Hashable, Iterator
from datetime import timedelta
from functools import cache, partial
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from game.play.puzzles.daily import CYCLE, CYCLE_BEGINS, FILE
from game.play.puzzles.levels import all_levels
from game.play.puzzles.traps import has_trap, successors_under
from game.play.puzzles.tricks import Kind, Trick, tricks_of
from game.puzzle import RULES, NotationError, Position, Puzzle, Rules
from game.puzzle.rule_names import parse_rules
from tools.find_levels import looks_like_something

SEED = 1


class Weekday(NamedTuple):
    """The sort of puzzle that one day of the week has."""

    kinds: str
    """Rules and numbers of disks, spelt as the codes of towers. They take turns."""
    fewest: int
    most: int


WEEK = (
    Weekday("four:4 four:5 four:6", 5, 9),
    Weekday("four+magnetic:4 four+magnetic:5", 6, 12),
    Weekday("four+B1:4 four+B1+C1:4 four+B1:5 four+B1+C2:5", 8, 13),
    Weekday("row:3 row:4 star:4 row:5 star:5", 10, 15),
    Weekday("four+BC3:4 four+BC3:5 four+BC4:5 four+BC5:5", 10, 15),
    Weekday("star+magnetic:3 row+B2:4 star+AC4:4 row+AC5:4 row+C2:5 star+AC4:5", 12, 18),
    Weekday("row+B2+C2:4 star+magnetic:4 row+AD4:4 row+B2:5 star+AC5:5 row+AC5:5", 14, 20),
)
"""Monday comes first."""


@cache
def shapes(pegs: str, disks: int) -> list[str]:
    """Return the arrangements that look like something."""
    arrangements = ("".join(letters) for letters in product(pegs, repeat=disks))
    return [letters for letters in arrangements if looks_like_something(letters)]


@cache
def distances_to(rules: Rules, goal: str, most: int) -> dict[Position, int]:
    """Search outward from a goal, as far as `most` moves. Under these rules every move can be undone."""
    successors = successors_under(rules)
    frontier = {Position(goal, state) for state in rules.states(goal)}
    distances: dict[Position, int] = {}
    for distance in range(most + 1):
        distances.update(dict.fromkeys(frontier, distance))
        reached = {after for position in frontier for after in successors(position).values()}
        frontier = reached - distances.keys()
    return distances


def simpler_rules(rules: Rules) -> Iterator[Rules]:
    """Yield the rules without each piece in turn, and with every bridge."""
    for piece in rules.pieces:
        yield rules.base.with_pieces(*(other for other in rules.pieces if other != piece))
    if rules.restriction:
        yield RULES["four"].with_pieces(*rules.pieces)


def every_rule_matters(puzzle: Puzzle, fewest: int, most: int) -> bool:
    """Return whether the puzzle would be shorter without any one of its rules."""
    for rules in simpler_rules(puzzle.rules):
        has_state = len(rules.states(puzzle.start.letters)) > 1
        start = puzzle.start if has_state else Position(puzzle.start.letters)
        if distances_to(rules, puzzle.goal.letters, most).get(start, fewest) >= fewest:
            return False
    return True


def has_a_moment(tricks: list[Trick]) -> bool:
    """Return whether there is something to see: a detour that is only forced on the player is not enough."""
    kinds = {trick.kind for trick in tricks}
    return Kind.LEAVES in kinds or kinds == {Kind.DETOUR, Kind.DECLINES}


def candidates(kind: str, weekday: Weekday, random: Random) -> Iterator[Puzzle]:
    """Yield the good puzzles of a kind. Those whose start looks like something too come first."""
    name, disks = kind.split(":")
    rules = parse_rules(name)
    arrangements = shapes(rules.pegs, int(disks))
    goals = [letters for letters in arrangements if rules.admits(letters)]
    starts = list(rules.positions(int(disks)))
    pairs = sorted(product(starts, goals), key=lambda _: random.random())
    pairs.sort(key=lambda pair: not looks_like_something(pair[0].letters))
    for start, goal in pairs:
        distances = distances_to(rules, goal, weekday.most)
        fewest = distances.get(start, 0)
        if fewest < weekday.fewest:
            continue
        try:
            puzzle = Puzzle(rules, start, Position(goal))
        except NotationError:  # the scales are out of balance
            continue
        if not every_rule_matters(puzzle, fewest, weekday.most):
            continue
        tricks = tricks_of(puzzle, partial(_distance, distances, weekday.most + 1))
        if has_a_moment(tricks) and has_trap(puzzle, fewest):
            yield puzzle


def _distance(distances: dict[Position, int], beyond: int, position: Position) -> int:
    return distances.get(position, beyond)


def likeness(puzzle: Puzzle) -> Hashable:
    """Return what a puzzle shares with itself when its pegs are renamed, or its start and goal swapped."""
    rules = puzzle.rules
    forms = set()
    for renamed in permutations(rules.pegs):
        names = str.maketrans(rules.pegs, "".join(renamed))
        moves = frozenset((move.source + move.target).translate(names) for move in rules.moves)
        pieces = frozenset("".join(sorted(piece.token.translate(names))) for piece in rules.pieces)
        ends = frozenset(end.letters.translate(names) for end in (puzzle.start, puzzle.goal))
        forms.add((moves, pieces, ends))
    return frozenset(forms)


def choose(weekday: Weekday, count: int, taken: set[Hashable], random: Random) -> list[Puzzle]:
    """Return puzzles of each kind in turn, none of which is like one that is `taken`."""
    sources = [candidates(kind, weekday, random) for kind in weekday.kinds.split()]
    chosen: list[Puzzle] = []
    while sources and len(chosen) < count:
        source = sources.pop(0)
        if puzzle := next((each for each in source if likeness(each) not in taken), None):
            taken.add(likeness(puzzle))
            chosen.append(puzzle)
            sources.append(source)
    if len(chosen) < count:
        raise SystemExit(f"There are only {len(chosen)} good puzzles among {weekday.kinds}: add a kind.")
    return chosen


def main() -> None:
    """Write the file."""
    random = Random(SEED)
    written = json.loads(FILE.read_text(encoding="utf-8"))
    codes = {day: code for day, code in written.items() if day < CYCLE_BEGINS.isoformat()}
    taken = {likeness(level.puzzle) for level in all_levels()}
    weeks = CYCLE.days // len(WEEK)
    by_weekday = [choose(weekday, weeks, taken, random) for weekday in WEEK]
    for number in range(CYCLE.days):
        day = CYCLE_BEGINS + timedelta(number)
        codes[day.isoformat()] = by_weekday[day.weekday()][number // len(WEEK)].code
    FILE.write_text(json.dumps(codes, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
