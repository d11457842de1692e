import random
from itertools import product

import pytest

from game.play.attempt import Attempt
from game.play.options import Tool
from game.play.review.analysis import Analysis
from game.puzzle import Position, Puzzle
from game.puzzle.carrying import Built
from game.puzzle.position import Step
from game.solver import solver_for
from game.solver.carries import best_step, cost_of
from tests.play.games import make, open_game, play, play_best, refusal_of, run_sql
from tests.search import distances_to


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "adjacent", "cyclic"])
@pytest.mark.parametrize("goal", ["CCCCCC", "BACABB"])
def test_every_carrys_cost_and_waste_and_the_best_step_agree_with_the_search(rules, goal):
    puzzle = Puzzle.parse(f"{rules}:6-{goal}")
    solver, truth = solver_for(puzzle), distances_to(rules, goal)
    for letters in map("".join, product("ABC", repeat=6)):
        attempt = Attempt(Puzzle(puzzle.rules, Position(letters), puzzle.goal))
        attempt.built_after = lambda steps: Built(6)
        carries, free = attempt.carries_after(0), [1]
        for step in carries:
            cost = distances_to(rules, step.target * step.disks)[step.source * step.disks]
            waste = truth[letters[: -step.disks] + step.target * step.disks] + cost - truth[letters]
            attempt.cursor = 0
            attempt.play(step)
            assert (attempt.moves, Analysis(attempt, solver).wasted) == (cost, waste)
            free += [step.disks] * (waste == 0)
        if hint := best_step(solver, Position(letters), carries):
            after = Position(letters).after(hint.step).letters
            assert hint.step.disks == max(free)
            assert truth[after] + cost_of(puzzle.rules, hint.step) == truth[letters]


@pytest.mark.parametrize(
    ("code", "steps", "moves"),
    [("10", 19, 1023), ("64", 127, 2**64 - 1), ("cyclic:10", 39, 24_959), ("adjacent:10", 37, 59_048)],
)
def test_perfect_play_is_short_and_is_saved_a_row_a_step(window, code, steps, moves):
    attempt = play_best(open_game(window(), code)).attempt
    assert (attempt.cursor, attempt.moves) == (steps, moves)
    assert (
        window().last_finished(attempt.puzzle).tally
        == attempt.tally
        == window().best_finishes(attempt.puzzle)[0]
    )


def test_a_tower_is_built_only_once_its_largest_disk_has_moved_and_undo_takes_it_back(window):
    game = play(open_game(window(), "6"), "AB BA")
    assert not game.carries()
    assert play(game, "AB AC BC").carries() == [("C", "A", 2), ("C", "B", 2)]
    game.use(Tool.UNDO)
    assert "have built" in refusal_of(game, Step("C", "B", 2)).sentence


@pytest.mark.parametrize("code", ["5", "four:6"])
def test_small_puzzles_and_more_pegs_have_no_carrying(window, code):
    assert not play(open_game(window(), code), "AB AC BC").carries()


@pytest.mark.parametrize("forged", ["C -> B x3", "C -> B x0", "C -> C x2", "C -> B x-2", "C -> B xx"])
def test_a_saved_carry_is_checked_on_loading(path, window, forged):
    game = play(open_game(window(), "6"), "AB AC BC AB")
    make(game, Step("C", "B", 2))
    assert window().unfinished(Puzzle.parse("6")).moves == 7
    run_sql(path, f"UPDATE games SET history = replace(history, 'C -> B x2', '{forged}')")
    assert window().unfinished(Puzzle.parse("6")) is None


@pytest.mark.parametrize("rules", ["classic", "adjacent", "cyclic"])
def test_the_disks_that_a_route_leaves_idle(rules):
    rng = random.Random(0)
    for _ in range(200):
        puzzle = Puzzle.parse(f"{rules}:{'-'.join(''.join(rng.choices('ABC', k=4)) for _ in range(2))}")
        route = solver_for(puzzle).route(puzzle.start)
        assert route.idle_disks() == {1, 2, 3, 4} - {move.disk for move in route.disk_moves()}
