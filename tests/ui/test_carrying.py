import pygame
import pytest
from pygame.event import Event

from game.ui.board.disks import resting_box
from game.ui.board.grips import Grips
from tests.ui.senses import listen

LAST = "18,446,744,073,709,551,615"


@pytest.fixture
def built(player):
    """A tower of 3 on B, and disk 4 on C."""
    player.open("6").moves("AB AC BC AB CA CB AB AC")
    player.wait(1)
    return player


def on_disk(player, disk):
    return player.pixel(resting_box(player.geometry(), player.game.position, disk).center)


@pytest.mark.parametrize(
    ("disk", "position", "moves"), [(3, "AACCCC", 15), (2, "AACBCC", 11), (1, "AACBBC", 9)]
)
def test_a_disk_of_a_built_tower_brings_all_above_it(built, disk, position, moves):
    built.drag(on_disk(built, disk), "C")
    assert (built.position, built.game.attempt.moves) == (position, moves)


def handle_of(player):
    return next(line.ink.center for line in player.lines() if line.text.startswith("↑ Carry"))


def build(player, code, disks):
    """Play the best steps until a tower of this many disks can be carried."""
    player.open(code)
    while player.hand.most_from(player.game.position.peg_of(1)) < disks:
        player.step(player.game.best().step)
    player.settle()


@pytest.mark.parametrize("drift", [0, 15, 40])
def test_a_click_anywhere_in_the_column_takes_the_top_disk(built, drift):
    x, y = on_disk(built, 3)
    for across, down in [(x, y), on_disk(built, 2), (x, y - 200), (x - 160, y)]:
        built.drag((across, down), (across + drift, down))
        assert list(built.hand.disks) == [1]
        built.keys("ESCAPE")


@pytest.mark.parametrize("by_finger", [False, True])
@pytest.mark.parametrize("above", [4, 12, 20])
def test_a_press_just_above_a_tower_takes_one_disk(built, above, by_finger):
    built.by_finger = by_finger
    top_disk = resting_box(built.geometry(), built.game.position, 1)
    built.click(built.pixel((top_disk.center[0], top_disk.y - above)))
    assert list(built.hand.disks) == [1]


WAYS_TO_CARRY = {
    "click the handle": lambda player: player.click(handle_of(player), "C"),
    "drag the handle": lambda player: player.drag(handle_of(player), "C"),
    "drag a disk": lambda player: player.drag(on_disk(player, 3), "C"),
    "shift and click": lambda player: (player.shift_click("B"), player.click("C")),
    "shift and key": lambda player: player.keys("shift+2 3"),
}


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS_TO_CARRY)
@pytest.mark.parametrize("top_disk_is_lifted", [False, True])
def test_each_way_takes_the_tower_even_with_its_top_disk_lifted(built, way, top_disk_is_lifted):
    if top_disk_is_lifted:
        built.click(on_disk(built, 1))
    WAYS_TO_CARRY[way](built)
    assert built.position == "AACCCC"


def test_shift_again_puts_the_tower_back_and_then_a_plain_click_takes_one_disk(built):
    built.shift_click("B")
    built.shift_click("B")
    assert not built.hand.disks
    built.click(on_disk(built, 3))
    assert list(built.hand.disks) == [1]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(640, 480), (1280, 720), (900, 1600)])
@pytest.mark.parametrize("code", ["20", "64"])
def test_any_disk_of_a_tall_puzzle_takes_the_whole_tower_in_any_window(player, code, size):
    player.resize(size)
    build(player, code, disks=6)
    for disk in (1, 3, 6):
        player.press(on_disk(player, disk))
        player.point_at("A")
        assert len(player.hand.disks) == 6
        player.keys("ESCAPE")
        player.release("A")


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
@pytest.mark.parametrize("code", ["6", "10", "20", "64"])
def test_the_handle_fits_a_finger_and_keeps_clear_of_the_disks_and_the_sky(player, code, size):
    player.resize(size)
    geometry = player.open(code).geometry()
    full_peg = player.game.position
    for position in (full_peg, type(full_peg)("A" * (full_peg.disks - 2) + "CC")):
        grips = Grips(geometry, position, tower_disks=2, by_finger=True)
        handle = grips.handle()
        target = grips.handle_target()
        assert min(target.width, target.height) >= 44 and grips.at(handle.center) == grips.tower
        assert handle.y >= geometry.peg_top - 4
        assert geometry.box.x <= handle.x and handle.right <= geometry.box.right
        assert not any(handle.overlaps(resting_box(geometry, position, disk)) for disk in (1, 2))


