"""Each sentence of each hint is read back, and held against a search that shares nothing with the game."""

from random import Random

import pytest

from game.puzzle import Puzzle
from game.solver import solver_for
from game.solver.claims import Says
from tests.solver.sentences import Scene
from tests.solver.worlds import GOALS, world_of


def hint_for(code):
    puzzle = Puzzle.parse(code)
    return solver_for(puzzle).hint(puzzle.start)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (
            "AACBA",
            "Disk 5 needs to get to C. So disk 4 must go to B first. Disk 3 stays on C. "
            "Disk 2 is in the way, so it must go to C.",
        ),
        ("four:3", "Disk 2 is going to C, but disk 1 is on top of it. So disk 1 moves aside to B."),
        ("CCA", "Disk 1 is the last one out of place, and it goes home to C."),
        ("ABB", "Disk 3 is the biggest one out of place, and its way home to C is clear."),
        ("adjacent:1", "Disk 1 is heading for C. No bridge leads there from A, so it goes by way of B."),
        ("ABB-BAA", "Disk 3 is heading for B. Going straight takes 7 moves in all, and by way of C only 5."),
    ],
)
def test_the_reason_fits_the_position(code, reason):
    assert hint_for(code).reason == reason


@pytest.mark.parametrize("goal", GOALS)
def test_every_sentence_of_every_reason_is_true(goal):
    world = world_of(goal)
    positions = world.unsolved_positions()
    assert positions
    for position in positions:
        hint = world.solver.hint(position)
        scene = Scene(world, position)
        assert (hint.disk, *hint.move) == (scene.first.disk, scene.first.source, scene.first.target)
        scene.check(hint.reason)


def test_those_puzzles_meet_every_kind_of_claim():
    met = set()
    for world in map(world_of, GOALS):
        for position in world.unsolved_positions():
            met.update(claim.says for claim in world.solver.hint(position).claims)
    assert set(Says) - met == {Says.NOT_ALLOWED}  # which is for rules from outside the game


@pytest.mark.parametrize("goal", ["classic:CCCCCC", "classic:BACABC", "adjacent:CABAC", "cyclic:BACAB"])
def test_a_shortened_chain_is_true_and_ends_with_the_move(goal):
    world = world_of(goal)
    shortened = 0
    for position in Random(goal).sample(world.unsolved_positions(), 40):
        hint = world.solver.hint(position)
        scene = Scene(world, position)
        for text in {hint.explanation(longest) for longest in (0, 120, 165, 220)}:
            scene.check(text)
            assert f"disk {hint.disk} " in text.lower()
            shortened += text != hint.reason
    assert shortened


def test_a_long_chain_is_whole_in_the_reason_and_fits_when_shortened():
    hint = hint_for("12")
    assert hint.reason.count("must go") == 11
    assert hint.explanation(longest=165) == (
        "Disk 12 needs to get to C. Before that, disk 4 has to get to C. "
        "So disk 3 must go to B first. So disk 2 must go to C first. So disk 1 must go to B first."
    )
