"""The roads, what a level keeps back until it is asked or won, and the one rule for stars."""

import json
import sqlite3
from contextlib import closing
from functools import partial
from itertools import pairwise

import pytest

from game.modes.continuing import continuation
from game.modes.level import LevelMode, bookmark_of
from game.play.lessons.catalogue import lessons
from game.play.puzzles.levels import all_levels, chapters, journey, level_of
from game.play.words.ideas import ideas_of
from game.puzzle import Puzzle
from game.storage.formats import migrate
from game.storage.progress import Progress
from tests.play.games import game_of, play_best
from tests.storage.helpers import win


def solve(player):
    """Win the game on screen in the fewest steps."""
    play_best(player.game)
    player.screen.refresh()
    assert player.at == "Win"


def win_from_their_chapters(player, levels):
    with player.progress.transaction():
        for level in levels:
            play_best(game_of(LevelMode(player.progress, level)))
    player.app.go.home()


def make_a_move(player):
    source, target = player.game.best().move
    player.moves(source + target)
    assert player.game.attempt.moves == 1


def open_stop(player, number):
    """Open a stop as the journey's map does."""
    player.app.go.home()
    player.app.go.visit(bookmark_of(journey()[number - 1], on_journey=True))
    player.send()
    return player.loaded()


def continue_to_stop(number):
    """Return what Continue says when it leads to a stop."""
    return f"Continue Stop {number} of {len(journey())} · {journey()[number - 1].name}"


def is_at_stop(player, number):
    return player.loaded().at == "Play" and player.game.puzzle == journey()[number - 1].puzzle


def go_home(player):
    player.app.go.home()
    return player


def continues_to(player):
    """Press Continue on the home screen, and return the code of the puzzle that opens."""
    go_home(player).click("Continue")
    return player.loaded().game.puzzle.code


# The Tower


@pytest.mark.parametrize("by_key", [False, True])
def test_a_first_win_leads_to_four_disks_with_the_journey_beside_it(launch, by_key):
    player = launch()
    player.finish()
    assert player.control("Journey")
    if by_key:
        player.keys("RETURN")
    else:
        player.click("onward")
    assert player.loaded().game.puzzle.code == "4"


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)])
def test_the_journey_that_a_first_win_offers_begins_at_its_first_stop(launch, size):
    player = launch()
    player.resize(size)
    player.finish()
    player.click("Journey")
    assert is_at_stop(player, 1)


@pytest.mark.slow
def test_next_climbs_every_tower_to_the_legend_and_then_takes_the_journey(launch):
    player = launch()
    for disks in (3, 4, 5, 6, 7, 8, 9, 10, 20, 64):
        assert player.loaded().game.puzzle.code == str(disks)
        solve(player)
        assert bool(player.control("Journey")) == (disks == 3)
        player.click("onward")
    assert is_at_stop(player, 1)


# Continue


def test_continue_begins_on_the_tower_and_climbs_it(player):
    for code in ("3", "4", "5"):
        assert continues_to(player) == code
        solve(player)


@pytest.mark.slow
@pytest.mark.parametrize("aside", ["nothing", "daily", "custom"])
@pytest.mark.parametrize("road", ["tower", "journey", "chapter"])
def test_continue_follows_the_road_that_was_played_last(launch, road, aside):
    scrambles = chapters()["scrambles"].levels
    roads = {
        "tower": (LevelMode, level_of(Puzzle.parse("10")), "20"),
        "journey": (partial(LevelMode, on_journey=True), journey()[1], journey()[2].code),
        "chapter": (LevelMode, scrambles[1], scrambles[2].code),
    }
    player = launch()
    for name in sorted(roads, key=lambda name: name == road):
        mode_of, level, _ = roads[name]
        play_best(game_of(mode_of(player.progress, level)))
    if aside == "daily":
        go_home(player).click("Daily")
        solve(player.loaded())
    elif aside == "custom":
        solve(player.open("ABC-CBA"))
    _, _, following = roads[road]
    assert continues_to(launch()) == following


def put_save_that_knows_only_its_stop(path, code):
    """Write a save of format 4 in which that stop is won."""
    path.parent.mkdir()
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        migrate(database, to=4)
        database.execute("INSERT INTO settings VALUES ('stop', ?)", (json.dumps(code),))
    with closing(Progress(path)) as progress:
        win(progress, Puzzle.parse(code))


def test_a_save_that_knows_only_its_stop_continues_on_the_journey(launch, path):
    put_save_that_knows_only_its_stop(path, journey()[1].code)
    assert continue_to_stop(3) in go_home(launch()).text


def test_a_save_whose_stop_was_a_plain_tower_continues_on_the_tower(launch, path):
    put_save_that_knows_only_its_stop(path, "6")
    assert continues_to(launch()) == "7"


