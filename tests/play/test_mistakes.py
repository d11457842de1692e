"""Mistakes and their causes, against a search that shares nothing with the game."""

import random
from collections import Counter

import pytest

from game.play.attempt import Attempt
from game.play.review.mistakes import CauseKind
from game.play.review.review import Review
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.solver import solver_for
from tests.search import ALLOWED, moves_with_pieces, stacks_of


def review_of(code, steps):
    attempt = Attempt(Puzzle.parse(code))
    for step in steps:
        attempt.play(Step(*step))
    return Review(attempt, solver_for(attempt.puzzle))


@pytest.mark.parametrize(
    ("code", "moves", "expected"),
    [
        pytest.param("3", "AC AB CB AC", [], id="perfect"),
        pytest.param("3", "AB BC AB CA", [(1, 1, 1), (4, 4, 1)], id="progress between"),
        pytest.param("3", "AB BA AB AC BC", [(1, 2, 2), (3, 5, 3)], id="a circle, then a tower"),
        pytest.param("3", "AC AB BA", [(3, 3, 2)], id="a step back"),
    ],
)
def test_where_mistakes_begin_and_end(code, moves, expected):
    mistakes = review_of(code, moves.split()).mistakes
    assert [(mistake.first, mistake.last, mistake.cost) for mistake in mistakes] == expected


def test_a_slip_on_the_way_back_from_a_blunder_is_a_mistake_of_its_own():
    away = ["CB", "CA", "BA", "CB", "AC", "AB", "CB"]
    back = ["BC", "BA", "CA"]
    review = review_of("3", ["AC", "AB", "CB", "AC", "BA", "BC", "AC", *away, *back, "AB"])
    assert [(mistake.first, mistake.last) for mistake in review.mistakes] == [(8, 14), (18, 18)]


def test_a_tower_of_64_disks_is_blamed_without_listing_the_route():
    review = review_of("64", ["AC", "AB", "CB", "AC", ("B", "C", 2)])
    (mistake,) = review.mistakes
    cause = review.cause_of(mistake)
    assert (cause.fault, cause.disk, cause.until, mistake.cost) == (CauseKind.WRONG_TOWER, 3, 5, 7)
    assert cause.needed.letters == "A" * 61 + "BBB"


class Search:
    """The shortest routes of one puzzle."""

    def __init__(self, puzzle, base, capacities, scales):
        self.pegs = puzzle.rules.pegs
        self.rules = (base, "magnetic" in puzzle.code, capacities, scales)
        self.neighbours = {}
        pending = [self.stacks(puzzle.start)]
        while pending:
            here = pending.pop()
            if here not in self.neighbours:
                self.neighbours[here] = [there for _, there in moves_with_pieces(here, *self.rules)]
                pending += self.neighbours[here]
        self.distances = self._distances_to(puzzle.goal.letters)

    def _distances_to(self, goal):
        nearest = {here for here in self.neighbours if self.letters(here) == goal}
        distances = {}
        distance = 0
        while nearest:
            distances |= dict.fromkeys(nearest, distance)
            unseen = self.neighbours.keys() - distances.keys()
            nearest = {here for here in unseen if not nearest.isdisjoint(self.neighbours[here])}
            distance += 1
        return distances

    def stacks(self, position):
        return stacks_of(position.letters, position.state, self.pegs)

    def letters(self, stacks):
        places = [(size, peg) for peg, stack in zip(self.pegs, stacks, strict=True) for size, _ in stack]
        return "".join(peg for _, peg in sorted(places, reverse=True))

    def distance(self, position):
        return self.distances[self.stacks(position)]

    def on_shortest_routes(self, start, keeping=()):
        """The letters that shortest routes reach from a position without moving some disks."""
        reached = set()
        newest = {self.stacks(start)}
        while newest:
            reached |= set(map(self.letters, newest))
            newest = {
                there
                for here in newest
                for there in self.neighbours[here]
                if self.distances[there] < self.distances[here]
                and all(self.letters(there)[-disk] == start.peg_of(disk) for disk in keeping)
            }
        return reached


