"""The site on a small, dense screen, by touch."""

import pytest

from game.puzzle import Puzzle
from game.solver import solver_for
from tests.web.visitor import PHONE, SMALL_PHONE

pytestmark = pytest.mark.slow


def test_the_first_card_says_tap_before_anything_has_been_touched(new_visitor):
    newcomer = new_visitor(**PHONE).open()
    newcomer.wait_for_text("tap two pegs")
    assert "click" not in newcomer.text.lower()


def test_a_newcomer_climbs_from_three_disks_to_five_with_a_hint_and_a_solution(new_visitor):
    newcomer = new_visitor(**SMALL_PHONE).open()
    newcomer.tap("hint")
    newcomer.wait_for_text("Move disk 1 from A to C")
    for disks in (3, 4, 5):
        newcomer.wait_for_title(f"0 / {2**disks - 1} moves")
        if disks == 4:
            newcomer.tap("solve")
            newcomer.wait_for_text("Your turn")
            newcomer.tap("take over")
        puzzle = Puzzle.parse(str(disks))
        moves = solver_for(puzzle).route(puzzle.start).moves()
        newcomer.tap_pegs(" ".join(source + target for source, target in moves))
        newcomer.wait_for_title("Solved")
        newcomer.tap("onward")
    newcomer.wait_for_text("Keep your progress safe")
    newcomer.tap("back")
    newcomer.wait_for_title("0 / 63 moves")


def test_a_level_is_won_by_taps_and_drags(phone):
    phone.follow_link("3", "0 / 7 moves")
    phone.tap_pegs("AC AB")
    phone.wait_for_title("2 / 7 moves")
    phone.drag_finger("C", "B")
    phone.wait_for_title("3 / 7 moves")
    phone.tap_pegs("AC")
    phone.drag_finger("B", "A")
    phone.tap_pegs("BC AC")
    phone.wait_for_title("Solved")
    assert "7 / 7 moves" in phone.title


def test_a_hint_is_shown_and_then_played(phone):
    phone.follow_link("4", "0 / 15 moves")
    phone.tap("hint")
    phone.wait_for_text("from A to B")
    assert "0 / 15 moves" in phone.title
    phone.tap("hint")
    phone.wait_for_title("1 / 15 moves")


def test_the_canvas_has_a_pixel_for_each_of_the_display(phone):
    assert phone.page.evaluate("[game.width, game.height]") == [780, 1520]


def test_the_field_takes_text_from_a_keyboard_that_reports_no_keys(phone):
    phone.open_editor()
    phone.swipe_to("code")
    phone.tap("code")
    phone.page.wait_for_selector("input:focus")  # which is what brings up a phone's keyboard
    phone.keys("Control+a")
    phone.page.keyboard.insert_text("four:55")
    phone.page.evaluate("document.execCommand('delete')")
    phone.swipe_to("play")
    phone.tap("play")
    phone.wait_for_title("0 / 13 moves")
    assert phone.page.locator("input:focus").count() == 0