# Following the journey


@pytest.mark.slow
def test_next_leads_through_every_stop_to_the_summit(player):
    open_stop(player, 1)
    for number, following in enumerate(journey()[1:], start=1):
        assert is_at_stop(player, number)
        solve(player)
        assert "summit" not in player.text
        player.click(f"Next: {following.name}")
    assert is_at_stop(player, len(journey()))
    solve(player)
    assert "You have reached the summit" in player.text

    unplayed = [level for level in chapters()["summit"].levels if level not in journey()]
    assert continuation(player.progress).bookmark() == bookmark_of(unplayed[0])
    for level in unplayed:
        player.click(f"Next: {level.name}")
        solve(player.loaded())


def test_a_stop_has_one_name_and_says_which_stop_it_is(player):
    solve(open_stop(player, 1))
    stop = journey()[10]
    text = open_stop(player, 11).text
    assert stop.name in text and "Stop 11 of 40" in text
    assert "Level" not in text and chapters()[stop.chapter].title not in text
    assert player.screen.title.startswith("The Journey, Stop 11")
    solve(player)
    assert "Stop 11 of 40" in player.text


@pytest.mark.parametrize(("code", "number"), [("20", 9), ("64", 10)])
def test_the_giant_towers_say_their_place_on_the_towers_road(player, code, number):
    assert f"Tower {number} of 10" in player.open(code).text
    assert player.screen.title.startswith(f"The Tower, Level {number}")


def test_a_save_whose_stop_has_left_the_journey_goes_on_from_the_first_that_is_not_won(player):
    solve(open_stop(player, 1))
    former = level_of(Puzzle.parse("five:5"))
    player.progress.reach_stop(former.code)
    player.app.go.visit(bookmark_of(former, on_journey=True))
    make_a_move(player.loaded())
    solve(player)
    assert player.control(f"Next: {journey()[1].name}")
    assert continuation(player.progress).bookmark() == bookmark_of(journey()[1], on_journey=True)


def test_continue_leads_to_each_stop_in_turn_and_back_leads_to_the_map(player):
    solve(open_stop(player, 1))
    for number in (2, 3):
        assert continue_to_stop(number) in go_home(player).text
        player.click("Continue")
        assert is_at_stop(player, number)
        solve(player)
        player.keys("ESCAPE")
        assert player.at == "Journey"


def test_a_level_from_its_chapter_leads_to_that_chapters_next(player):
    neighbours = [pair for chapter in chapters().values() for pair in pairwise(chapter.levels)]
    stop, following = next(
        pair for pair in neighbours if pair[0] in journey() and pair not in pairwise(journey())
    )
    player.chapter(stop.chapter).click(f"Level {stop.number}")
    solve(player.loaded())
    player.click(f"Next: {following.name}")
    assert player.loaded().game.puzzle == following.puzzle
    player.keys("ESCAPE")
    assert player.at == "Levels"


def test_a_stop_that_was_won_in_its_chapter_is_passed_over(player):
    win_from_their_chapters(player, [journey()[1]])
    solve(open_stop(player, 1))
    player.keys("RETURN")
    assert is_at_stop(player, 3)


def test_a_skipped_stop_waits_until_the_end(player):
    solve(open_stop(player, 2))
    assert player.control(f"Next: {journey()[2].name}")
    player.keys("ESCAPE")
    assert continue_to_stop(3) in player.text

    solve(open_stop(player, len(journey())))
    player.keys("RETURN")
    assert is_at_stop(player, 1)


def test_the_last_stop_is_the_summit_from_its_chapter_too(player):
    solve(player.open(journey()[-1].code))
    assert "You have reached the summit" in player.text


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_relaunch_stays_on_the_journey(launch, has_moved):
    player = go_home(launch())
    solve(open_stop(player, 1))
    player.keys("RETURN")
    if has_moved:
        make_a_move(player.loaded())
    position = player.loaded().position

    player = launch()
    assert is_at_stop(player, 2) and player.position == position
    solve(player)
    assert player.control(f"Next: {journey()[2].name}")
    assert continue_to_stop(3) in launch().text


@pytest.mark.slow
@pytest.mark.parametrize("look", ["endless", "level", "stop"])
@pytest.mark.parametrize("has_moved", [False, True])
def test_a_look_without_a_move_leaves_continue_as_it_was(player, look, has_moved):
    solve(open_stop(player, 1))
    player.keys("RETURN")
    if has_moved:
        make_a_move(player.loaded())
    go_home(player)

    if look == "endless":
        player.click("Endless")
    elif look == "level":
        player.open("7")
    else:
        open_stop(player, 4)
    assert player.loaded().at == "Play"
    player.wait(2)
    assert continue_to_stop(2) in go_home(player).text


