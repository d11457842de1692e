"""Rules from pieces, against figures and a search that share nothing with the game."""

from dataclasses import replace
from random import Random

import pytest

from game.play.puzzles.traps import has_trap
from game.play.solver_cache import SolverCache
from game.puzzle import NotationError, Position, Puzzle
from game.puzzle.rule_names import BASES, parse_rules
from game.solver import UnreachableGoalError, solver_for
from game.solver.choose import solver_towards
from game.solver.lookup import SearchSolver
from tests.search import distances_with_pieces, moves_with_pieces, stacks_of

TOWERS = {
    "B2": [1, 3, 7, None, None, None],
    "four+B1+C2": [1, 3, 5, 9, 17, 25],
    "four+B2+C2": [1, 3, 5, 9, 13, 24],
    "star+B1": [2, 6, 14, 30, 62, 126],
    "row+B2+C2": [3, 10, 19, 34, 61, 118],
    "four+magnetic": [1, 4, 7, 12, 19, 26],
    "star+magnetic": [2, 6, 12, 20, 32, 48],
    "four+BC4": [1, 3, 5, 9, 13, 23],
    "four+BC3": [1, 3, 5, 9, 15, 27],
    "four+BC2": [1, 3, 5, 9, None, None],
}


def optimum(code):
    puzzle = Puzzle.parse(code)
    try:
        route = solver_for(puzzle).route(puzzle.start)
    except UnreachableGoalError:
        return None
    position = puzzle.start
    for move in route.moves():
        position = puzzle.rules.play(position, move)
    assert puzzle.is_solved_by(position)
    return route.length


@pytest.mark.parametrize("rules", TOWERS)
def test_towers(rules):
    assert [optimum(f"{rules}:{disks}") for disks in range(1, 7)] == TOWERS[rules]


@pytest.mark.parametrize(
    ("code", "fewest"), [("four+BC3:ADAB-BCDA", 5), ("four+BC3:AACAB-ABAAC", 8), ("four+BC4:AAABC-BACBA", 9)]
)
def test_patterns_with_scales_and_a_trap(code, fewest):
    assert optimum(code) == fewest
    assert has_trap(Puzzle.parse(code), fewest)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("short_pegs", "has_scales"), [(0, False), (1, False), (2, False), (3, False), (0, True), (1, True)]
)
@pytest.mark.parametrize("magnets", [False, True])
@pytest.mark.parametrize("base", ["classic", "adjacent", "four", "five", "row", "star"])
def test_every_move_and_distance(base, magnets, short_pegs, has_scales):
    random = Random(f"{base} {magnets} {short_pegs}")
    pegs = BASES[base].pegs
    capacities = {peg: most for most, peg in enumerate(random.sample(pegs, short_pegs), 1)}
    words = [base, *(f"{peg}{most}" for peg, most in capacities.items())]
    if magnets:
        words.append("magnetic")
    scales = None
    if has_scales:
        scales = (*random.sample(pegs, 2), random.randint(2, 5))
        words.append("".join(map(str, scales)))
    rules = parse_rules("+".join(words))
    disks = min(4, 8 - len(pegs))
    positions = list(rules.positions(disks))
    goal = Position(random.choice(positions).letters)
    goals = [stacks_of(goal.letters, blue, pegs) for blue in rules.states(goal.letters)]
    expected = distances_with_pieces(goals, base, magnets, capacities, scales)
    assert set(expected) <= {stacks_of(each.letters, each.state, pegs) for each in positions}

    solver = solver_towards(rules, goal)
    for position in positions:
        stacks = stacks_of(position.letters, position.state, pegs)
        assert solver.reaches_goal(position) == (stacks in expected)
        if stacks in expected:
            assert solver.distance(position) == expected[stacks]
        moves = {}
        for move in rules.legal_moves(position):
            after = rules.play(position, move)
            moves["".join(move)] = stacks_of(after.letters, after.state, pegs)
        assert moves == dict(moves_with_pieces(stacks, base, magnets, capacities, scales))


@pytest.mark.parametrize("code", ["row:3", "star:ABC-DAB", "magnetic:3", "four+magnetic+B1:3", "four+BC2:4"])
def test_the_fast_search_gives_the_hints_of_the_general_one(code):
    puzzle = Puzzle.parse(code)
    fast = solver_for(puzzle)
    general = SearchSolver(puzzle.rules, puzzle.goal)
    for position in puzzle.rules.positions(puzzle.disks):
        assert fast.reaches_goal(position) == general.reaches_goal(position)
        if general.reaches_goal(position):
            assert fast.hint(position) == general.hint(position)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("B2:4", "too little room"),
        ("magnetic+B1:4", "these rules allow no way"),
        ("four+BC2:5", "tips the scales"),
        ("A1+B1+C1:ABC-CBA", "no disk can move"),
    ],
)
def test_an_unreachable_goal_is_refused_with_its_cause(code, cause):
    with pytest.raises(NotationError, match=f"cannot be reached: .*{cause}"):
        solver_for(Puzzle.parse(code))


def test_a_kept_solver_judges_each_start_afresh():
    jobs = []
    cache = SolverCache(jobs.append)
    walled_off = Puzzle.parse("B2:8")
    first = cache.request(walled_off)
    (job,) = jobs
    job.run()
    assert first.solver is None
    assert "cannot be reached" in first.complaint()

    near = replace(walled_off, start=Position("CCCCCCCA"))
    assert cache.request(near).solver.distance(near.start) == 1
    assert not cache.request(near).complaint()
    assert cache.request(walled_off).solver is None
    assert len(jobs) == 1


def test_the_largest_search_reports_its_progress_and_can_be_stopped():
    shares = []

    def stop_early(share):
        shares.append(share)
        if share > 0.1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solver_for(Puzzle.parse("four+magnetic:8"), stop_early)
    assert shares == sorted(shares)
    assert shares[-1] < 0.2
