import pytest

from game.play.attempt import Attempt
from game.play.review import IllegalMove
from game.play.scoring import Aid
from game.puzzle import Move, Puzzle


@pytest.fixture(autouse=True)
def has_seen_a_review(window):
    window().mark_graph_opened()


def test_a_first_review_is_the_board_and_one_sentence(player):
    assert player.progress.reset()
    player.open("3").moves("AB BC")
    player.finish()
    player.click("Review")
    assert "Move 1 wasted 1 move Better: Move disk 1 from A to C." in player.text
    assert not player.control("Graph") and not player.control("Positions")
    player.click("Show more")
    assert player.control("Graph") and player.control("Positions")


def test_the_review_after_a_win_shows_each_slip_and_the_best_move(player):
    player.open("3").moves("AB BC AB CA AB")
    player.finish()
    player.click("Review")
    for words in ("9 moves · 2 wasted", "Move 1 wasted 1", "Better: Move disk 1 from A to C. Disk 3 needs"):
        assert words in player.text
    player.click("Next slip")
    assert "Move 4 wasted 1" in player.text and not player.control("Next slip").enabled
    player.keys("LEFT")
    assert "Move 3 was as good as can be" in player.text
    player.click("Step", "Retry")
    assert "Practice" in player.text and player.position == "ABC"


def test_clicking_a_slips_dot_on_the_graph_chooses_it(player):
    player.open("3").moves("AC AB CA AB")
    player.keys("v HOME")
    graph = player.control("Graph")
    player.click(player.pixel((graph.x_of(2) + 5, graph.box.center[1])))
    assert "Move 3 wasted 1" in player.text


def test_a_levels_card_reviews_its_last_finish_in_a_later_run(launch):
    player = launch()
    player.moves("AB BC")
    player.finish()
    player = launch()
    player.chapter("tower").click("Review Level 1")
    assert "8 moves · 1 wasted" in player.text


def test_in_play_the_best_move_is_hidden_until_asked_for_and_then_counts(player):
    attempt = player.open("3").game.attempt
    player.moves("AB")
    player.keys("v")
    assert "Better" not in player.text and not attempt.hinted and Aid.MAP not in attempt.aids
    player.click("Show best")
    assert "Better: Move disk 1 from A to C" in player.text and len(attempt.hinted) == 1


def test_retry_in_a_game_in_play_rewinds_it_as_undo_does(player):
    attempt = player.open("3").game.attempt
    player.moves("AC AB CA AC CB")
    player.keys("v t")
    assert (player.at, player.position, attempt.undos, player.game.attempt) == ("Play", "ABC", 3, attempt)
    player.finish()
    assert "The fewest moves, with help" in player.text and "Help: review" in player.text


def test_retrying_again_and_again_leaves_one_way_back(player):
    player.open("3").moves("AB")
    for _ in range(3):
        player.finish()
        player.keys("v t")
    player.keys("ESCAPE ESCAPE")
    assert player.app.window.title == "Solved — The Tower, Level 1 — 8 / 7 moves — Hanoi"


def test_both_moves_are_labelled_when_they_land_on_one_peg(player):
    player.open("3").moves("AB AC BA AB")
    player.keys("v PAGEDOWN h")
    player.wait(1)
    played, best = (
        next(line.ink for line in player.lines() if line.text == word) for word in ("played", "best")
    )
    assert abs(played.centerx - best.centerx) < 3 and not played.colliderect(best)


def test_a_list_that_goes_on_past_the_goal_is_told_so(player):
    attempt = Attempt(Puzzle.parse("1"))
    for pair in ("AC", "CB", "BC"):
        attempt.play(Move(*pair))
    player.app.go.review(attempt, "Your list")
    assert "Move 2 wasted 2" in player.text and "already solved" in player.text


def test_an_illegal_list_opens_at_the_move_that_breaks_the_rules(player):
    attempt = Attempt(Puzzle.parse("3"))
    attempt.play(Move("A", "C"))
    player.app.go.review(attempt, "Your list", IllegalMove(Move("A", "C"), 4, "Disk 2 cannot go on disk 1."))
    assert "Move 2, on line 4, breaks the rules A → C: Disk 2 cannot go on disk 1." in player.text
    assert str(player.board.motion.position) == "AAC"
