import pygame
import pytest
from pygame.event import Event

from game.ui.board.pieces import resting_box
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


def test_anywhere_else_in_the_column_takes_the_top_disk(built):
    x, y = on_disk(built, 3)
    for spot in [(x, y - 200), (x - 170, y), on_disk(built, 6)]:
        built.click(spot)
        assert len(built.hand.disks) == 1
        built.keys("ESCAPE")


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
    built.click("B")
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
