"""The game with a controller alone."""

import pygame
import pytest
from pygame.event import Event

from game.text import languages
from game.ui import destinations as to
from game.ui.drawing.theme import THEMES
from tests.ui.faults import LOW, SMALLEST, faults_of
from tests.ui.pad import VirtualPad
from tests.ui.tour import LEGS, follow_hints, tour_of_puzzle

UPRIGHT = (360, 640)


def is_from_a_pad(event):
    return pygame.event.event_name(event.type).startswith(("Joy", "Controller"))


@pytest.fixture
def plug_in(player):
    pads = []

    def turn():
        events = pygame.event.get()
        player.send(*filter(is_from_a_pad, events))

    def plug():
        pads.append(VirtualPad(turn))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.unplug()


@pytest.fixture
def pad(plug_in):
    return plug_in()


def marked(player):
    return player.screen.play_area.marker.peg


def focus(player):
    return player.screen.interaction.focused


def go_to_peg(player, pad, peg):
    distance = ord(peg) - ord(marked(player))
    pad.press("right " * distance + "left " * -distance)


def play_best_moves(player, pad, leaving=0):
    moves = list(player.game.solver.route(player.game.position).moves())
    pad.press("up")
    for move in moves[: len(moves) - leaving]:
        for peg in move:
            go_to_peg(player, pad, peg)
            pad.press("a")


def go_to_control(player, pad, control_id):
    for _ in player.screen.controls():
        if focus(player) != control_id:
            pad.press("rb")
    assert focus(player) == control_id


def test_a_level_is_won_and_a_held_button_stops_at_the_win(player, pad):
    player.open("3")
    play_best_moves(player, pad, leaving=1)
    go_to_peg(player, pad, "A")
    pad.press("a right right")
    pad.hold("a")
    player.wait(3)
    assert player.at == "Win"
    assert player.game.attempt.moves == 7
    pad.hold("a", down=False)
    pad.press("a")
    assert player.at != "Win"


def test_a_lesson_is_played(player, pad):
    player.lesson(1)
    play_best_moves(player, pad)
    assert player.at == "Win"


def test_the_buttons_hint_undo_nudge_put_back_and_open_the_menu(player, pad):
    player.open("3")
    pad.press("y y")
    assert player.position == "AAC"
    pad.press("x select")
    assert player.position == "AAA"
    assert "Disk 3 has to get to C" in player.text
    pad.press("a b")
    assert (player.at, player.hand.source) == ("Play", None)
    pad.press("start")
    assert player.at == "Menu"
    pad.press("start")
    assert player.at == "Play"


def test_up_and_down_choose_how_much_of_a_tower_is_carried(player, pad):
    player.open("6")
    follow_hints(player, steps=9)
    source = player.game.position.peg_of(1)
    most = player.hand.most_from(source)
    target = player.hand.steps(source, most)[0].target
    pad.press("up")
    go_to_peg(player, pad, source)
    pad.press("a up up up up up up down")
    assert player.hand.count == most - 1 > 0
    pad.press("up")
    go_to_peg(player, pad, target)
    pad.press("a")
    assert {player.game.position.peg_of(disk) for disk in range(1, most + 1)} == {target}


def test_down_leaves_for_the_toolbar_only_with_an_empty_hand_and_up_comes_back(player, pad):
    player.open("3")
    pad.press("a right down")
    assert marked(player) == "B"
    pad.press("a down")
    assert marked(player) is None
    assert player.control(focus(player)).box.y >= player.screen.board_box.bottom
    pad.press("up")
    assert marked(player) == "B"


@pytest.mark.parametrize("theme", THEMES)
def test_the_marker_shows_only_while_a_pad_is_in_use(player, pad, theme):
    player.set(theme=theme, clock=False)
    player.open("3").settle()
    pictures = [player.picture()]
    for button in ("left", "right"):
        pad.press(button)
        pictures.append(player.picture())
    assert len(set(pictures)) == 3
    player.keys("q")
    assert player.picture() == pictures[0]


def test_the_marker_speaks_its_peg(player, pad):
    player.set(speech=True)
    player.open("3")
    pad.press("up")
    assert "The A button lifts a disk" in player.heard()
    pad.press("right left")
    assert player.said[-2:] == ["Peg B: empty.", "Peg A: 3, 2, 1."]


def test_the_stick_has_a_dead_zone_and_repeats_while_held(player, pad):
    player.open("five:3")
    pad.press("left")
    pad.tilt(0.3)
    assert marked(player) == "A"
    for trembling in (0.7, 0.5, 0.7):
        pad.tilt(trembling)
    pad.tilt(0.7, 0.7)
    assert marked(player) == "B"
    assert not player.desktop.resting
    player.wait(1)
    assert marked(player) == "E"
    pad.tilt(-1)
    pad.tilt(0)
    player.wait(1)
    assert marked(player) == "D"


def test_pulling_the_pad_out_puts_the_disk_back_and_stops_the_repeat(player, pad, plug_in):
    player.open("five:3")
    pad.press("a")
    pad.hold("right")
    assert player.hand.source == "A"
    pad.unplug()
    player.wait(1)
    assert (player.hand.source, player.position) == (None, "AAA")
    plug_in().press("right")
    assert marked(player) == "C"


