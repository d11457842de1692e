"""The records, past dailies, and the magnets."""

from datetime import date
from itertools import groupby
from math import dist

import pygame
import pytest

from game.ui.board.disks import resting_box
from tests.ui.player import DARK


def marks_in_calendar(player):
    """Return the mark on each day that has one: a disc for a win on the day, and a ring for a late one."""
    player.settle()
    marks = {}
    for day, cell in player.control("calendar").cells.items():
        pixels = player.surface().subsurface(player.app.display.canvas.rect(cell))
        green = pygame.mask.from_threshold(pixels, DARK.good, (30, 30, 30, 255)).count()
        if green > min(pixels.get_size()) ** 2 / 3:
            marks[day] = "disc"
        elif green:
            marks[day] = "ring"
    return marks


def test_a_past_daily_is_marked_late_and_mends_no_streak(player):
    player.keys("d")
    player.finish()
    player.keys("ESCAPE")
    player.click("Records", "earlier")
    player.click(player.pixel(player.control("calendar").cells[date(2027, 2, 28)].center))
    player.loaded().finish()
    assert (
        "Late daily, 28 Feb 2027" in player.screen.title
        and "Late daily" in player.text
        and "too late" in player.text
    )
    player.keys("ESCAPE")
    assert "1-day streak" in player.text and marks_in_calendar(player) == {date(2027, 2, 28): "ring"}
    player.click("later")
    player.click(player.pixel(player.control("calendar").cells[date(2027, 3, 2)].center))
    assert player.at == "Records" and marks_in_calendar(player) == {date(2027, 3, 1): "disc"}


def test_records_show_stars_and_best_times(player):
    player.open("3").moves("AC")
    player.wait(5)
    player.finish()
    player.keys("ESCAPE")
    player.click("Records")
    assert "The Tower 3 0:05" in player.text
    player.choose("way", "carry")
    assert "0:05" not in player.text


@pytest.mark.slow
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


def upper_face(player, box):
    """Return the colour of a magnet's upper half, to one side of its number."""
    point = (box.x + box.width * 0.25, box.y + box.height * 0.3)
    return player.surface().get_at(player.pixel(point))[:3]


def test_a_magnet_turns_over_once_between_two_pegs(player):
    def resting_face(disk):
        player.settle()
        return upper_face(player, resting_box(player.geometry(), player.game.position, disk))

    player.open("magnetic:2")
    before = resting_face(1)
    in_flight = []
    for key in "12":
        player.keys(key)
        while player.board.motion.flying:
            box = player.geometry().flying_boxes(player.board.motion.picture()[1])[1]
            just_above_the_middle = box.at_most(box.width, box.height * 0.5)
            in_flight.append(upper_face(player, just_above_the_middle))
            player.send(seconds=0.01)
    after = resting_face(1)

    assert dist(before, after) > 100
    # While it is edge on, neither face shows.
    faces = [face for seen in in_flight for face in (before, after) if dist(seen, face) < 50]
    assert [face for face, _ in groupby(faces)] == [before, after]


@pytest.mark.parametrize("language", ["en", "de", "ja"])
def test_a_magnet_bounces_off_its_own_colour_in_any_language(player, language):
    player.set(language=language)
    player.open("magnetic:2").moves("AB AC")
    player.wait(1)
    player.moves("BC")
    assert player.position == "CB/BC"
    assert ("like faces push" in player.text) == (language == "en")
    flights = []
    while flight := player.board.motion.picture()[1]:
        flights.append(flight)
        player.send()
    assert any(flight.origin.column == 2 for flight in flights)
    assert not any(flight.shakes for flight in flights)


def test_a_daily_left_open_for_days_comes_back_as_late(player, launch, monkeypatch):
    player.keys("d")
    monkeypatch.setattr("tests.ui.player.TODAY", date(2027, 3, 9))
    player = launch()
    player.finish()
    assert "Late daily" in player.text and not player.progress.streak_ending(date(2027, 3, 1))
