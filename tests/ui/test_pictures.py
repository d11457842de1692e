"""Each stop of the tour looks like its reference picture.

`HANOI_RENEW_PICTURES=1 python -m pytest tests/ui/test_pictures.py` draws the references anew.
"""

import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops

from game.frontends.desktop.canvas import DesktopCanvas
from tests.ui.tour import tour_of_puzzle, tour_of_the_rest

REFERENCES = Path(__file__).with_name("pictures")
TOURS = {
    "tower": ("4", "dark"),
    "cyclic": ("cyclic:AACB-CAAC", "light"),
    "giant": ("12", "contrast"),
    "magnets": ("magnetic:ACB/C", "dark"),
    "rest": (None, "dark"),
}
SHRINK = 4
TOLERANCE = 32  # of 255, in any channel of any pixel


def picture_of(player):
    """Without text, which the two pygames set differently and which other tests read."""
    with patch.object(DesktopCanvas, "put_text"):
        player.settle()
        player.draw_afresh()
    return Image.frombytes("RGB", (1280, 720), player.picture()).reduce(SHRINK)


def file_name(stop):
    return stop.lower().replace(",", "").replace(" ", "-") + ".png"


def difference(one, other):
    return max(highest for _, highest in ImageChops.difference(one, other.convert("RGB")).getextrema())


@pytest.mark.parametrize("tour", TOURS)
def test_every_stop_looks_like_its_reference(player, tour, tmp_path):
    folder = REFERENCES / tour
    code, theme = TOURS[tour]
    player.set(reduced_motion=True, theme=theme)
    if code:
        stops = tour_of_puzzle(player, code)
    else:
        stops = tour_of_the_rest(player)
    drawn = {file_name(stop): picture_of(player) for stop in stops}
    if os.environ.get("HANOI_RENEW_PICTURES"):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, picture in drawn.items():
            picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(folder / name, optimize=True)
    assert set(drawn) == {path.name for path in folder.iterdir()}
    differences = {name: difference(picture, Image.open(folder / name)) for name, picture in drawn.items()}
    changed = {name: amount for name, amount in differences.items() if amount > TOLERANCE}
    for name in changed:
        drawn[name].save(tmp_path / name)
    assert not changed, f"what was drawn is in {tmp_path}"
