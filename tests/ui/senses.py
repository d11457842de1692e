"""What reaches a player besides text: the sounds played, and the lines drawn."""

import pytest

from game.frontends.desktop.canvas import DesktopCanvas


def listen(player):
    """Take the place of the loudspeaker, and return a list that gains the name of each sound."""
    heard = []
    player.desktop.frontend.audio.play = lambda name, volume: heard.append(name)
    return heard


def strokes(player):
    """Return the points of every line in a fresh frame."""
    drawn = []
    draw_line = DesktopCanvas.line

    def trace(canvas, points, *arguments, **options):
        drawn.append(points)
        draw_line(canvas, points, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DesktopCanvas, "line", trace)
        player.lines()
    return drawn
