"""Moving disks, and the ways in which that goes wrong in games of this kind."""

import pygame
import pytest
from pygame.event import Event

from game.play.rush import Run
from game.puzzle import Puzzle
from game.ui.board.disks import resting_box
from tests.play.games import keep_run
from tests.ui.player import key_events, mouse_event


def test_drag_click_and_keys_can_be_mixed_even_within_a_move(player):
    player.open("3").drag("A", "C")
    player.click("A", "B")
    player.keys("KP3 2")
    player.click("A")
    player.keys("3")
    player.keys("2")
    player.click("A")
    player.press("B")
    player.point_at("A")
    player.keys("3")
    player.release("A")
    assert (player.position, player.game.attempt.moves, player.hand.source) == ("CCA", 6, None)


def test_the_pegs_that_can_take_a_held_disk_light_up(player):
    player.open("AAC").click("A")
    colors = {line.text[0]: line.color for line in player.lines() if line.text in ("A", "B", "C · goal")}
    assert player.hand.targets == ["B"]
    assert len(set(colors.values())) == 3


@pytest.mark.parametrize(
    "put_back",
    [
        lambda player: player.click("A", "A"),
        lambda player: player.keys("1 1"),
        lambda player: player.keys("1 ESCAPE"),
        lambda player: (player.press("A"), player.point_at("C"), player.point_at("A"), player.release("A")),
        lambda player: player.drag("A", (5000, 300)),
        lambda player: player.drag("A", (-20, 300)),
    ],
)
def test_lifting_a_disk_and_putting_it_back_is_no_move(player, put_back):
    put_back(player.open("3"))
    assert (player.at, player.game.attempt.started, player.hand.source) == ("Play", False, None)
    assert not player.control("Undo").enabled


@pytest.mark.parametrize("y", [2, 600, 690])
def test_a_disk_dropped_high_above_the_board_or_under_its_base_lands_on_that_peg(player, y):
    x, _ = player.open("3").spot("B")
    player.drag("A", (x, y))
    assert player.position == "AAB"


def test_a_tap_on_the_goal_card_beside_the_board_is_no_move(player):
    player.resize((900, 360))
    player.open("ABB-BAA").keys("2")
    card = next(line.ink.center for line in player.lines() if line.text == "GOAL")
    assert card[0] > player.pixel((player.geometry().peg_x("C"), 0))[0]
    player.click(card)
    assert player.position == "ABB"


def test_a_held_undo_button_repeats_until_it_is_let_go(player):
    player.open("4").moves("AB AC BC AB CA CB AB AC")
    player.press("Undo")
    player.wait(1)
    moves = player.game.attempt.moves
    assert 0 < moves <= 5
    player.release("Undo")
    player.wait(1)
    assert player.game.attempt.moves == moves
    player.click("Undo")
    assert player.game.attempt.moves == moves - 1


@pytest.mark.parametrize("drift", [4, 15, 40])
def test_a_click_that_wobbles_is_still_a_click(player, drift):
    x, y = player.open("3").spot("A")
    player.drag((x, y), (x + drift, y - 3))
    player.click("C")
    assert player.position == "AAC"


@pytest.mark.parametrize(("path", "position"), [("BCB", "AAB"), ("BCA", "AAA")])
def test_a_drag_that_comes_within_one_frame_is_followed_all_the_way(player, path, position):
    player.open("3")
    moves = [mouse_event(pygame.MOUSEMOTION, player.spot(peg)) for peg in path]
    press = mouse_event(pygame.MOUSEBUTTONDOWN, player.spot("A"))
    release = mouse_event(pygame.MOUSEBUTTONUP, player.spot(path[-1]))
    player.send(press, *moves, release)
    assert (player.position, player.hand.source) == (position, None)


