from fractions import Fraction

import pytest

from game.play.replay.replay import Replay
from game.puzzle import Puzzle
from game.solver import solver_for


def replay_of(code):
    puzzle = Puzzle.parse(code)
    return Replay(puzzle, solver_for(puzzle))


@pytest.mark.parametrize("code", ["8", "20", "64", "adjacent:64"])
def test_speeds_run_from_half_a_move_to_ten_seconds_for_the_whole_route(code):
    replay = replay_of(code)
    replay.change_speed(-99)
    assert replay.speed == Fraction(1, 2)
    replay.change_speed(99)
    replay.toggle()
    frames = 0
    while replay.playing:
        replay.tick(0.05)
        frames += 1
    assert 190 <= frames <= 201 and replay.position == replay.puzzle.goal


def test_the_landmarks_are_the_moves_of_the_largest_disks():
    marks = replay_of("64").landmarks(7)
    assert [(mark.disk, mark.number >> 61) for mark in marks] == list(
        zip([62, 63, 62, 64, 62, 63, 62], range(1, 8), strict=True)
    )