def test_a_second_pad_can_finish_a_move_and_outlast_the_first(player, pad, plug_in):
    player.open("3")
    pad.press("a")
    second = plug_in()
    second.press("right a")
    assert player.position == "AAB"
    pad.unplug()
    second.press("x")
    assert player.position == "AAA"


def test_a_window_without_the_focus_ignores_the_pad(player, pad):
    player.open("five:3")
    pad.hold("right")
    player.send(Event(pygame.WINDOWFOCUSLOST))
    player.wait(1)
    pad.press("y y")
    player.send(Event(pygame.WINDOWFOCUSGAINED))
    player.wait(1)
    assert (marked(player), player.position) == ("B", "AAA")


@pytest.mark.parametrize("start", ["pygame.joystick.init", "pygame._sdl2.controller.init"])
def test_the_game_runs_where_pads_cannot_be_opened(launch, monkeypatch, start):
    def fail():
        raise pygame.error("no joysticks")

    monkeypatch.setattr(start, fail)
    player = launch().open("1")
    player.send(Event(pygame.JOYDEVICEADDED, device_index=0))
    player.finish()
    assert player.at == "Win"


def test_rush_is_played_and_no_stray_button_ends_it(player, pad):
    player.click("Rush")
    pad.press("a")
    pad.press("down down a a x y select lt rt rb rb rb down a a")
    assert player.at == "Rush"
    play_best_moves(player, pad)
    pad.press("down a down a")
    player.wait(2)
    assert (player.at, player.screen.mode.run.score) == ("Rush", 1)
    go_to_control(player, pad, "end")
    pad.press("a")
    assert player.at != "Rush"


def test_the_replay_plays_steps_and_changes_speed(player, pad):
    player.watch("5").keys("p")  # with the panel open, a step is one line of its code
    replay = player.screen.replay
    was_playing = replay.playing
    pad.press("a")
    assert replay.playing != was_playing
    speed = replay.speed
    pad.press("rt")
    assert replay.speed > speed
    pad.press("lt right")
    made = replay.moves_made
    pad.press("right")
    assert (replay.speed, replay.moves_made) == (speed, made + 1)
    pad.press("down")
    first = focus(player)
    pad.press("right")
    assert focus(player) not in (None, first)
    assert replay.moves_made == made + 1


def test_the_editors_board_is_arranged(player, pad):
    player.click("Custom")
    player.enter_code("3")
    board = next(each for each in player.screen.controls() if each.holds_disk)
    go_to_control(player, pad, board.id)
    pad.press("right")
    go_to_control(player, pad, "play")
    pad.press("a")
    assert player.loaded().position == "AAB"


@pytest.mark.slow
@pytest.mark.parametrize("button", ["down", "rt"])
@pytest.mark.parametrize("destination", [to.Help(), to.Records(), to.Menu()], ids=["help", "records", "menu"])
def test_a_long_page_scrolls_to_its_end(player, pad, destination, button):
    player.resize((640, 360))
    player.app.go.open(destination)
    screen = player.screen
    offsets = []
    for _ in range(30):
        pad.press(button)
        offsets.append(screen.scrolling.offset)
    assert max(offsets) == screen.scrolling.overflow > 0


def test_right_turns_the_help_to_the_pads_buttons(player, pad):
    player.keys("F1")
    pad.press("right")
    assert "Lift, drop or press" in player.text


def puzzle_screens(player):
    return tour_of_puzzle(player, "4")


def leaves_by(player, pad, arrow):
    start = focus(player)
    for _ in range(20):
        pad.press(arrow)
        if focus(player) != start:
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("size", [UPRIGHT, (800, 600)], ids=str)
@pytest.mark.parametrize("leg", [puzzle_screens, *LEGS], ids=lambda leg: leg.__name__)
def test_a_pad_reaches_every_control_and_none_traps_it(player, pad, leg, size):
    player.set(reduced_motion=True)
    for stop in leg(player):
        player.resize(size)
        wanted = [each.id for each in player.screen.controls() if each.focusable and each.enabled]
        for control_id in wanted:
            go_to_control(player, pad, control_id)
        for control_id in wanted:
            for arrow in ("up", "down"):
                player.screen.interaction.focused = control_id
                assert len(wanted) == 1 or leaves_by(player, pad, arrow), (stop, control_id, arrow)
        player.screen.interaction.focused = None
        player.resize((800, 600))


def test_the_first_level_names_the_pads_buttons_until_a_key_is_pressed(player, pad):
    player.open("3")
    pad.press("up")
    assert "The A button" in player.text and "click" not in player.text
    pad.press("a")
    assert "The A button" in player.text and "click" not in player.text
    player.keys("3 1")
    assert "click the peg" in player.text


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_the_words_for_a_pad_fit_small_windows(player, pad, language):
    player.open("3")
    player.set(language=language, large_text=True)
    pad.press("up")
    for size in (UPRIGHT, LOW, SMALLEST):
        player.resize(size)
        assert list(faults_of(player)) == []
