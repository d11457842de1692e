"""More than one finger at a time, and what else a phone does to a page."""

import pytest

from tests.web.visitor import SMALL_PHONE, Hands

pytestmark = pytest.mark.slow

ON_THE_EDGE = (6, 400)
OVERHEAR_THE_PHONE = """
globalThis.vibrations = 0;
navigator.vibrate = () => vibrations++;
globalThis.locks = 0;
navigator.wakeLock.request = async () => {
  locks++;
  return { release: () => locks-- };
};
"""


@pytest.fixture
def hands(phone):
    phone.follow_link("3", "/ 7 moves")
    phone.keys("r")
    phone.wait_for_title("0 / 7 moves")
    return Hands(phone.page)


def moves_made(tab):
    tab.settle()
    return tab.ask("app.screen.game.attempt.moves"), tab.ask("str(app.screen.game.attempt.position)")


@pytest.mark.parametrize(
    ("thumb", "seconds"), [(ON_THE_EDGE, 0), ((384, 400), 0), ((40, 400), 0), ((40, 400), 2)]
)
def test_a_drag_is_a_move_while_a_thumb_rests(phone, hands, thumb, seconds):
    hands.press("thumb", thumb)
    hands.slide("thumb", (thumb[0], thumb[1] + 18))  # it rolls a little
    hands.wait(seconds)
    hands.press("finger", phone.place_of_peg("A"))
    hands.slide("finger", phone.place_of_peg("B"))
    hands.lift("finger")
    hands.lift("thumb")
    assert moves_made(phone) == (1, "AAB")
    assert phone.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("so_far", "AC")
def test_a_thumb_that_lands_during_a_drag_does_not_end_it(phone, hands, so_far):
    hands.press("finger", phone.place_of_peg("A"))
    hands.slide("finger", phone.place_of_peg(so_far))
    hands.press("thumb", (330, 400))
    hands.slide("finger", phone.place_of_peg("B"))
    hands.lift("finger")
    assert moves_made(phone) == (1, "AAB")
    hands.wait(1)
    hands.lift("thumb")


def test_taps_that_overlap_are_a_move_even_on_the_edge(phone, hands):
    hands.tap_overlapping(phone.place_of_peg("A"), phone.place_of_peg("B"))
    assert moves_made(phone) == (1, "AAB")
    hands.tap_overlapping(ON_THE_EDGE, phone.place_of_peg("C"))
    assert moves_made(phone) == (2, "ACB")


def test_nothing_lies_under_a_notch_and_a_tap_still_finds_its_peg(new_visitor):
    tab = new_visitor(**SMALL_PHONE | {"viewport": {"width": 800, "height": 380}}).open("3")
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 120, "bottom": 20}})
    tab.until(lambda: tab.ask("app.window.size_in_points()") == [680, 360])
    assert tab.page.locator("#game").bounding_box() == {"x": 120, "y": 0, "width": 680, "height": 360}
    x, y = tab.ask("next(each for each in app.screen.controls() if each.id == 'hint').box.center")
    tab.page.touchscreen.tap(x + 120, y)
    tab.wait_for_text("Move disk 1 from A to C")


def test_a_refused_move_vibrates_only_while_sound_is_on(new_visitor):
    tab = new_visitor(**SMALL_PHONE).open("3", first_script=OVERHEAR_THE_PHONE)
    tab.tap_pegs("AC")
    assert tab.page.evaluate("vibrations") == 0
    tab.tap_pegs("AC")
    assert tab.page.evaluate("vibrations") == 1
    tab.ask("app.progress.save_settings(app.progress.settings._replace(sound=False))")
    tab.tap_pegs("AC")
    assert tab.page.evaluate("vibrations") == 1


def test_the_screen_stays_awake_for_some_thought_and_for_a_whole_replay(new_visitor):
    tab = new_visitor(**SMALL_PHONE).new_tab(OVERHEAR_THE_PHONE)
    clock = tab.page.clock
    clock.install()
    tab.go("8")
    tab.wait_for_game()

    def is_awake_after(*waits):
        for wait in waits:
            clock.fast_forward(wait)
            tab.page.wait_for_timeout(100)
        return tab.page.evaluate("locks") == 1

    tab.tap_pegs("AB")
    assert is_awake_after("02:00")
    assert not is_awake_after("02:00")
    tab.tap("solve")
    tab.until(lambda: tab.ask("app.screen.needs_every_frame"))
    assert is_awake_after("02:00", "02:00", "02:00")