def test_a_move_in_endless_takes_continue_there(player):
    player.click("Endless")
    make_a_move(player.loaded())
    player.keys("ESCAPE")
    assert "Continue Endless" in player.text


# The lessons


def test_a_newcomer_who_is_lost_is_sent_to_the_first_lesson(player):
    player.open("4").moves("AB BA " * 4)
    player.click("Lessons")
    assert player.game.puzzle.disks == 1


def test_someone_who_solved_three_disks_is_not_sent_to_a_lesson_on_one_or_two(player):
    player.open("3").finish()
    player.open("4").moves("AB BA " * 4)
    player.click("Lessons")
    assert player.screen.title.startswith("Learn, Lesson") and player.game.puzzle.disks == 3
    solve(player)
    assert "Continue Learn, Lesson 4" in go_home(player).text


def test_finishing_the_lessons_leads_to_the_first_tower_that_is_not_won(player):
    player.open("3").finish()
    player.lesson(1)
    for _ in lessons():
        solve(player)
        player.keys("RETURN")
    assert player.loaded().game.puzzle.code == "4"
    assert continues_to(player) == "4"


# No spoilers


def test_the_basic_rule_is_told_only_until_a_level_is_won(player):
    assert "Never big on small" in player.open("4").text
    player.open("3").finish()
    assert "Move all 4 disks to C." in player.open("4").text
    assert "Never big on small" not in player.text and "Drag a disk" not in player.text


@pytest.mark.slow
@pytest.mark.parametrize("code", ["magnetic:2", "four:4", "cyclic:3", "ABB-BAA"])
def test_a_rule_is_told_only_until_a_level_with_it_is_won(player, code):
    (rule,) = ideas_of(Puzzle.parse(code))
    first, second, *_ = (level for level in all_levels() if rule in ideas_of(level.puzzle))
    player.open("3").finish()
    assert rule in player.open(first.code).text
    make_a_move(player)
    assert rule in player.open(second.code).text

    solve(player.open(first.code))
    assert second.name in player.open(second.code).text
    assert rule not in player.text


@pytest.mark.slow
@pytest.mark.parametrize("chapter", chapters())
def test_no_level_shows_its_trick_before_the_second_nudge(player, chapter):
    chapter_screen = player.chapter(chapter).text
    for level in chapters()[chapter].levels:
        assert level.idea not in chapter_screen
        player.chapter(chapter).point_at(f"Level {level.number}")
        assert level.idea not in player.text
        assert level.idea not in player.open(level.code).text
        assert level.name in player.text
        player.keys("n")
        assert level.idea not in player.text
        player.keys("n")
        assert f"The trick {level.idea}" in player.text


def test_the_trick_is_kept_back_during_play_and_told_after_the_win(player):
    trick = journey()[0].idea
    make_a_move(open_stop(player, 1))
    assert trick not in player.text
    player.finish()
    assert f"The trick: {trick}" in player.text


# Stars


@pytest.mark.parametrize("afterwards", ["", "1 2 r"], ids=["at once", "after a restart"])
def test_watching_the_solution_and_copying_it_earns_two_stars(player, afterwards):
    player.open("3").keys("s SPACE END ESCAPE")
    player.keys(afterwards)
    player.finish()
    assert "The fewest moves, with help" in player.text and "Flawless" not in player.text
    assert "Hanoi 2 of " in go_home(player).text

    player.open("3").finish()
    assert "Hanoi 3 of " in go_home(player).text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "stars", "flawless"),
    [
        pytest.param("", 3, True, id="nothing"),
        pytest.param("1 2 r", 3, True, id="restart"),
        pytest.param("s ESCAPE", 3, True, id="solve, unwatched"),
        pytest.param("1 2 u", 3, False, id="undo"),
        pytest.param("n", 3, False, id="the question"),
        pytest.param("n n", 3, False, id="the trick"),
        pytest.param("n 1 2 u 1 2 r", 3, False, id="nudge, undo and restart"),
        pytest.param("h", 2, False, id="hint"),
        pytest.param("h h r", 2, False, id="hint and restart"),
        pytest.param("1 2", 2, False, id="a wasted move"),
        pytest.param("1 2 2 1 1 2 2 1", 1, False, id="four wasted moves"),
    ],
)
def test_trying_things_out_keeps_three_stars_and_flawless_is_said_only_when_earned(
    player, keys, stars, flawless
):
    player.open("3").keys(keys)
    player.finish()
    assert ("flawless" in player.text.lower()) == flawless
    assert ("flawless" in player.chapter("tower").text.lower()) == flawless
    assert f"Hanoi {stars} of " in go_home(player).text
