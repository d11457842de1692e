"""The order of the nudges: a question, the move that strayed, and only then a trick that still holds."""

from random import Random

import pytest

from game.play.options import Tool
from game.play.puzzles.levels import all_levels, level_of
from game.play.words.message import Offer
from game.puzzle import Puzzle
from tests.play.games import make, open_game, play
from tests.solver.worlds import world_of

OUT_OF_REACH = "four+B1+C1:BDDD-BCDD"
RED_AND_BLUE = "magnetic:ACB/BC"


def nudge(game):
    game.use(Tool.NUDGE)
    return game.shown_nudge


def every_nudge(game):
    """Press Nudge for as long as it offers more."""
    nudges = [nudge(game)]
    while Offer.NEXT_NUDGE in nudges[-1].offers:
        nudges.append(nudge(game))
    return nudges


def trick_of(code):
    return level_of(Puzzle.parse(code)).idea


def test_the_first_nudge_is_a_question_and_the_trick_comes_last_and_neither_is_help(window):
    game = open_game(window(), OUT_OF_REACH)
    first, last = every_nudge(game)
    assert first.text.endswith("?") and trick_of(OUT_OF_REACH) not in first.text
    assert (last.title, last.text) == ("The trick", trick_of(OUT_OF_REACH))
    assert nudge(game) == first
    assert not game.attempt.tally.helped


def test_every_small_level_begins_with_a_question_and_ends_with_its_trick(window):
    progress = window()
    for level in all_levels():
        if level.puzzle.disks <= 5:
            first, last = every_nudge(open_game(progress, level.code))
            assert first.text.endswith("?"), level.code
            assert last.text == level.idea


def test_a_move_begins_the_nudges_again_with_a_question(window):
    game = open_game(window(), "4")
    nudge(game)
    assert nudge(play(game, "AB")).text.endswith("?")


def test_a_trick_that_is_false_from_here_is_never_told(window):
    game = play(open_game(window(), RED_AND_BLUE), "CA BA AC AB")
    assert trick_of(RED_AND_BLUE) not in [nudge(game).text for _ in range(6)]


@pytest.mark.parametrize(
    ("code", "goal"),
    [
        ("4", "classic:CCCC"),
        ("cyclic:4", "cyclic:CCCC"),
        ("four:4", "four:DDDD"),
        ("magnetic:3", "classic+magnetic:CCC"),
        ("four+B1+C1:4", "four+B1+C1:DDDD"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_the_move_that_left_every_shortest_way_is_named_and_can_be_gone_back_to(window, code, goal, seed):
    world = world_of(goal)
    random = Random(seed)
    game = open_game(window(), code)
    for _ in range(2 * seed):
        make(game, game.best().step)

    optimum = world.distances[world.stacks(game.puzzle.start)]
    strayed_at = None
    while strayed_at is None or game.attempt.moves < strayed_at + 3:
        if strayed_at is None:
            assert not any(Offer.GO_BACK in each.offers for each in every_nudge(game))
            last_good = game.position
        steps = [step for step in game.legal_steps() if game.position.after(step).letters != world.goal]
        make(game, random.choice(steps))
        if strayed_at is None and game.attempt.moves + world.distances[world.stacks(game.position)] > optimum:
            strayed_at = game.attempt.moves

    first, second, last = every_nudge(game)
    assert first.text.endswith("?")
    assert second.title == f"You left the shortest way at move {strayed_at}"
    assert Offer.GO_BACK in second.offers
    assert last.title != "The trick"
    game.rewind_to_shortest_way()
    assert (game.position, game.attempt.moves) == (last_good, strayed_at - 1)


def test_a_carry_counts_as_all_its_moves_in_the_number_of_the_move_that_strayed(window):
    game = open_game(window(), "6")
    while not game.attempt.carried:
        make(game, game.best().step)
    moves = game.attempt.moves
    assert moves > game.attempt.cursor
    make(game, next(step for step in game.legal_steps() if step != game.best().step and not step.is_carry))
    assert every_nudge(game)[1].title == f"You left the shortest way at move {moves + 1}"
