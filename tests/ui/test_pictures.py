"""A few screens look like their reference pictures.

`HANOI_RENEW_PICTURES=1 python -m pytest tests/ui/test_pictures.py` draws the references anew.
"""

import os
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops

from game.frontends.desktop.canvas import DesktopCanvas
from tests.ui.tour import follow_hints

REFERENCES = Path(__file__).with_name("pictures")
LOOKS = {
    "home": ("dark", lambda player: None),
    "journey": ("dark", lambda player: player.click("journey")),
    "hint": ("dark", lambda player: player.open("4").keys("h p")),
    "win": ("light", lambda player: player.open("3").finish()),
    "bridges": ("light", lambda player: player.open("cyclic:AACB-CAAC")),
    "magnets": ("dark", lambda player: player.open("magnetic:ACB/C").keys("1")),
    "scales": ("dark", lambda player: player.open("four+D5+BC3:5").moves("AB AC BC")),
    "carrying": ("contrast", lambda player: follow_hints(player.open("12"), steps=9)),
    "replay": ("dark", lambda player: player.watch("4").keys("END LEFT")),
    "review": ("dark", lambda player: player.open("3").keys("1 2 2 3 v")),
    "editor": ("light", lambda player: player.click("custom")),
}
SHRINK = 4
TOLERANCE = 32  # of 255, in any channel of any pixel


def picture_of(player):
    """Without text, which the two pygames set differently and which other tests read."""
    with patch.object(DesktopCanvas, "put_text"):
        player.settle()
        player.draw_afresh()
    return Image.frombytes("RGB", (1280, 720), player.picture()).reduce(SHRINK)


def difference(one, other):
    return max(highest for _, highest in ImageChops.difference(one, other.convert("RGB")).getextrema())


@pytest.mark.parametrize("name", LOOKS)
def test_a_screen_looks_like_its_reference(player, name, tmp_path):
    theme, go_there = LOOKS[name]
    player.set(reduced_motion=True, theme=theme)
    go_there(player)
    drawn = picture_of(player)
    reference = REFERENCES / f"{name}.png"
    if os.environ.get("HANOI_RENEW_PICTURES"):
        drawn.quantize(256, Image.Quantize.MAXCOVERAGE).save(reference, optimize=True)

    drawn.save(tmp_path / reference.name)
    assert difference(drawn, Image.open(reference)) <= TOLERANCE, f"what was drawn is in {tmp_path}"