@pytest.mark.parametrize(
    ("code", "moves", "disk", "reason"),
    [
        ("5", "", 3, "only in a puzzle of 6 disks or more"),
        ("four:6", "", 3, "Under these rules"),
        ("6", "", 3, "That tower is not built yet. Move disk 3"),
        ("6", "AC", 3, "Only a tower of the smallest disks"),
        ("6", "AC AB CA", 3, "Only a tower of the smallest disks"),
    ],
)
def test_a_player_who_has_carried_is_told_why_a_tower_did_not_come(player, code, moves, disk, reason):
    player.progress.mark_carry_learned()
    player.open(code).moves(moves)
    player.drag(on_disk(player, disk), "B")
    assert player.game.attempt.moves == len(moves.split()) + 1 and reason in player.text
    player.keys("2")
    assert reason not in player.text


def test_the_setting_is_named_when_it_keeps_a_tower_from_coming(built):
    built.progress.mark_carry_learned()
    built.click("Menu", "carrying", "Back")
    built.drag(on_disk(built, 3), "C")
    assert built.position == "AACBBC" and "Carry towers is off" in built.text


def test_no_reason_is_given_to_a_beginner_or_for_a_click_or_over_a_refusal(player):
    player.open("5").drag(on_disk(player, 3), "B")
    assert "Only the top disk came" not in player.text
    player.progress.mark_carry_learned()
    player.click(on_disk(player, 4), "C")
    assert "Only the top disk came" not in player.text
    player.drag(on_disk(player, 5), "B")
    assert "Disk 3 cannot go on disk 1" in player.text


def test_hovering_shows_what_a_carry_counts(built):
    built.point_at(on_disk(built, 2))
    assert "3 moves" in [line.text for line in built.lines()]


def test_shift_lifts_the_largest_tower_and_the_arrows_change_it(built):
    hand = built.hand
    for keys, disks in [("shift+2", [3, 2, 1]), ("UP", [3, 2, 1]), ("DOWN", [2, 1]), ("2 shift+1", [5])]:
        built.keys(keys)
        assert list(hand.disks) == disks
    built.keys("ESCAPE 2 UP UP 3")
    assert built.position == "AACCCC" and "Tower of 4 built" not in built.text
    built.wait(2)
    assert "Tower of 4 built" in built.text


def test_the_wheel_takes_more_of_a_tower_toward_the_player_and_less_away(built):
    toward = Event(pygame.MOUSEWHEEL, x=0, y=-1)
    away = Event(pygame.MOUSEWHEEL, x=0, y=1)
    built.click(on_disk(built, 3))
    held = []
    for turn in (toward, toward, toward, away, away, away):
        built.send(turn)
        held.append(len(built.hand.disks))
    assert held == [2, 3, 3, 2, 1, 1]


def test_a_carry_is_one_step_for_undo_redo_and_a_later_launch(built, launch):
    built.keys("shift+2 3 u")
    assert built.game.attempt.moves == 8
    player = launch()
    player.keys("y")
    assert player.app.window.title == "The Tower, Level 4 — 15 / 63 moves — Hanoi"


def test_the_tower_flies_as_one_and_the_counter_rolls_up(built):
    heard = listen(built)
    counts = set()
    flown = set()
    built.keys("shift+2 3")
    for _ in range(60):
        built.send()
        counts.add(built.text.partition(" / 63")[0].split()[-1])
        flown.add(flight.disks if (flight := built.board.motion.picture()[1]) else None)
    assert flown == {range(3, 0, -1), None} and len(counts) > 4 and "15" in counts and "thud" in heard


def test_carrying_is_introduced_until_it_is_first_used(built):
    assert "You have built a tower of 3, so now you can carry it" in built.text
    built.keys("shift+2 3")
    assert "now you can carry" not in built.text


def test_a_setting_turns_it_off(built):
    built.click("Menu", "carrying", "Back")
    built.keys("shift+2")
    assert len(built.hand.disks) == 1
    built.keys("h")
    assert "Move disk 1" in built.text


@pytest.mark.slow
def test_the_legend_takes_127_drags_by_the_handle(player):
    player.set(reduced_motion=True)
    player.open("64")
    for _ in range(127):
        step = player.game.best().step
        grip = (player.spot(step.source)[0], 160)
        if step.is_carry:
            grip = next(line.ink.center for line in player.lines() if line.text == f"↑ Carry {step.disks}")
        player.drag(grip, step.target)
    assert f"{LAST} moves · " in player.text
    assert "The legend is told" in player.text and "The priests would need" in player.text
    assert "585 billion years" in player.text
    assert player.game.attempt.tally.flawless(2**64 - 1)