def random_game(puzzle, solver, rng):
    """Play in spells: well, at random, or well toward the wrong goal."""
    attempt = Attempt(puzzle)
    for _ in range(8):
        guide = rng.choice([solver, solver, None, misguided(puzzle, rng)])
        for _ in range(rng.randint(1, 9)):
            hint = guide and guide.hint(attempt.position)
            steps = [*puzzle.rules.legal_moves(attempt.position), *attempt.carries_after(attempt.cursor)]
            attempt.play(hint.step if hint else rng.choice(steps))
    return attempt


def misguided(puzzle, rng):
    peg = rng.choice([peg for peg in puzzle.rules.pegs if puzzle.rules.admits(peg * puzzle.disks)])
    return solver_for(Puzzle(puzzle.rules, puzzle.start, puzzle.goal.tower(puzzle.disks, peg)))


def check_cause(review, mistake, search):
    attempt = review.attempt
    cause = review.cause_of(mistake)
    start = attempt.position_after(mistake.steps_before)
    disk = cause.disk
    larger = range(disk + 1, start.disks + 1)
    line = [attempt.position_after(step) for step in range(mistake.first, cause.until + 1)]
    assert cause.until in mistake.steps and cause.built == line[-1]
    assert cause.needed.letters in search.on_shortest_routes(start)
    assert max(max(start.differences(position), default=0) for position in line) == disk
    assert (cause.fault is CauseKind.CAME_BACK) == (attempt.position_after(mistake.last) == start)

    if cause.fault is CauseKind.WRONG_TOWER:
        assert len(set(cause.built.letters[-disk:])) == len(set(cause.needed.letters[-disk:])) == 1
        assert cause.built.peg_of(disk) != cause.needed.peg_of(disk)
        assert cause.needed.letters in search.on_shortest_routes(start, keeping=larger)
    elif cause.fault is CauseKind.NEEDLESS_DISK:
        assert attempt.puzzle.goal.letters in search.on_shortest_routes(start, keeping=[disk])
    elif cause.fault is CauseKind.TOO_SOON:
        assert cause.overdue_disk in larger and cause.overdue_disk in start.differences(cause.needed)
        assert cause.needed.letters in search.on_shortest_routes(start, keeping=[disk])
    elif cause.fault is CauseKind.WRONG_PEG:
        assert cause.needed.peg_of(disk) not in (cause.built.peg_of(disk), start.peg_of(disk))
        before = cause.needed.with_disk(disk, start.peg_of(disk))
        assert before.letters in search.on_shortest_routes(start, keeping=[disk])
    return cause.fault


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "base", "capacities", "scales"),
    [
        *[(f"{rules}:4", rules, {}, None) for rules in ALLOWED],
        *[(f"{rules}:6", rules, {}, None) for rules in ("classic", "adjacent", "cyclic")],
        ("ABCAB-BACCA", "classic", {}, None),
        ("magnetic:4", "classic", {}, None),
        ("star+C2:AAAD", "star", {"C": 2}, None),
        ("four+BC3:5", "four", {}, ("B", "C", 3)),
    ],
)
def test_in_random_games_the_costs_add_up_and_every_cause_is_true(code, base, capacities, scales):
    puzzle = Puzzle.parse(code)
    solver = solver_for(puzzle)
    search = Search(puzzle, base, capacities, scales)
    rng = random.Random(code)
    faults = Counter()
    for _ in range(12):
        attempt = random_game(puzzle, solver, rng)
        review = Review(attempt, solver)
        over = attempt.moves + search.distance(attempt.position) - search.distance(puzzle.start)
        assert sum(mistake.cost for mistake in review.mistakes) == over
        for mistake in review.mistakes:
            before = search.distance(attempt.position_after(mistake.steps_before))
            after = search.distance(attempt.position_after(mistake.last))
            moves = attempt.moves_after(mistake.last) - attempt.moves_after(mistake.steps_before)
            assert mistake.cost == moves + after - before > 0
            faults[check_cause(review, mistake, search)] += 1
    assert len(faults) >= 3
