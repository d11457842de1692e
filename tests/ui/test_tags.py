"""No tag on the board covers a disk, however narrow the window."""

import pytest

from game.ui.board import board, columns, marks
from game.ui.board.disks import resting_box
from game.ui.screens.play import advice
from tests.ui.player import overhearing
from tests.ui.test_carrying import build, on_disk

SMALL_WINDOWS = [(640, 480), (390, 760), (360, 640)]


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
    with overhearing(board, "draw_numbered_disk", lambda canvas, box, *look, **more: boxes.append(box)):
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


@pytest.mark.parametrize("size", SMALL_WINDOWS)
def test_each_mark_of_a_plan_is_written_on_its_own_disk(player, size):
    player.resize(size)
    player.open("5").keys("h")
    assert not tags_of(player) and "→" not in player.text
    player.keys("p")
    labels = [line for line in player.lines() if "→" in line.text]
    assert {"5 → C", "4 → B"} <= {label.text for label in labels} and not tags_of(player)
    for label in labels:
        disk = resting_box(player.geometry(), player.game.position, int(label.text[0]))
        assert player.screen.canvas.rect(disk).contains(label.ink), label.text


@pytest.mark.slow
@pytest.mark.parametrize("size", SMALL_WINDOWS)
@pytest.mark.parametrize(("code", "disks"), [("6", 3), ("6", 4), ("6", 5), ("12", 11), ("20", 18)])
def test_a_towers_handle_and_price_cover_no_disk(player, code, disks, size):
    build(player, code, disks)
    player.resize(size)
    player.point_at(on_disk(player, disks))
    assert len(tags_of(player)) == 3  # the third says that the tower is built
    assert not covering(player)
