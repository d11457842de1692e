"""The board shows the rules: bridges, magnets' faces and a pattern's goal."""

import pygame
import pytest

from game.ui.board.disks import draw_numbered_disk, resting_box
from game.ui.board.look import DiskFace
from game.ui.drawing import CREAM, DISK_INK, JADE, Box, styles
from game.ui.page import Page
from game.ui.tree import Drawing
from tests.ui.faults import faults_of, luminance

PHONE = Box(10, 10, 336, 300)
LOW = Box(10, 10, 600, 170)


@pytest.fixture
def player(player):
    player.set(reduced_motion=True, theme="contrast")
    return player


def colors_in(player, box):
    """Return the colour of each pixel of a box, by its place."""
    rect = player.app.display.canvas.rect(box)
    surface = player.app.display.canvas.surface
    places = [(x, y) for x in range(rect.left, rect.right) for y in range(rect.top, rect.bottom)]
    return {place: tuple(surface.get_at(place))[:3] for place in places}


def gap_between(player, left, right):
    geometry = player.geometry()
    pier = geometry.pier(left)
    return pier._replace(x=pier.right, width=geometry.pier(right).x - pier.right).inset(3, 0)


def under(player, peg):
    geometry = player.geometry()
    top = geometry.base.bottom + 12
    return Box(geometry.peg_x(peg) - 25, top, 50, geometry.box.bottom - top)


def bridge_in(player, box):
    player.draw_afresh()
    colors = set(colors_in(player, box).values())
    if JADE in colors:
        return "lit"
    if any(red > 200 and green < 100 for red, green, _ in colors):
        return "plain"
    return None


def bridges_of_star(player):
    gaps = [gap_between(player, *pair) for pair in ("AB", "BC", "CD")]
    return [bridge_in(player, box) for box in [*gaps, under(player, "C")]]


def test_there_is_a_bridge_for_each_way_and_no_other(player):
    player.open("star:4")
    assert bridges_of_star(player) == ["plain", "plain", None, "plain"]


def test_lifting_a_disk_lights_only_the_bridges_that_it_can_take(player):
    player.open("star:CBA").click("B")
    player.settle()
    assert bridges_of_star(player) == ["plain", "lit", None, "lit"]
    player.click("B")
    player.settle()
    assert "lit" not in bridges_of_star(player)


def arrow_in(player, box):
    """Return the way that a triangle points: its blunt end is the taller."""
    player.draw_afresh()
    columns = [x for (x, _), color in colors_in(player, box).items() if color == CREAM]
    if not columns:
        return None
    middle = (min(columns) + max(columns)) / 2
    return "right" if sum(columns) / len(columns) < middle else "left"


def test_only_a_one_way_bridge_has_an_arrow_and_it_points_the_way(player):
    player.open("cyclic:3")
    assert arrow_in(player, gap_between(player, "A", "B")) == "right"
    assert arrow_in(player, under(player, "B")) == "left"
    player.open("adjacent:3")
    assert arrow_in(player, gap_between(player, "A", "B")) is None


@pytest.mark.parametrize("ticked", [False, True])
def test_a_magnet_s_upper_face_is_told_by_its_sign(player, ticked):
    player.open("magnetic:2")
    canvas = player.app.display.canvas
    red_up = DiskFace(player.game.position, disk=1, ticked=ticked)
    box = Box(20, 20, 160, 40)
    ink = {}
    for sign, face in {"plus": red_up, "minus": red_up._replace(turned=True)}.items():
        draw_numbered_disk(canvas, box, player.board.stand, face)
        corner = colors_in(player, Box(26, 23, 22, 17))
        ink[sign] = sum(luminance(color) < luminance(DISK_INK) + 0.1 for color in corner.values())
    assert ink["plus"] > 1.4 * ink["minus"] > 0


def test_a_pattern_s_goal_stands_over_its_pegs(player):
    player.open("AAA-BCB")
    geometry = player.geometry()
    _, peg_top = player.pixel((0, geometry.peg_top))
    numbers = [line for line in player.lines() if line.text in ("1", "2", "3") and line.ink.bottom < peg_top]
    pegs = {line.text: geometry.peg_at(line.ink.centerx / player.screen.canvas.scale) for line in numbers}
    assert pegs == {"3": "B", "2": "C", "1": "B"}


@pytest.mark.parametrize("box", [PHONE, LOW], ids=["phone", "low"])
@pytest.mark.parametrize("code", ["five:ABCDE-EEDAB", "star:ACDA-CDAC", "cyclic:4", "four+B1+C2:5", "12"])
def test_a_small_board_keeps_within_its_box_and_its_text_can_be_read(player, monkeypatch, code, box):
    player.open(code)
    board = player.board

    def draw_only_the_board(canvas):
        canvas.surface.fill("black")
        board.draw(canvas, box)

    only_the_board = Drawing(lambda canvas, _: draw_only_the_board(canvas))
    monkeypatch.setattr(player.screen, "view", lambda: Page(only_the_board))
    assert list(faults_of(player)) == []

    canvas = player.app.display.canvas
    draw_only_the_board(canvas)
    canvas.surface.fill("black", canvas.rect(box.inset(-1, -styles.M)))
    assert (
        pygame.mask.from_threshold(canvas.surface, (0, 0, 0), (1, 1, 1)).count()
        == canvas.size[0] * canvas.size[1]
    )


def test_disks_are_chunky_on_a_phone(player):
    geometry = player.open("3").board.geometry(PHONE, pixel=1)
    assert resting_box(geometry, player.game.position, 1).height >= 30
