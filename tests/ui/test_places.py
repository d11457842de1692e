"""The places that the chapters' scenes show."""

from io import BytesIO
from itertools import combinations, pairwise

import pygame
import pytest

from game.play.puzzles.levels import chapters
from game.ui.drawing import THEMES, Scene, ScenePicture
from game.ui.drawing.places import landscape, svg
from game.ui.drawing.scene import LAMPS
from tests.ui.player import overhearing

CHAPTERS = ["learn", *chapters()]


def picture(scene, theme="dark", size=(320, 180)):
    svg = ScenePicture(scene, THEMES[theme]).svg(size)
    return pygame.image.load(BytesIO(svg.encode()), "scene.svg")


def differences(one, other, by):
    """The pixels in which two pictures differ by at least `by` in some channel."""
    mask = pygame.mask.from_threshold(one, (0, 0, 0), (by, by, by, 255), other)
    mask.invert()
    return mask


def outline(surface):
    """Where the colour changes sharply from left to right, whatever the colours are."""
    width, height = surface.get_size()
    left = surface.subsurface((0, 0, width - 2, height)).copy()
    right = surface.subsurface((2, 0, width - 2, height)).copy()
    return differences(left, right, by=14)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_every_chapter_has_a_place_with_an_outline_of_its_own(theme):
    outlines = {chapter: outline(picture(Scene(chapter), theme)) for chapter in CHAPTERS}
    for one, other in combinations(outlines, 2):
        shared = outlines[one].overlap_area(outlines[other], (0, 0))
        assert shared < 0.5 * max(outlines[one].count(), outlines[other].count()), (one, other)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_more_stars_light_more_lamps(chapter, theme):
    pictures = [picture(Scene(chapter, lit), theme) for lit in range(LAMPS + 1)]
    lit_areas = [differences(pictures[0], each, by=20).count() for each in pictures]
    assert all(fewer < more for fewer, more in pairwise(lit_areas)), lit_areas


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_band_behind_the_heading_is_calm_in_any_shape_of_window(chapter, size):
    width, height = size
    heading = picture(Scene(chapter, LAMPS), size=size).subsurface((0, 0, width, height // 9))
    assert outline(heading).count() == 0


@pytest.mark.slow
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_lamps_are_as_bright_with_the_landmark_on_either_side(chapter):
    def lit_area(on_right):
        dark = picture(Scene(chapter, 0, landmark_on_right=on_right), size=(640, 360))
        lit = picture(Scene(chapter, LAMPS, landmark_on_right=on_right), size=(640, 360))
        return differences(dark, lit, by=60).count()

    assert lit_area(on_right=True) == pytest.approx(lit_area(on_right=False), rel=0.25)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_no_round_sun_stands_behind_the_disks_of_the_stilt_houses(theme):
    def has_a_round_sun(scene):
        stages = []
        discs = []
        with (
            overhearing(landscape, "sun_or_moon", lambda stage, **place: stages.append(stage)),
            overhearing(svg, "disc", lambda x, y, radius, color, *_, **__: discs.append((radius, color))),
        ):
            picture(scene, theme)
        return any(radius > 10 and color == stages[0].colors.orb for radius, color in discs)

    assert not has_a_round_sun(Scene("short"))
    assert has_a_round_sun(Scene("short", landmark_on_right=True)), "no board stands before this one"
