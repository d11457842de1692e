"""The site with a mouse and keys."""

import re

import pytest
from PIL import ImageChops

pytestmark = pytest.mark.slow


def test_a_link_opens_its_puzzle_and_leaves_the_address(desktop):
    desktop.follow_link("four:6", "0 / 17 moves")
    assert desktop.page.url == desktop.address
    desktop.keys("1 4")
    desktop.wait_for_title("1 / 17 moves")


def test_a_bad_link_gets_its_sentence_and_is_never_markup(desktop):
    desktop.follow_link("<img src=x onerror=globalThis.ran=1>", "Hanoi")
    desktop.wait_for_text("This link opens no puzzle")
    desktop.wait_for_text("is not a start: give a number of disks")
    assert "<img" in desktop.text
    assert desktop.page.locator("img").count() == 0
    assert desktop.page.evaluate("globalThis.ran") is None


def test_the_mouse_drags_a_disk(desktop):
    desktop.follow_link("5", "0 / 31 moves")
    mouse = desktop.page.mouse
    mouse.move(*desktop.place_of_peg("A"))
    mouse.down()
    mouse.move(*desktop.place_of_peg("C"), steps=4)
    mouse.up()
    desktop.wait_for_title("1 / 31 moves")


def test_solve_plays_to_the_end_by_itself(desktop):
    desktop.follow_link("2", "0 / 3 moves")
    desktop.click("solve")
    desktop.until(lambda: "moves" not in desktop.title)
    at_the_start = desktop.picture()
    desktop.wait_for_text("Move 3 of 3: disk 1 from B to C")
    assert desktop.picture() != at_the_start


def test_a_typed_code_is_copied_as_a_link_that_opens_it(desktop):
    desktop.open_editor()
    desktop.click("code")
    desktop.keys("Control+a")
    desktop.page.keyboard.type("cyclic:34")
    desktop.keys("Backspace")
    desktop.click("copy")
    desktop.wait_for_text("Copied.")
    assert desktop.clipboard == f"{desktop.address}#cyclic:3"
    desktop.page.goto(desktop.clipboard)
    desktop.wait_for_title("0 / 21 moves")


def test_a_pasted_link_gives_the_editor_its_code(desktop):
    desktop.open_editor()
    desktop.page.evaluate("link => navigator.clipboard.writeText(link)", f"{desktop.address}#adjacent:3")
    desktop.keys("Control+v")
    desktop.wait_for_text("Fewest: 26 moves")


def test_back_goes_back_one_screen_at_a_time(desktop):
    desktop.follow_link("AABCA", "0 /")
    playing = desktop.title
    desktop.keys("F1")
    desktop.until(lambda: desktop.title != playing)
    desktop.back()
    desktop.wait_for_title(playing)
    desktop.forget_text()
    desktop.back()
    desktop.wait_for_home()
    desktop.wait_for_text("Endless")


def test_the_browser_keeps_its_shortcuts(desktop):
    desktop.follow_link("7", "0 / 127 moves")
    desktop.keys("1 2 2 3")
    desktop.page.evaluate("addEventListener('keydown', (key) => { globalThis.taken = key.defaultPrevented })")
    for shortcut in ["Control+r", "Control+1", "Control+Equal", "Control+Shift+I", "Alt+r", "F12"]:
        desktop.keys(shortcut)
        assert not desktop.page.evaluate("taken"), shortcut
    assert "2 / 127 moves" in desktop.title
    desktop.keys("Control+z")
    assert desktop.page.evaluate("taken")


def test_an_idle_page_draws_only_its_clock(desktop):
    desktop.follow_link("8", "0 / 255 moves")
    desktop.page.mouse.move(1, 1)
    desktop.keys("1 2")
    desktop.wait_for_title("1 / 255 moves")
    desktop.wait_for_text("0:02")  # by then, any notice from an earlier test has gone
    desktop.settle()
    before = desktop.picture()
    desktop.forget_text()
    desktop.until(lambda: len(set(desktop.lines)) >= 2)
    lines = desktop.lines
    assert all(re.fullmatch(r"\d+:\d\d", line) for line in lines), lines
    assert len(lines) == len(set(lines)), "each second is drawn once"
    left, top, right, bottom = ImageChops.difference(before, desktop.picture()).getbbox()
    assert right - left < 80 and bottom - top < 30


def test_the_enter_that_confirms_japanese_input_in_safari_submits_nothing(desktop):
    desktop.open_editor()
    desktop.click("code")
    field = desktop.page.locator("input:focus")
    enter = {"key": "Enter", "code": "Enter", "isComposing": False, "bubbles": True}
    field.dispatch_event("keydown", enter | {"keyCode": 229})
    assert desktop.ask("type(app.screen).__name__") == "EditorScreen"
    field.dispatch_event("keydown", enter | {"keyCode": 13})
    desktop.wait_for_title("moves")
