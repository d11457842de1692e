import random
from itertools import islice, product

import pytest

from game.puzzle import RULES, Position, Puzzle
from game.solver import solver_for
from game.solver.interface import ignore_progress
from game.solver.lookup import TableSolver
from game.solver.route_text import route_text
from tests.search import distances_to

THREE_PEG_RULES = ["classic", "adjacent", "cyclic"]


def solver_to(name, goal):
    return solver_for(Puzzle(RULES[name], Position(goal), Position(goal)))


def check_against_search(name, goal, hint_every=1, solver=None):
    solver = solver or solver_to(name, goal)
    truth = distances_to(name, goal)
    assert len(truth) == len(solver.rules.pegs) ** len(goal)
    for index, (letters, distance) in enumerate(truth.items()):
        position = Position(letters)
        assert solver.distance(position) == distance
        if distance == 0:
            assert solver.hint(position) is None
        elif index % hint_every == 0:
            hint = solver.hint(position)
            assert truth[solver.rules.play(position, hint.move).letters] == distance - 1
            assert hint.disk == position.top(hint.move.source)


@pytest.mark.parametrize("disks", [1, 2, 3, 4])
@pytest.mark.parametrize("name", THREE_PEG_RULES)
def test_every_pair_of_positions(name, disks):
    for goal in product("ABC", repeat=disks):
        check_against_search(name, "".join(goal))


@pytest.mark.slow
@pytest.mark.parametrize("disks", [5, 6, 7])
@pytest.mark.parametrize("name", THREE_PEG_RULES)
def test_every_position_to_every_tower(name, disks):
    for peg in "ABC":
        check_against_search(name, peg * disks)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "goal"),
    [
        *[("four", goal) for goal in ["D", "AA", "AB", "BBB", "CADB", "CCCCC", "ABDDCA", "DDDDDDD"]],
        *[(name, goal) for name in ("row", "star") for goal in ["D", "BB", "CADB", "DDDDDD"]],
        *[("five", goal) for goal in ["E", "CC", "AEB", "AAAA", "EDCBA", "EEEEEE"]],
    ],
)
def test_every_position_on_more_pegs(name, goal):
    hint_every = 1 if len(goal) < 4 else 101
    check_against_search(name, goal, hint_every)
    if name in ("four", "five"):  # only far larger puzzles are given a table
        check_against_search(
            name, goal, hint_every, TableSolver(RULES[name], Position(goal), ignore_progress)
        )


@pytest.mark.parametrize(
    ("name", "target", "optima"),
    [
        ("classic", "C", [2**n - 1 for n in range(1, 65)]),
        ("adjacent", "C", [3**n - 1 for n in range(1, 65)]),
        ("cyclic", "B", [1, 5, 15, 43, 119, 327]),  # OEIS A005665
        ("cyclic", "C", [2, 7, 21, 59, 163, 447]),  # OEIS A005666
        ("four", "D", [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]),  # OEIS A007664
        ("row", "D", [3, 10, 19, 34, 57, 88]),  # OEIS A160002
        ("star", "D", [2, 6, 12, 20, 32, 48]),  # OEIS A291876
        ("magnetic", "C", [1, 4, 11, 30, 83]),  # OEIS A183118
        ("five", "E", [1, 3, 5, 7, 11, 15, 19]),  # OEIS A007665
    ],
)
def test_published_optima(name, target, optima):
    found = [solver_to(name, target * n).distance(Position("A" * n)) for n in range(1, len(optima) + 1)]
    assert found == optima


def random_route(name, disks, seed):
    rng = random.Random(seed)
    pegs = RULES[name].pegs

    def pattern_or_tower():
        if rng.random() < 0.7:
            return "".join(rng.choices(pegs, k=disks))
        return rng.choice(pegs) * disks

    start = pattern_or_tower()
    solver = solver_to(name, goal=pattern_or_tower())
    return solver, solver.route(Position(start))


@pytest.mark.parametrize("name", [name for name in RULES if not RULES[name].pieces])
def test_playing_seeking_and_writing_a_route_all_agree(name):
    for seed in range(30):
        solver, route = random_route(name, 1 + seed % 5, seed)
        moves = list(route.moves())
        position = route.start
        assert len(moves) == route.length == solver.distance(position)
        for count, move in enumerate(moves):
            assert route.position_at(count) == position
            assert next(route.disk_moves(count)) == (position.top(move.source), *move, count + 1)
            position = solver.rules.play(position, move)
        assert route.position_at(route.length) == position == solver.goal
        assert "".join(route_text(route)) == "".join(f"{move}\n" for move in moves)


@pytest.mark.parametrize("name", THREE_PEG_RULES)
def test_seeking_anywhere_among_64_disks(name):
    for seed in range(10):
        solver, route = random_route(name, 64, seed)
        count = random.Random(seed).randrange(route.length + 1)
        position = route.position_at(count)
        assert solver.distance(position) == route.length - count
        for step in islice(route.disk_moves(count), 3):
            position = solver.rules.play(position, step.move)
            assert position == route.position_at(step.number)


@pytest.mark.slow
@pytest.mark.parametrize("code", ["16", "adjacent:10", "cyclic:ABCABCABCAB-CBACBACBACB"])
def test_the_fast_text_of_a_long_route_is_its_moves_in_pieces_that_fit_a_pipe(code):
    puzzle = Puzzle.parse(code)
    route = solver_for(puzzle).route(puzzle.start)
    pieces = list(route_text(route))
    assert len(pieces) > 1
    assert max(map(len, pieces)) <= 65_536
    assert "".join(pieces).splitlines() == [str(move) for move in route.moves()]


@pytest.mark.parametrize("count", [-1, 8])
def test_a_seek_outside_the_route_is_refused(count):
    with pytest.raises(IndexError, match="0 to 7"):
        solver_to("classic", "CCC").route(Position("AAA")).position_at(count)


@pytest.mark.parametrize(("name", "letters"), [("classic", "AA"), ("classic", "ADA"), ("four", "AEA")])
def test_a_position_of_another_puzzle_is_refused(name, letters):
    with pytest.raises(ValueError, match="not a position of 3 disks"):
        solver_to(name, "CCC").distance(Position(letters))
