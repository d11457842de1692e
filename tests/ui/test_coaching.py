import pytest

from game.modes.standing import lessons_done
from game.play.help import state_graph
from game.play.lessons.catalogue import lessons
from game.play.puzzles.daily import daily_puzzle
from game.play.scoring import Tally
from game.puzzle import Puzzle
from tests.ui.senses import priced


@pytest.fixture(autouse=True)
def has_seen_a_review(window):
    window().mark_graph_opened()


def test_the_map_previews_the_dot_under_the_pointer_and_counts_as_help(player):
    player.open("3").keys("m")
    player.wait(1)
    corner = next(line.ink for line in player.lines() if line.text == "All on A")
    before = player.picture()
    player.point_at((corner.right + 14, corner.centery))
    assert player.screen.interaction.look_of(player.control("Positions")).hovered == "AAA"
    assert player.picture() != before
    player.finish()
    assert "The fewest moves, with help" in player.text and "Help: map" in player.text


def test_the_map_previews_nothing_while_the_pointer_is_far_from_every_dot(player):
    player.open("3").keys("m")
    player.wait(1)
    heading = next(line.ink for line in player.lines() if line.text == "Every position of 3 disks")
    player.point_at(heading.center)
    assert not player.screen.interaction.look_of(player.control("Positions")).hovered


def test_the_map_has_less_detail_beyond_six_disks_and_is_not_offered_on_more_pegs(player):
    player.open("64").keys("m")
    assert f"only the {state_graph.disks_mapped(64)} largest" in player.text
    assert player.open("four:4").control("Map") is None


def test_someone_lost_is_told_of_the_nudge_and_offered_the_lessons(player):
    player.open("5").moves("AB BA " * 3)
    assert not player.control("learn")
    player.moves("AB BA")
    assert "No nearer the goal?" in player.text and "A nudge is free" in player.text
    player.click("Nudge")
    assert "Disk 5 has to get to C" in player.text
    player.moves("AB")
    player.click("Lessons")
    assert player.screen.title.startswith("Learn, Lesson 1")


def test_a_nudge_gives_an_idea_but_no_move_and_costs_only_flawless(player):
    player.open("4")
    for words in ("Where can disks 1–3 wait", "The trick Move three disks aside"):
        player.keys("n")
        assert words in player.text and "Move disk" not in player.text
    player.finish()
    assert "The fewest moves, on your own" in player.text
    assert "Flawless" not in player.text and "Help:" not in player.text


def test_the_map_shows_its_price_before_and_the_spent_star_after(player):
    player.open("5").click("Menu")
    assert priced(player) == {"map"}
    player.keys("ESCAPE")
    assert "Third star spent" not in player.text
    player.click("Menu", "Map")
    assert "Third star spent" in player.text and "costs nothing" not in player.text


def test_a_new_rule_is_on_show_while_the_mouse_rests_on_a_tool_and_after_a_move(player):
    player.open("magnetic:2").point_at("Hint")
    assert "red must meet blue" in player.text
    player.moves("AB")
    assert "red must meet blue" in player.text


def test_the_legend_offers_to_finish_itself_once_the_pattern_is_shown_for_two_stars(player):
    player.set(reduced_motion=True)
    player.open("64")
    for _ in range(9):
        assert not player.control("Let it finish")
        player.step(player.game.best().step)
    assert "it earns two stars at most" in player.text and "finish" in priced(player)
    player.click("Let it finish")
    for _ in range(127):
        player.send(seconds=0.2)
    assert player.at == "Win" and "Help: solution" in player.text
    assert (player.game.attempt.moves, player.game.stars_in_reach) == (2**64 - 1, 2)


def test_the_legend_stops_finishing_itself(player):
    player.open("64")
    for _ in range(9):
        player.step(player.game.best().step)
    player.click("Let it finish")
    player.wait(1)
    assert "Finishing itself" in player.text
    player.click("Stop")
    moves = player.game.attempt.moves
    player.wait(1)
    assert player.game.attempt.moves == moves > 31 and "Finishing itself" not in player.text


def test_a_double_click_on_next_level_leaves_that_level_untouched(player):
    player.open("3").finish()
    spot = player.spot("onward")
    player.click(spot, spot)
    assert (
        "Level 2" in player.screen.title
        and player.game.attempt.tally == Tally(0)
        and len(player.app.go.stack) == 2
    )


def test_a_daily_whose_solution_was_watched_says_so_even_after_a_restart(player, clipboard):
    player.keys("d s")
    assert "Watching costs the third star" in player.text
    player.wait(3.5)
    player.keys("ESCAPE h h r")
    player.finish()
    player.click("Share")
    assert "The fewest moves, with help" in player.text
    assert "★★☆" in clipboard[-1] and "Help: 1 hint, solution" in player.text


def test_a_wrong_move_in_a_lesson_is_explained_and_taken_back(player):
    player.lesson(4)
    player.moves("AC")
    assert "On C, disk 1 would block disk 2, which has to go there. Move disk 1 from A to B." in player.text
    player.wait(1)
    assert str(player.board.motion.picture()[0]) == player.position == "AAAA"


def test_the_lessons_lead_from_one_disk_to_six_and_leave_attempts_alone(launch):
    player = launch()
    player.moves("AB")
    player.keys("ESCAPE")
    player.chapter("learn")
    player.click("Lesson 1")
    for lesson in lessons():
        assert lesson.notes[0][0] in player.text
        if lesson.number == 4:
            player.moves("AB AC")
            player = launch()
            assert player.position == "AACB"
        while player.at == "Play":
            player.step(player.game.best().step)
        assert lesson.moral in player.text
        player.keys("RETURN")
    assert player.loaded().screen.title.startswith("The Tower, Level 1")
    assert len(lessons_done(player.progress)) == 9
    assert str(player.progress.unfinished(Puzzle.parse("3")).position) == "AAB"


def test_a_lesson_begun_again_comes_back_at_its_start(launch):
    player = launch().lesson(3)
    player.finish()
    player.click("Again")
    assert launch().app.window.title == "Learn, Lesson 3 — 0 / 7 moves — Hanoi"


def test_a_daily_begun_again_is_practice_and_the_daily_keeps_its_result(player, launch):
    player.keys("d")
    player.loaded().finish()
    player.click("Again")
    assert player.at == "Play" and "Practice" in player.text
    player = launch()
    player.keys("d")
    assert player.loaded().app.window.title.startswith("Solved — Daily, 1 Mar 2027")
    assert player.control("Share")


def test_watching_the_dailys_code_counts_against_the_daily(player):
    player.watch(daily_puzzle(player.today).code).keys("END ESCAPE d")
    player.finish()
    assert "The fewest moves, with help" in player.text and "Help: solution" in player.text
