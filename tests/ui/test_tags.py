"""No tag on the board covers a disk, however narrow the window."""

import pytest

from game.play.journey import journey
from game.ui.board import board, columns, marks
from game.ui.screens.play import advice
from tests.ui.player import overhearing
from tests.ui.test_carrying import build, on_disk

SMALL_WINDOWS = [(640, 480), (390, 760), (360, 640)]
HINTS_A_STOP = 4


def tags_of(player):
    """The words and the box of each tag in a fresh frame."""
    tags = []

    def record(canvas, box, words, *style, **more_style):
        tags.append((words, box))

    with (
        overhearing(advice, "draw_tag", record),
        overhearing(columns, "draw_tag", record),
        overhearing(marks, "draw_tag", record),
    ):
        player.draw_afresh()
    return tags


def disks_of(player):
    """The box of each disk as it is drawn."""
    boxes = []
    with overhearing(board, "draw_piece", lambda canvas, box, *look, **more: boxes.append(box)):
        player.draw_afresh()
    return boxes


def covering(player):
    """The words of each tag that lies on a disk."""
    disks = disks_of(player)
    return [words for words, tag in tags_of(player) if any(map(tag.inset(1).overlaps, disks))]


@pytest.fixture
def player(player):
    player.set(reduced_motion=True)
    return player


def test_the_tag_of_a_disk_on_the_last_peg_finds_room(player):
    player.resize((390, 760))
    player.open("four+B1+C1:BCAD-BDDD").keys("h")
    assert f"→ {player.game.shown_hint.move.target}" in dict(tags_of(player))
    assert not covering(player)


@pytest.mark.parametrize("stop", journey(), ids=lambda stop: stop.code)
def test_no_hint_on_the_journey_covers_a_disk(player, stop):
    player.open(stop.code)
    for _ in range(min(HINTS_A_STOP, stop.optimum - 1)):
        player.keys("h")
        for size in SMALL_WINDOWS:
            player.resize(size)
            assert not covering(player), (size, player.position)
            if not player.game.shown_hint.step.is_carry:  # a tower's outline says enough
                assert any(words.startswith("→") for words, _ in tags_of(player)), (size, player.position)
        player.keys("h")
        if player.at != "Play":
            break


@pytest.mark.parametrize("size", SMALL_WINDOWS)
@pytest.mark.parametrize(("code", "disks"), [("6", 3), ("6", 4), ("6", 5), ("12", 11), ("20", 18)])
def test_a_towers_handle_and_price_cover_no_disk(player, code, disks, size):
    build(player, code, disks)
    player.resize(size)
    player.point_at(on_disk(player, disks))
    assert len(tags_of(player)) == 3  # the third says that the tower is built
    assert not covering(player)
