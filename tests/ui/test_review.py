import random
import re

import pytest

from game.play.attempt import Attempt
from game.play.review.analysis import Analysis
from game.play.review.mistakes import find_mistakes
from game.play.review.review import IllegalMove
from game.play.scoring import Aid
from game.puzzle import Move, Puzzle
from tests.ui.faults import LOW, SMALLEST, UPRIGHT, faults_of

TOWER_OF_4_ON_C = "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC"


@pytest.fixture(autouse=True)
def has_seen_a_review(window):
    window().mark_graph_opened()


def test_a_first_review_is_the_boards_and_the_words(player):
    assert player.progress.reset()
    player.open("3").moves("AB BC")
    player.finish()
    player.click("Review")
    assert (
        "Mistake 1 of 1 cost 1 move Move 1 took disk 1 to B. Better: Move disk 1 from A to C." in player.text
    )
    assert not player.control("Graph") and not player.control("Positions")
    player.click("Show more")
    assert player.control("Graph") and player.control("Positions")


def test_the_review_after_a_win_shows_each_mistake_and_the_best_move(player):
    player.open("3").moves("AB BC AB CA AB")
    player.finish()
    player.click("Review")
    for words in (
        "9 moves · 2 wasted",
        "Mistake 1 of 2 cost 1",
        "Better: Move disk 1 from A to C. Disk 3 needs",
    ):
        assert words in player.text
    player.click("Next mistake")
    assert (
        "Mistake 2 of 2 cost 1 move Move 4 took" in player.text and not player.control("Next mistake").enabled
    )
    player.keys("LEFT")
    assert "Move 3 was as good as can be" in player.text
    player.click("Step", "Retry")
    assert "Practice" in player.text and player.position == "ABC"


def test_clicking_a_mistakes_dot_on_the_graph_chooses_it(player):
    player.open("3").moves("AC AB CA AB")
    player.keys("v HOME")
    graph = player.control("Graph")
    player.click(player.pixel((graph.x_of(2) + 5, graph.box.center[1])))
    assert "Mistake 1 of 1 cost 1 move Move 3 took" in player.text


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
    assert (
        "cost 2 moves Moves 2–3 came back to where they began." in player.text
        and "already solved" in player.text
    )


def test_an_illegal_list_opens_at_the_move_that_breaks_the_rules(player):
    attempt = Attempt(Puzzle.parse("3"))
    attempt.play(Move("A", "C"))
    player.app.go.review(attempt, "Your list", IllegalMove(Move("A", "C"), 4, "Disk 2 cannot go on disk 1."))
    assert "Move 2, on line 4, breaks the rules A → C: Disk 2 cannot go on disk 1." in player.text
    assert str(player.board.motion.position) == "AAC"


@pytest.mark.parametrize(("then", "cost"), [("", 15), (" AB", 16)])
def test_five_disks_begun_on_the_wrong_peg_are_one_mistake(player, then, cost):
    player.open("5").moves(TOWER_OF_4_ON_C + then)
    player.finish()
    player.click("Review")
    assert f"Mistake 1 of 1 cost {cost} moves" in player.text
    assert "Moves 1–15 built the tower of 4 on C. It was needed on B." in player.text
    assert "You built Needed" in player.text and not player.control("Next mistake").enabled
    player.resize(SMALLEST)
    assert not list(faults_of(player))


def test_the_buttons_say_where_they_go_and_stay_where_they_are(player):
    player.open("5").moves(TOWER_OF_4_ON_C)
    player.finish()
    player.click("Review")
    place = player.control("step").box
    for move in range(2, 12):
        player.click(f"Move {move}")
        assert f"Move {move} is part of mistake 1" in player.text and player.control("step").box == place
    player.click("Move 10", "Its first move")
    assert "Mistake 1 of 1" in player.text
    player.keys("END LEFT")
    player.click("End", "Earlier mistake")
    assert "Mistake 1 of 1" in player.text


def test_in_play_what_was_needed_is_hidden_with_the_best_move(player):
    player.open("5").moves(TOWER_OF_4_ON_C)
    player.keys("v")
    assert "built the tower of 4 on C" in player.text and "needed on" not in player.text
    player.keys("RIGHT")
    assert "? Needed" in player.text and "Better" not in player.text
    player.keys("LEFT h")
    assert "It was needed on B." in player.text and "? Needed" not in player.text
    player.keys("ESCAPE")
    assert len(player.game.attempt.hinted) == 1


@pytest.mark.parametrize(
    ("code", "moves", "words"),
    [
        ("3", "AB BA", "Moves 1–2 came back to where they began."),
        ("CAA", "CB", "Move 1 took disk 3 to B. It did not need to move."),
        ("3", "AC AB CB BA", "Move 4 took disk 1 to A. A shortest way moves disk 3 before it."),
        ("5", "AB AC", "Moves 1–2 took disk 2 to C. A shortest way takes it to B first."),
        ("5", "AB AC CA AC CA AC", "Moves 1–6 took a longer way. That way the goal takes 37 moves, not 31."),
        ("5", "AB AC BC AB", "Moves 1–3 built the tower of 2 on C. It was needed on B."),
    ],
)
def test_a_cause_is_put_into_words(player, code, moves, words):
    attempt = Attempt(Puzzle.parse(code))
    for pair in moves.split():
        attempt.play(Move(*pair))
    player.app.go.review(attempt, "Your list")
    assert words in player.text


def test_the_review_has_the_menu(player):
    player.open("3").moves("AC AB CA")
    player.keys("v")
    player.click("Menu", "Larger text", "Back")
    assert "Move 3 took" in player.text and player.progress.settings.large_text


def test_a_long_review_shows_progress_can_be_left_and_finds_the_same_mistakes(player):
    rng = random.Random(1)
    attempt = Attempt(Puzzle.parse("3"))
    for _ in range(15_000):
        attempt.play(rng.choice(attempt.puzzle.rules.legal_moves(attempt.position)))
    player.app.go.review(attempt, "Your list")
    player.keys("ESCAPE")
    assert player.at == "Home"

    player.app.go.review(attempt, "Your list")
    percents = []
    while player.at != "Review":
        percents += map(int, re.findall(r"(\d+)%", player.text))
    assert len(set(percents)) > 4 and percents == sorted(percents)
    review = player.screen.review
    assert review.mistakes == find_mistakes(attempt, Analysis(attempt, review.solver))
    player.keys("ESCAPE")
    assert player.at == "Home"


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_small_review_opens_with_its_buttons_in_view_and_the_graph_further_down(player, size):
    player.resize(size)
    player.open("3").moves("AB BC")
    player.keys("v")
    window = player.screen.canvas.box
    for name in ["step back", "step", "earlier mistake", "next mistake"]:
        assert player.control(name).box.bottom <= window.bottom
    assert player.control("Graph").box.y > player.control("next mistake").box.bottom
    assert not list(faults_of(player))
