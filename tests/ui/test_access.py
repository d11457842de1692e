"""Every screen can be read, and works without a mouse."""

from itertools import pairwise
from math import dist
from zlib import crc32

import pytest
from fontTools.ttLib import TTFont

from game.assets_folder import ASSETS
from game.play.puzzles.levels import chapters
from game.ui.drawing import theme
from game.ui.drawing.glyphs import GLYPHS
from tests.ui.faults import SMALLEST, TIGHTEST, TO_XYZ, contrast, faults_of_tour, linear, times
from tests.ui.tour import all_screens, whole_tour

# Machado, Oliveira and Fernandes (2009), at full severity, in linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
    "tritanopia": [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ],
}


def lab(color, matrix):
    x, y, z = (part ** (1 / 3) for part in times(TO_XYZ, times(matrix, linear(color))))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("colors", theme.THEMES.values(), ids=theme.THEMES)
def test_every_text_colour_stands_out_on_every_surface(colors):
    for surface in (colors.ground, colors.panel, colors.well, colors.control):
        for color in (colors.text, colors.muted, colors.secondary, colors.accent, colors.good, colors.bad):
            assert contrast(color, surface) >= 4.5
    assert all(contrast(colors.on_accent, each) >= 4.5 for each in (colors.accent, colors.good, colors.bad))
    assert all(contrast(theme.DISK_INK, disk) >= 4.5 for disk in (*theme.DISKS, *theme.GOLDEN_DISKS))


@pytest.mark.parametrize("kind", COLOUR_BLINDNESS)
def test_neighbouring_disks_and_slips_stay_distinct_with_colour_blindness(kind):
    matrix = COLOUR_BLINDNESS[kind]
    for one, other in [
        *pairwise([*theme.DISKS, theme.DISKS[0]]),
        *[(each.good, each.bad) for each in theme.THEMES.values()],
    ]:
        assert dist(lab(one, matrix), lab(other, matrix)) >= 15, (one, other)


@pytest.mark.parametrize("path", sorted((ASSETS / "fonts").glob("Inter*.otf")), ids=lambda path: path.stem)
def test_the_fonts_hold_every_glyph_and_the_counters_digits_are_of_one_width(path):
    font = TTFont(path)
    glyphs = font.getBestCmap()
    assert set(map(chr, glyphs)) >= GLYPHS
    widths = {font["hmtx"][glyphs[ord(digit)]][0] for digit in "0123456789"}
    assert (len(widths) == 1) == ("Tabular" in path.stem)


@pytest.mark.slow
@pytest.mark.parametrize("name", theme.THEMES)
def test_every_screen_can_be_read_in_every_theme_and_text_size(player, name):
    ways = [(size, name, False) for size in TIGHTEST] + [(SMALLEST, name, True)]
    faults = faults_of_tour(player, whole_tour(player), lambda turn: [ways[turn % len(ways)]])
    assert not faults, faults


@pytest.mark.slow
@pytest.mark.parametrize("name", ["dark", "light"])
def test_play_and_a_win_can_be_read_against_every_chapters_scene(player, name):
    def stops():
        for chapter in chapters().values():
            player.open(chapter.levels[0].puzzle.code)
            yield chapter.id
            player.finish()
            yield f"{chapter.id}, won"

    faults = faults_of_tour(player, stops(), lambda turn: [((1280, 720), name, False)])
    assert not faults, faults


def test_the_tour_visits_and_draws_every_screen(player):
    assert {type(player.screen) for _ in whole_tour(player) if player.text} == all_screens()


@pytest.mark.slow
def test_tab_reaches_every_control_with_a_visible_focus(player):
    for stop in whole_tour(player):
        interaction = player.screen.interaction
        wanted = {each.id for each in player.screen.controls() if each.focusable and each.enabled}
        reached = set()
        pictures = set()
        interaction.focused = None
        for _ in wanted:
            player.keys("TAB")
            reached.add(interaction.focused)
            pictures.add(crc32(player.surface().get_buffer()))
        assert reached == wanted, stop
        assert len(pictures) == len(wanted), stop
        interaction.focused = None


def test_a_button_looks_different_when_hovered_pressed_and_focused(player):
    player.wait(1)
    pictures = {player.picture()}
    for act in (lambda: player.point_at("Menu"), lambda: player.press("Menu"), lambda: player.keys("TAB")):
        act()
        pictures.add(player.picture())
    assert len(pictures) == 4


def test_arrows_move_the_focus_across_the_level_cards(player):
    player.chapter("tower").keys("DOWN RIGHT DOWN RIGHT RETURN")
    assert player.game.puzzle.code == "9"
