"""What reaches a player besides text: the sounds played, the lines drawn, and prices."""

import pytest

from game.frontends.desktop.canvas import DesktopCanvas
from game.ui.controls import button
from tests.ui.player import overhearing


def listen(player):
    """Take the place of the loudspeaker, and return a list that gains the name of each sound."""
    heard = []
    player.desktop.frontend.audio.play = lambda name, volume: heard.append(name)
    return heard


def strokes(player):
    """Return the points of every line in a fresh frame, but not those of the buttons' signs."""
    drawn = []
    draw_line = DesktopCanvas.line

    def trace(canvas, points, *arguments, **options):
        if canvas is player.app.display.canvas:
            drawn.append(points)
        draw_line(canvas, points, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DesktopCanvas, "line", trace)
        player.lines()
    return drawn


def priced(player):
    """Return the ID of each button that wears a star's price in a fresh frame."""
    badges = []
    with overhearing(button, "_draw_price", lambda canvas, badge: badges.append(badge)):
        player.draw_afresh()
    buttons = [each for each in player.screen.controls() if isinstance(each, button.Button)]
    return {each.id for each in buttons for badge in badges if each.box.contains((badge.x, badge.bottom))}