def test_a_drag_works_on_a_screen_that_opened_in_the_same_frame(player):
    a, b = map(player.open("3").spot, "AB")
    player.app.go.home()
    player.send()
    player.app.go.play_puzzle(Puzzle.parse("3"))
    player.send(mouse_event(pygame.MOUSEBUTTONDOWN, a), mouse_event(pygame.MOUSEMOTION, b))
    player.release(a)
    assert player.hand.source is None, "the disk went to B and back, which is no click"


def test_a_long_drag_within_a_column_puts_the_disk_back(player):
    x, y = player.open("3").spot("A")
    player.drag((x, y), (x, y - 150))
    assert (player.position, player.hand.source) == ("AAA", None)


@pytest.mark.parametrize(
    ("code", "pause", "position"), [("AAC", 0.1, "ABC"), ("AAC", 0.6, "AAC"), ("3", 0.1, "AAA")]
)
def test_a_double_click_sends_a_disk_that_only_one_peg_can_take(player, code, pause, position):
    spot = player.open(code).spot("A")
    player.click(spot)
    player.wait(pause)
    player.click(spot)
    assert (player.position, player.hand.source) == (position, None)


def test_dropping_a_disk_and_lifting_it_again_is_no_double_click(player):
    spot = player.open("AAC").spot("B")
    player.click("A", spot, spot)
    assert (player.position, player.hand.source) == ("ABC", "B")


def click_at_once(player, where):
    spot = player.spot(where)
    player.send(mouse_event(pygame.MOUSEBUTTONDOWN, spot), mouse_event(pygame.MOUSEBUTTONUP, spot))


def win(player):
    player.open("3").finish()
    return "onward"


def run_out_of_time(player):
    keep_run(player.progress, Run(seconds_left=0.1))
    player.click("Rush", "Go on")
    player.until(lambda: player.at == "RushLobby")
    return "start"


@pytest.mark.parametrize("surprise", [win, run_out_of_time])
def test_the_buttons_of_a_screen_that_came_unasked_wait_a_moment(player, surprise):
    button = surprise(player)
    screen = player.screen
    click_at_once(player, button)
    player.send(*key_events("RETURN"), *key_events("SPACE"))
    player.send(mouse_event(pygame.MOUSEBUTTONDOWN, player.spot(button)))
    player.wait(0.4)
    player.release(button)
    assert player.screen is screen
    click_at_once(player, button)
    assert player.screen is not screen


def test_the_board_of_the_next_puzzle_in_rush_does_not_wait(player):
    player.click("Rush", "start")
    player.finish()
    solved = player.screen
    player.until(lambda: player.screen is not solved)
    peg = player.game.position.peg_of(1)
    click_at_once(player, peg)
    assert player.hand.source == peg


def test_keys_that_lead_from_screen_to_screen_do_not_wait(player):
    player.open("3").finish()
    player.send(*key_events("F1"), *key_events("RETURN"))
    assert player.at == "Win"


@pytest.mark.parametrize("button", [2, 3, 4, 5])
def test_the_wheel_and_other_buttons_move_nothing(player, button):
    player.open("3").click("A", "C", button=button)
    player.send(Event(pygame.MOUSEWHEEL, x=0, y=1))
    assert (player.position, player.hand.source) == ("AAA", None)


def test_a_click_on_a_card_does_not_reach_the_peg_beneath(player):
    player.chapter("tower").click("Level 1")
    assert (player.at, player.hand.source) == ("Play", None)


def test_a_release_without_a_press_is_ignored(player):
    player.open("3").keys("1")
    player.release("C")
    player.release("Hint")
    assert (player.position, player.game.attempt.hinted) == ("AAA", set())


def test_input_faster_than_the_animation_is_all_taken_in_order(player):
    player.open("4").send(*[event for key in "121323u2312" for event in key_events(key)])
    assert (player.position, player.game.attempt.moves, player.game.attempt.undos) == ("ABCC", 4, 1)
    player.wait(1)
    assert player.board.motion.picture() == (player.game.position, None)


def test_grabbing_again_while_a_disk_flies_home_takes_that_same_disk(player):
    player.open("3").drag("A", (5000, 300))
    assert player.board.motion.busy
    player.drag("A", "B")
    assert player.position == "AAB"


