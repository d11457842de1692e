"""Endless, Rush, the records, and the magnets."""

from datetime import date
from itertools import groupby

import pygame
from pygame.event import Event

from game.puzzle.looks import DiskLook
from game.ui.board import board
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
        words in player.text for words in ("Down to step 2", "Move 1 wasted", "Better:", "played", "best")
    )
    assert player.screen.board.motion.position == puzzle.start and "Step 2" in launch().text


def test_watching_the_solution_is_no_way_up_the_ladder(player):
    player.click("Endless")
    player.keys("s SPACE ESCAPE")
    player.finish()
    assert "Try step 1 again" in player.text


def test_a_rush_ends_at_the_third_miss_and_each_can_be_reviewed_and_tried_again(player, clipboard):
    player.click("Rush", "start")
    player.keys("h n s u m v")
    assert player.at == "Play" and player.game.attempt.tally.flawless(0)
    for act in (
        player.finish,
        lambda: slip(player),
        player.finish,
        lambda: slip(player),
        lambda: slip(player),
    ):
        missed = player.game.puzzle
        act()
        player.wait(1.5)
    assert "2 puzzles solved" in player.text and player.progress.latest_scores("rush", 9) == [2]
    player.click("copy", "review 3")
    assert clipboard[-1] == "Hanoi Rush: 2 solved, 3 missed. Best: 2." and "Move 1 wasted" in player.text
    player.click("Back", "again 3")
    assert player.game.puzzle == missed and "Practice" in player.text


def test_a_rush_stops_and_hides_out_of_focus_survives_a_quit_and_ends_after_three_minutes(player, launch):
    player.click("Rush", "start")
    player.finish()
    player.wait(10.5)
    player.send(Event(pygame.WINDOWFOCUSLOST))
    for _ in range(30):
        player.send(seconds=1)
    assert (
        "Paused" in player.text
        and "goal" not in player.text.partition("Paused")[2]
        and "moves" not in player.text
    )
    puzzle, player = player.game.puzzle, launch()
    assert player.game.puzzle == puzzle and "2:50" in player.text
    for _ in range(171):
        player.send(seconds=1)
    assert "1 puzzle solved Time is up." in player.text and launch().at == "Home"


def test_a_past_daily_is_marked_late_and_mends_no_streak(player):
    player.keys("d")
    player.finish()
    player.keys("ESCAPE")
    player.click("Records", "earlier")
    player.click(player.pixel(player.control("calendar").cells[date(2027, 2, 28)].center))
    player.loaded().finish()
    assert "Late daily · 28 Feb 2027" in player.text and "too late" in player.text
    player.keys("ESCAPE")
    assert "1-day streak" in player.text and player.screen._won == {date(2027, 2, 28): False}
    player.click("later")
    player.click(player.pixel(player.control("calendar").cells[date(2027, 3, 2)].center))
    assert player.at == "Records" and player.screen._won == {date(2027, 3, 1): True}


def test_records_show_stars_and_best_times(player):
    player.open("3").moves("AC")
    player.wait(5)
    player.finish()
    player.keys("ESCAPE")
    player.click("Records")
    assert "The Tower 3 0:05" in player.text
    player.choose("way", "carry")
    assert "0:05" not in player.text


def test_the_editor_lists_recent_puzzles_and_keeps_magnets_playable(player):
    player.click("Custom")
    for code in ("ABB-BAA", "magnetic:ABC/B"):
        player.enter_code(code)
        player.keys("RETURN")
        player.loaded().keys("ESCAPE")
    codes = set()
    for name in ["turn", "shuffle start", "more", "fewer"] * 6:
        player.click(name)
        codes.add(player.screen.puzzle.code)
    player.click("recent 1")
    assert player.screen.puzzle.code == "ABB-BAA" and len(codes) > 9


def test_a_magnet_turns_over_in_flight_and_bounces_off_its_own_colour(player, monkeypatch):
    player.draws_every_frame = True
    faces = []
    monkeypatch.setattr(board, "draw_piece", lambda _, box, disk, look, palette: faces.append((disk, look)))
    player.open("magnetic:2").moves("AB")
    player.wait(1)
    seen = [look for disk, look in faces if disk == 1]
    assert [look for look, _ in groupby(seen)] == [DiskLook.PLUS_UP, DiskLook.MINUS_UP]
    player.moves("AC")
    player.wait(1)
    player.moves("BC")
    assert "like faces push apart" in player.text and player.position == "CB/BC"
    player.until(lambda: (flight := player.screen.board.motion.picture()[1]) and flight.origin.column == 2)


def test_a_daily_left_open_for_days_comes_back_as_late(player, launch, monkeypatch):
    player.keys("d")
    monkeypatch.setattr("tests.ui.player.TODAY", date(2027, 3, 9))
    player = launch()
    player.finish()
    assert "Late daily" in player.text and not player.progress.streak_ending(date(2027, 3, 1))


def test_a_run_waits_while_other_games_are_played(player):
    player.click("Rush", "start")
    player.finish()
    player.wait(1)
    player.keys("ESCAPE d ESCAPE")
    player.click("Rush", "Go on")
    assert "1 solved" in player.text


def test_neither_its_code_nor_an_undo_is_a_way_up_the_ladder(player):
    for trick in (
        lambda: (slip(player), player.keys("u")),
        lambda: player.watch(player.game.puzzle.code).keys("END"),
    ):
        player.app.go.home()
        player.click("Endless")
        trick()
        player.app.go.home()
        player.click("Endless")
        player.finish()
        assert "Try step 1 again" in player.text
