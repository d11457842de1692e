"""The page looks as the desktop's window does, and follows the browser's preferences."""

from contextlib import closing
from datetime import date

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.ui.player import Player
from tests.web.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.slow

SHRINK = 8  # the two set text and smooth edges differently, which this blurs away
TOLERANCE = 32  # of 255
MOST_THAT_DIFFERS = 0.006  # as a share of the picture
HALF_BRIGHT = 128
# The keys that lead from each screen to the next. The two space a hint's words a little differently.
WALK = {"play": "1 2", "hint": "1 3 h", "map": "m", "replay": "s End"}


def share_that_differs(one, other):
    difference = ImageChops.difference(one.reduce(SHRINK), other.reduce(SHRINK))
    red, green, blue = difference.split()
    greatest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    counts = greatest.histogram()
    return sum(counts[TOLERANCE:]) / sum(counts)


def brightness(tab):
    (mean,) = ImageStat.Stat(tab.picture().convert("L")).mean
    return mean


@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "dark"), (PHONE, "light")], ids=["desktop", "phone"])
def test_screens_look_as_they_do_in_the_window(new_visitor, path, tmp_path, device, theme):
    tab = new_visitor(**device, color_scheme=theme, reduced_motion="reduce").open("4")
    size = (device["viewport"]["width"], device["viewport"]["height"])
    shares = {}
    with closing(Player(path)) as player:
        player.today = date.today()
        player.set(theme=theme, reduced_motion=True)
        player.open("4").resize(size)
        for screen, keys in WALK.items():
            player.keys(keys.replace("End", "END"))
            player.settle()
            in_window = Image.frombytes("RGB", size, player.picture())
            tab.keys(keys)
            tab.settle()
            on_page = tab.picture()
            in_window.save(tmp_path / f"{screen}-window.png")
            on_page.save(tmp_path / f"{screen}-page.png")
            shares[screen] = share_that_differs(in_window, on_page)
    assert max(shares.values()) < MOST_THAT_DIFFERS, f"{shares}: the pictures are in {tmp_path}"


def test_it_follows_the_browsers_language_and_colour_scheme(new_visitor):
    tab = new_visitor(**DESKTOP, locale="de-AT", color_scheme="light").open("cyclic:2")
    assert tab.title.startswith("Eigenbau, 2 Scheiben")
    assert tab.page.get_attribute("html", "lang") == "de"
    tab.settle()
    assert brightness(tab) > HALF_BRIGHT
    tab.page.emulate_media(color_scheme="dark")
    tab.until(lambda: brightness(tab) < HALF_BRIGHT)
