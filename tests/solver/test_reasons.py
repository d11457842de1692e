"""Each sentence of each hint is read back, and held against a search that shares nothing with the game."""

from functools import cache
from random import Random

import pytest

from game.puzzle import Move, Puzzle
from game.puzzle.carrying import Built
from game.puzzle.pieces import KINDS
from game.solver import claims, solver_for
from game.solver.carries import best_step, cost_of
from tests.solver.sentences import READERS, Scene
from tests.solver.worlds import GOALS, Played, world_of

GOALS_WITH_CARRIES = ["classic:CCCCCC", "classic:BACABC", "adjacent:CABACB", "cyclic:BACABC"]


def hint_for(code, moves=""):
    puzzle = Puzzle.parse(code)
    position = puzzle.start
    for source, target in moves.split():
        position = puzzle.rules.play(position, Move(source, target))
    return solver_for(puzzle).hint(position)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (
            "AACBA",
            "Disk 5 needs to get to C. So disk 4 must go to B first. Disk 3 stays on C. "
            "Disk 2 is in the way, so it must go to C.",
        ),
        ("CCA", "Disk 1 goes home to C, and need not move again."),
        ("adjacent:1", "Disk 1 goes by way of B, since no bridge leads straight to C."),
        ("ABB-BAA", "Disk 3 stops on C, since going straight to B takes more moves in all."),
    ],
)
def test_the_reason_fits_the_position(code, reason):
    assert hint_for(code).reason == reason


def test_the_first_hint_of_all_sends_disk_1_to_one_peg_only():
    hint = hint_for("3")
    assert hint.instruction() == "Move disk 1 from A to C"
    assert hint.summary() == "That keeps B free for disk 2. Disk 2 goes to B to make way for disk 3."


def test_a_detour_for_a_colour_names_the_colour():
    assert "colour" in hint_for("magnetic:CCBA/A").summary()


def test_a_disk_that_leaves_home_for_a_full_peg_names_that_peg():
    assert "would be too full" in hint_for("four+B1+C1:4-CBAA", "AB AD BD AB AC").summary()


def check(scene, hint):
    """Return the readers of a hint's sentences, all of which have to be true."""
    readers = scene.check_summary(hint.summary())
    if hint.reason != hint.summary():
        readers += scene.check_chain(hint.reason)
    return readers


@cache
def readers_met_by_moves(goal):
    world = world_of(goal)
    met = set()
    for position in world.unsolved_positions():
        hint = world.solver.hint(position)
        scene = Scene(world, position)
        assert (hint.disk, *hint.move) == (scene.first.disk, scene.first.source, scene.first.target)
        met.update(check(scene, hint))
    return met


@cache
def readers_met_by_carries(goal):
    world = world_of(goal)
    rules, letters = goal.split(":")
    puzzle = Puzzle.parse(f"{rules}:{len(letters)}-{letters}")
    met = set()
    for position in world.unsolved_positions():
        carries = Built(3).carries(puzzle, position)
        hint = best_step(world.solver, position, carries) if carries else None
        if hint and hint.is_carry:
            stacks = world.stacks(position)
            rest = world.route(position.after(hint.step))
            assert cost_of(world.rules, hint.step) + len(rest) == world.distances[stacks]
            met.update(check(Scene(world, position, [Played(hint.disk, *hint.move, stacks), *rest]), hint))
    return met


@pytest.mark.slow
@pytest.mark.parametrize("goal", GOALS)
def test_every_hint_is_true_in_two_sentences_and_says_why_a_disk_goes_anywhere_but_home(goal):
    assert readers_met_by_moves(goal)


@pytest.mark.slow
@pytest.mark.parametrize("goal", GOALS_WITH_CARRIES)
def test_so_is_every_hint_to_carry(goal):
    assert readers_met_by_carries(goal)


@pytest.mark.slow
def test_those_puzzles_meet_every_kind_of_claim():
    met = set().union(*map(readers_met_by_moves, GOALS), *map(readers_met_by_carries, GOALS_WITH_CARRIES))
    sentences = [value for name, value in vars(claims).items() if name.isupper()]
    for words in (kind.words for kind in KINDS):
        sentences += filter(None, [words.detour, words.favour, words.stop, words.lap])
    assert {READERS[sentence] for sentence in sentences} <= met


@pytest.mark.parametrize("goal", ["classic:CCCCCC", "classic:BACABC", "adjacent:CABAC", "cyclic:BACAB"])
def test_a_shortened_chain_is_true_and_ends_with_the_move(goal):
    world = world_of(goal)
    shortened = 0
    for position in Random(goal).sample(world.unsolved_positions(), 40):
        hint = world.solver.hint(position)
        scene = Scene(world, position)
        for text in {hint.explanation(longest) for longest in (0, 120, 165, 220)}:
            scene.check_chain(text)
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
