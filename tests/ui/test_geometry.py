"""What the pixels mean. These hold whatever the look, so renewing the references cannot hide a fault."""

from itertools import pairwise
from math import dist

import pygame
import pytest

from game.ui.drawing import theme
from tests.ui.player import DARK
from tests.ui.senses import strokes


@pytest.fixture(autouse=True)
def still(player):
    player.progress.mark_graph_opened()
    player.set(reduced_motion=True)


def patch_of(player, color, area=None):
    """The pixels of one colour, in the window's coordinates."""
    player.settle()
    surface = player.surface()
    mask = pygame.mask.from_threshold(surface, color, (9, 9, 9, 255))
    if area:
        window = pygame.Mask(surface.get_size())
        window.draw(pygame.Mask(area.size, fill=True), area.topleft)
        mask = mask.overlap_mask(window, (0, 0))
    return mask


def extent(mask):
    first, *rest = (rect for rect in mask.get_bounding_rects() if rect.width > 14)
    return first.unionall(rest)


def word(player, text):
    return next(line.ink for line in player.lines() if line.text.split()[0] == text and len(line.text) < 9)


def arrowheads(player):
    """Each one's tip, and which way it points."""
    heads = [points for points in strokes(player) if len(points) == 3]
    return [
        (tip, (2 * tip[0] - one[0] - other[0], 2 * tip[1] - one[1] - other[1])) for one, tip, other in heads
    ]


def test_a_tower_stands_on_its_peg_and_narrows_upward(player):
    player.open("BBBBB")
    label = word(player, "B")
    column = pygame.Rect(label.centerx - 200, 120, 400, label.top - 120)
    disks = [extent(patch_of(player, color, column)) for color in theme.DISKS[:5]]
    for upper, lower in pairwise(disks):
        assert upper.bottom < lower.top and upper.width < lower.width
    assert all(abs(disk.centerx - label.centerx) <= 3 for disk in disks)


@pytest.mark.parametrize(("moves", "stars"), [("", 3), ("AB BC", 2), ("AB BA " * 3, 1)])
def test_a_levels_card_lights_as_many_stars_as_were_won(player, moves, stars):
    player.open("3").moves(moves)
    player.finish()
    player.chapter("tower")
    card = player.app.display.canvas.rect(player.control("Level 1").box)
    lower_right = pygame.Rect(card.centerx, card.bottom - 70, card.width // 2, 70)
    assert len(patch_of(player, DARK.accent, lower_right).connected_components(40)) == stars


@pytest.mark.parametrize(("code", "source", "target"), [("3", "A", "C"), ("BBC-BBB", "C", "B")])
def test_a_hints_arrow_runs_from_the_source_and_comes_down_on_the_target(player, code, source, target):
    player.open(code).keys("h")
    start, end = word(player, source).centerx, word(player, target).centerx
    ((tip, (_, down)),) = arrowheads(player)
    assert abs(tip[0] - end) < 20 and down > 0
    assert any(abs(points[0][0] - start) < 20 and dist(points[-1], tip) < 1 for points in strokes(player))


def test_the_maps_trail_leads_from_the_start_toward_the_goal_and_marks_a_slip(player):
    player.open("3").keys("m")
    area = player.app.display.canvas.rect(player.control("Positions").box)
    assert not patch_of(player, DARK.good, area).count()
    player.moves("AC AB CB AC")
    trail = extent(patch_of(player, DARK.good, area))
    assert abs(trail.left - area.centerx) < 12 and trail.width > 80 and trail.height > 150
    assert not patch_of(player, DARK.bad, area).count()
    player.moves("BC")
    assert patch_of(player, DARK.bad, area).count()


def test_the_graph_of_a_perfect_game_falls_from_left_to_right(player):
    player.open("4").finish()
    player.keys("v")
    area = player.app.display.canvas.rect(player.control("Graph").box)
    left = area.clip(area.move(-area.width // 2, 0))
    early, late = (patch_of(player, DARK.good, half).centroid() for half in (left, left.move(left.width, 0)))
    assert early[1] + 20 < late[1]


def test_the_graph_of_a_giant_shows_its_early_steps(player):
    player.open("20").keys("h h " * 39 + "v")
    area = player.app.display.canvas.rect(player.control("Graph").box)
    line = extent(patch_of(player, DARK.good, area.clip(area.move(-area.width // 2, 0))))
    assert line.height > area.height / 4