@pytest.mark.parametrize("key", ["u", "y", "r", "h", "m", "TAB", "F11"])
def test_any_other_key_sends_a_held_disk_home_first(player, key):
    player.open("3").moves("AC AB")
    player.press("C")
    player.point_at("A")
    player.keys(key)
    assert player.hand.source is None
    player.release("A")
    assert player.game.attempt.moves <= 2


@pytest.mark.parametrize("name", ["Hint", "Solve", "Menu"])
def test_any_button_sends_a_held_disk_home_first(player, name):
    hand = player.open("3").hand
    player.click("A", name)
    assert hand.source is None


def test_switching_window_in_mid_drag_sends_the_disk_home(player):
    player.open("3").press("A")
    player.point_at("C")
    player.send(Event(pygame.WINDOWFOCUSLOST))
    player.release("C")
    player.wait(1)
    assert (player.position, player.board.motion.picture()[1]) == ("AAA", None)


@pytest.mark.parametrize(
    ("code", "keys", "reason"),
    [("AAC", "1 3", "Disk 2 cannot go on disk 1"), ("adjacent:3", "1 3", "only to the next peg")],
)
def test_a_refused_move_shakes_and_says_why(player, code, keys, reason):
    player.open(code).keys(keys)
    assert reason in player.text and player.game.attempt.moves == 0
    player.until(lambda: player.board.motion.picture()[1].shakes)


def test_an_empty_peg_says_so(player):
    player.open("3").click("B")
    assert "Peg B is empty" in player.text


def test_a_moving_disk_never_passes_through_a_peg_or_another_disk(player):
    player.open("5")
    board, flying_frames = player.board, 0
    geometry = player.geometry()
    for key in "1312321321u1331r1312":
        player.keys(key)
        for _ in range(5):
            player.send()
            scene, flight = board.motion.picture()
            if not flight:
                continue
            flying_frames += 1
            box = geometry.flying_boxes(flight)[flight.disks[0]]
            box = box.inset(0.01)
            threaded = any(abs(box.center[0] - geometry.peg_x(peg)) < 0.01 for peg in "ABC")
            assert threaded or box.bottom <= geometry.peg_top
            others = [resting_box(geometry, scene, disk) for disk in range(1, 6) if disk not in flight.disks]
            assert not any(box.overlaps(other) for other in others)
    assert flying_frames > 50


@pytest.mark.parametrize(
    "fields",
    [
        {"key": pygame.K_1, "unicode": "&", "scancode": pygame.KSCAN_1},
        {"key": pygame.K_KP1, "unicode": "", "scancode": pygame.KSCAN_KP_1},
    ],
)
def test_peg_keys_work_on_azerty_and_the_numpad(player, fields):
    player.open("3").send(Event(pygame.KEYDOWN, mod=0, **fields))
    assert player.hand.source == "A"


def test_letter_keys_work_on_a_russian_layout(player):
    player.open("3").send(Event(pygame.KEYDOWN, key=0x440, unicode="\u0440", scancode=pygame.KSCAN_H, mod=0))
    assert "Move disk 1 from A to C" in player.text


def test_holding_the_hint_key_does_not_play_the_puzzle(player):
    player.open("3").send(*key_events("h")[:1] * 20)
    assert player.game.attempt.moves == 0


def test_the_mouse_is_scaled_on_a_hidpi_screen(player, monkeypatch):
    player.open("3")
    monkeypatch.setattr(player.app.window.native, "size_in_points", lambda: (640, 360))
    player.click((107, 180), (533, 180))
    assert player.position == "AAC"


def test_a_disk_lifted_while_a_button_is_down_goes_home_before_the_button_acts(player):
    player.open("3").moves("AC")
    player.press("Undo")
    player.keys("3")
    player.release("Undo")
    assert (player.position, player.hand.source) == ("AAA", None)
