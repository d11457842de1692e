from game.play import state_graph
from game.play.attempt import Attempt
from game.play.lessons import lessons
from game.play.scoring import Aid
from game.puzzle import Move, Puzzle


def test_the_review_after_a_win_shows_each_slip_and_the_best_move(player):
    player.open("3").moves("AB BC AB CA AB")
    player.finish()
    player.click("Review")
    for words in ("9 moves against 7 · 2 slips cost 2 moves", "Move 1 wasted 1", "Disk 1 to C was best."):
        assert words in player.text
    player.click("Next slip")
    assert "Move 4 wasted 1" in player.text and not player.control("Next slip").enabled
    player.keys("LEFT")
    assert "Move 3 was a best move" in player.text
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
    player.click("Review Level 1")
    assert "8 moves against 7 · 1 slip cost 1 move" in player.text


def test_in_play_the_best_move_is_hidden_until_asked_for_and_then_counts(player):
    attempt = player.open("3").game.attempt
    player.moves("AB")
    player.keys("v")
    assert "was best" not in player.text and not attempt.hinted and Aid.MAP not in attempt.aids
    player.click("Show best")
    assert "Disk 1 to C was best" in player.text and len(attempt.hinted) == 1


def test_help_taken_in_a_retry_counts_against_the_attempt_in_play(player):
    attempt = player.open("3").game.attempt
    player.moves("AB")
    player.keys("v t")
    assert "help here counts against your attempt" in player.text
    player.keys("h m s SPACE")
    assert (len(attempt.hinted), Aid.MAP in attempt.aids, Aid.SOLUTION in attempt.aids, attempt.moves) == (
        1,
        True,
        True,
        1,
    )


def test_the_map_previews_the_dot_under_the_pointer_and_rules_out_flawless(player):
    player.open("3").keys("m")
    player.wait(1)
    corner = next(line.ink for line in player.lines() if line.text == "All on A")
    before = player.picture()
    player.point_at((corner.centerx, corner.centery + 20))
    assert player.screen.interaction.look_of(player.control("Positions")).hovered == "AAA"
    assert player.picture() != before
    player.finish()
    assert "Perfect!" in player.text


def test_the_map_has_less_detail_beyond_six_disks_and_is_not_offered_on_more_pegs(player):
    player.open("64").keys("m")
    assert f"only the {state_graph.disks_mapped(64)} largest" in player.text
    assert player.open("four:4").control("Map") is None


def test_someone_stuck_at_five_disks_is_offered_the_method(player):
    player.open("5").moves("AB BA " * 24)
    assert "There is a method" in player.text
    player.finish()
    player.keys("RETURN")
    assert "Learn · Lesson 1" in player.text


def test_a_wrong_move_in_a_lesson_is_explained_and_taken_back(player):
    player.lesson(4)
    player.moves("AC")
    assert "would waste 1 move" in player.text and "makes way for disk 2 to go to C" in player.text
    player.wait(1)
    assert str(player.screen.board.motion.picture()[0]) == player.position == "AAAA"


def test_the_lessons_lead_from_one_disk_to_six_and_leave_attempts_alone(launch):
    player = launch()
    player.moves("AB")
    player.keys("ESCAPE")
    player.choose("Chapters", "learn")
    player.click("Lesson 1")
    for lesson in lessons():
        assert lesson.notes[0][0] in player.text
        if lesson.number == 4:
            player.moves("AB AC")
            player = launch()
            assert player.position == "AACB"
        player.finish()
        assert lesson.moral in player.text
        player.keys("RETURN")
    assert player.at == "Levels" and len(player.progress.lessons_done()) == 8
    assert str(player.progress.unfinished(Puzzle.parse("3")).position) == "AAB"


def test_retrying_again_and_again_leaves_one_way_back(player):
    player.open("3").moves("AB")
    for _ in range(3):
        player.keys("v t 1 2")
    player.keys("ESCAPE ESCAPE")
    assert player.app.window.title == "The Tower, Level 1 — 1 / 7 moves — Hanoi"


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


def test_a_lesson_begun_again_comes_back_at_its_start(launch):
    player = launch().lesson(3)
    player.finish()
    player.click("Again")
    assert launch().app.window.title == "Learn, Lesson 3 — 0 / 7 moves — Hanoi"


def test_a_daily_begun_again_comes_back_as_the_daily(player, launch):
    player.keys("d")
    player.loaded().finish()
    player.click("Again")
    assert launch().app.window.title.startswith("Daily, 1 Mar 2027 — 0 / ")
