"""What Records and the level cards show of each finish."""

import pytest

from game.modes.rush import RUSH
from game.play.attempt import Attempt
from game.play.puzzles.levels import chapters
from game.play.scoring import Aid
from game.puzzle import Puzzle
from game.ui import destinations as to
from game.ui.controls import SMALLEST_TARGET
from game.ui.screens.levels.card import level_face
from tests.play.games import add_score
from tests.storage.helpers import finish
from tests.ui.faults import LOW, SMALLEST, UPRIGHT, faults_of


def win(player, code, **used):
    finish(player.progress, Attempt(Puzzle.parse(code), seconds=754.0, **used))


def open_records(player):
    player.app.go.home()
    player.app.go.open(to.Records())
    player.settle()


def test_help_an_undo_and_a_flawless_finish_each_look_different_in_records(player):
    player.set(reduced_motion=True)
    pictures = []
    for used in ({"aids": {Aid.MAP}}, {"undos": 1}, {}):
        win(player, "3", **used)
        open_records(player)
        (time,) = [line for line in player.lines() if line.text == "12:34"]
        cell = player.surface().subsurface(time.ink.inflate(20, 36))
        pictures.append([tuple(cell.get_at((x, y))) for x, y in points_of(cell)])
    helped, undone, flawless = pictures
    assert helped != undone != flawless


def points_of(surface):
    width, height = surface.get_size()
    return [(x, y) for x in range(width) for y in range(height)]


@pytest.mark.parametrize("large_text", [False, True])
def test_the_chapters_fit_the_smallest_window(player, large_text):
    for code in ("3", "4", "5"):
        win(player, code)
    player.set(large_text=large_text)
    player.resize(SMALLEST)
    open_records(player)
    assert list(faults_of(player)) == []
    assert player.text.count("12:34") == 3


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_compact_records_keep_the_times_and_have_days_that_a_finger_can_hit(player, size):
    win(player, "3")
    player.resize(size)
    open_records(player)
    assert list(faults_of(player)) == []
    days = player.control("calendar").cells.values()
    assert min(min(day.width, day.height) for day in days) >= SMALLEST_TARGET
    player.choose("way", "hand")
    assert "12:34" in player.text
    player.choose("way", "carry")
    assert "12:34" not in player.text


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_compact_card_has_room_for_its_record_and_for_review(player, size):
    win(player, "3", aids={Aid.SOLUTION})
    player.resize(size)
    player.chapter("tower")
    assert player.control("review level 1")
    assert list(faults_of(player)) == []


def test_a_card_says_whether_its_record_had_help_or_was_flawless(player):
    win(player, "3", aids={Aid.SOLUTION})
    win(player, "4")
    win(player, "5", undos=1)
    text = player.chapter("tower").text
    assert "Solved with help · Best 7" in text
    assert "Flawless · 12:34" in text
    assert "Best 31 · 12:34" in text


@pytest.mark.parametrize(
    ("code", "status"), [("cyclic:3", "7 moves · Cyclic"), ("row+magnetic:3", "7 moves")]
)
def test_a_card_names_one_rule_but_not_a_combination(player, code, status):
    level = chapters()["tower"].levels[0]._replace(code=code)
    assert level_face(level, player.progress).status == status


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_phone_opens_on_the_stars(player, size):
    win(player, "3")
    player.resize(size)
    open_records(player)
    assert "The Tower" in player.text and "12:34" in player.text
    assert player.control("calendar").box.y > player.screen.canvas.box.bottom
    player.keys("PAGEDOWN")
    assert player.screen.scrolling.offset > 0


def test_a_mode_has_a_chart_only_once_it_has_been_played(player):
    open_records(player)
    assert "Rush" not in player.text and "Endless" not in player.text
    add_score(player.progress, RUSH, 7)
    open_records(player)
    assert "Rush: best 7" in player.text and "Endless" not in player.text
