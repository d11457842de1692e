"""Endless: up and down the ladder."""

import pytest

from game.modes.endless import ENDLESS, present_step
from tests.play.games import add_score
from tests.ui.tour import slip


def test_endless_climbs_after_a_perfect_solve_and_shows_the_first_slip_after_any_other(player, launch):
    player.click("Endless")
    for step in (2, 3):
        player.finish()
        assert f"Up to step {step}!" in player.text
        player.keys("RETURN")
    puzzle = player.game.puzzle
    slip(player)
    player = launch()
    assert (player.game.puzzle, player.game.attempt.moves) == (puzzle, 1) and "Step 3" in player.text
    player.finish()
    player.wait(3)
    assert all(
        words in player.text for words in ("Down to step 2", "Mistake 1 of 1", "Better:", "played", "best")
    )
    assert player.board.motion.position == puzzle.start and present_step(launch().progress) == 2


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


@pytest.mark.parametrize(("keys", "title"), [("u", "Up"), ("r", "Up"), ("n u", "Up"), ("h r", "Try")])
def test_undo_restart_and_nudge_are_free_but_a_restart_hides_no_hint(player, keys, title):
    player.click("Endless")
    slip(player)
    player.keys(keys)
    player.finish()
    assert f"{title} " in player.text and player.at == "Win"
    assert player.progress.latest_scores(ENDLESS, 9) == [2 if title == "Up" else 1]


def test_it_states_its_step_and_its_rule(player):
    add_score(player.progress, ENDLESS, 4)
    player.click("Endless")
    assert "Step 4 of 30" in player.text and "Three stars take you a step up" in player.text


def test_a_step_down_is_not_celebrated_and_cannot_be_played_again(player):
    add_score(player.progress, ENDLESS, 4)
    player.click("Endless")
    player.keys("h")
    player.finish()
    assert "Down to step 3" in player.text
    assert not player.screen.mode.result(player.game).celebrated
    assert player.control("again") is None
