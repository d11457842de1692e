"""Endless: up and down the ladder."""

import pytest

from game.modes.endless import ENDLESS, present_step
from game.play.puzzles.ladder import STEPS
from game.play.puzzles.levels import all_levels, chapters
from tests.play.games import add_score, open_game, play_best
from tests.ui.tour import slip


def test_endless_skips_a_step_when_flawless_and_shows_the_first_slip_after_any_other(player, launch):
    player.click("Endless")
    for step in (3, 5):
        player.finish()
        assert f"Up to step {step}!" in player.text
        player.keys("RETURN")
    puzzle = player.game.puzzle
    slip(player)
    player = launch()
    assert (player.game.puzzle, player.game.attempt.moves) == (puzzle, 1) and "Step 5" in player.text
    player.finish()
    player.wait(3)
    assert all(
        words in player.text for words in ("Down to step 4", "Mistake 1 of 1", "Better:", "played", "best")
    )
    assert player.board.motion.position == puzzle.start and present_step(launch().progress) == 4


def test_watching_the_solution_is_no_way_up_the_ladder(player):
    player.click("Endless")
    player.keys("s SPACE ESCAPE")
    player.finish()
    assert "Try step 1 again" in player.text


def test_watching_its_code_is_no_way_up_the_ladder(player):
    player.click("Endless")
    player.watch(player.game.puzzle.code).keys("END")
    player.app.go.home()
    player.click("Endless")
    player.finish()
    assert "Try step 1 again" in player.text


@pytest.mark.parametrize(("keys", "step"), [("u", 2), ("r", 3), ("n u", 2), ("h r", 1)])
def test_undo_restart_and_nudge_are_free_but_a_restart_hides_no_hint(player, keys, step):
    player.click("Endless")
    slip(player)
    player.keys(keys)
    player.finish()
    assert f"{'Up to' if step > 1 else 'Try'} step {step}" in player.text and player.at == "Win"
    assert player.progress.latest_scores(ENDLESS, 9) == [step]


def test_it_states_its_step_and_its_rule(player):
    add_score(player.progress, ENDLESS, 4)
    player.click("Endless")
    assert "Step 4" in player.text and "Three stars take you a step up" in player.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("levels", "lowest", "highest"),
    [
        ((), 1, 1),
        (next(iter(chapters().values())).levels, 2, 6),
        (chapters()["summit"].levels, 20, 22),
        (all_levels(), 20, 22),
    ],
    ids=["none", "the first chapter", "only the Summit", "the whole journey"],
)
def test_it_starts_near_what_the_stars_show(player, levels, lowest, highest):
    for level in levels:
        play_best(open_game(player.progress, level.puzzle.code))
    step = present_step(player.progress)
    assert lowest <= step <= highest
    player.click("Endless")
    assert f"Step {step}" in player.text
    player.finish()
    assert present_step(player.progress) == step + 2


def test_stars_move_nobody_who_already_has_a_step(player):
    add_score(player.progress, ENDLESS, 2)
    for level in next(iter(chapters().values())).levels:
        play_best(open_game(player.progress, level.puzzle.code))
    assert present_step(player.progress) == 2


@pytest.mark.parametrize("step", [STEPS - 1, STEPS, 99])
def test_there_is_no_last_step(player, step):
    add_score(player.progress, ENDLESS, step)
    player.click("Endless")
    player.finish()
    assert f"Up to step {step + 2}!" in player.text
    player.keys("RETURN")
    assert f"Step {step + 2}" in player.text and player.at == "Play"


def test_a_step_down_is_not_celebrated_and_cannot_be_played_again(player):
    add_score(player.progress, ENDLESS, 4)
    player.click("Endless")
    player.keys("h")
    player.finish()
    assert "Down to step 3" in player.text
    assert not player.screen.mode.result(player.game).celebrated
    assert player.control("again") is None
