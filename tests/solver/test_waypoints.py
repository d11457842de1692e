"""Waypoints lie on shortest routes, by a search that shares nothing with the game."""

from random import Random

import pytest

from game.play.options import Tool
from game.puzzle import Position, Puzzle
from game.puzzle.carrying import Built
from game.puzzle.position import Step
from game.solver import solver_for
from game.solver.carries import best_step, cost_of
from tests.play.games import make, open_game
from tests.search import distances_to
from tests.solver.worlds import GOALS, top_of, world_of


def some_positions(world):
    positions = world.unsolved_positions()
    return Random(world.goal).sample(positions, min(len(positions), 60))


def check_waypoints(world, position, hint):
    stacks = world.stacks(position)
    after_the_move = world.best_moves(stacks)["".join(hint.move)]
    *on_the_way, goal = hint.waypoints
    assert len(on_the_way) <= 2
    assert (goal.position.letters, goal.moves, goal.disk) == (world.goal, world.distances[stacks], None)

    distances = [waypoint.moves for waypoint in hint.waypoints]
    assert distances == sorted(set(distances))
    for waypoint in hint.waypoints:
        assert world.stacks(waypoint.position) in world.best_after(after_the_move, waypoint.moves - 1)
    for waypoint in on_the_way:
        there = world.stacks(waypoint.position)
        assert waypoint.disk in [top_of(there, source) for source, _ in world.best_moves(there)]
        if waypoint.moves == 1:  # so near a one is shown only for the biggest disk
            assert waypoint.disk == max(each.disk for each in on_the_way)


@pytest.mark.slow
@pytest.mark.parametrize("goal", GOALS)
def test_each_waypoint_is_on_a_shortest_route_at_its_distance_and_its_disk_can_go(goal):
    world = world_of(goal)
    for position in world.unsolved_positions():
        check_waypoints(world, position, world.solver.hint(position))


def test_a_star_with_a_short_peg_has_a_near_waypoint_a_far_one_and_the_goal():
    puzzle = Puzzle.parse("star+C2:AAAD")
    assert solver_for(puzzle).hint(puzzle.start).waypoints == (
        (Position("AACD"), 2, 3, "B"),
        (Position("ADCC"), 6, 4, "B"),
        (Position("DDDD"), 18, None, ""),
    )


@pytest.mark.slow
@pytest.mark.parametrize("goal", GOALS)
def test_after_any_best_move_the_next_hint_keeps_to_the_nearest_waypoint_if_it_can(goal):
    world = world_of(goal)
    for position in some_positions(world):
        shown = world.solver.hint(position).waypoints
        nearest = shown[0]
        if nearest.moves == 1:
            continue
        target = world.stacks(nearest.position)
        for move in world.rules.legal_moves(position):
            after = world.rules.play(position, move)
            stacks = world.stacks(after)
            if stacks not in world.best_moves(world.stacks(position)).values():
                continue
            moves_left = world.distances[stacks] - world.distances[target]
            if moves_left < 0 or target not in world.best_after(stacks, moves_left):
                continue
            hint = best_step(world.solver, after, carries=[], shown=shown)
            check_waypoints(world, after, hint)
            assert target in world.best_after(world.moves(stacks)["".join(hint.move)], moves_left - 1)


def test_a_game_keeps_to_the_route_that_it_showed_where_a_fresh_hint_would_leave_it(window):
    game = open_game(window(), "four:AAAA-DDDD")
    game.use(Tool.HINT)
    nearest = game.shown_hint.waypoints[0]
    make(game, Step("A", "D"))
    assert game.best().move != game.solver.hint(game.position).move
    for _ in range(nearest.moves - 1):
        make(game, game.best().step)
    assert game.position == nearest.position


@pytest.mark.slow
@pytest.mark.parametrize("code", ["classic:CCCCCC", "classic:BACABB", "adjacent:CACBBA", "cyclic:BACABC"])
def test_no_waypoint_is_within_a_tower_that_can_be_carried(code):
    rules, goal = code.split(":")
    puzzle = Puzzle.parse(f"{rules}:{len(goal)}-{goal}")
    solver = solver_for(puzzle)
    to_goal = distances_to(rules, goal)
    carried = 0
    for position in puzzle.rules.positions(puzzle.disks):
        carries = Built(3).carries(puzzle, position)
        if not carries or position == puzzle.goal:
            continue
        hint = best_step(solver, position, carries)
        carried += hint.step.is_carry
        assert hint.waypoints[-1].position == puzzle.goal
        for waypoint in hint.waypoints:
            assert waypoint.moves + to_goal[waypoint.position.letters] == to_goal[position.letters]
            assert waypoint.moves == distances_to(rules, waypoint.position.letters)[position.letters]
            assert waypoint.moves >= cost_of(puzzle.rules, hint.step)
        for waypoint in hint.waypoints[:-1]:
            assert waypoint.disk > max(carry.disks for carry in carries)
    assert carried


def test_the_legends_waypoints_are_exact_all_the_way(window):
    game = open_game(window(), "64")
    assert game.best().waypoints == (
        (Position("A" * 61 + "ACC"), 3, 3, "B"),
        (Position("A" + "B" * 63), 2**63 - 1, 64, "C"),
        (Position("C" * 64), 2**64 - 1, None, ""),
    )
    while not game.attempt.solved:
        game.use(Tool.HINT)
        hint = game.shown_hint
        largest_tower = max((carry.disks for carry in game.carries()), default=0)
        for waypoint in hint.waypoints:
            assert waypoint.moves + game.solver.distance(waypoint.position) == game.distance
            assert waypoint.disk is None or waypoint.disk > largest_tower
        make(game, hint.step)
    assert game.attempt.moves == 2**64 - 1
