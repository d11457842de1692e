"""What is wrong with a screen: text that is clipped, faint or overlapping, or that lacks a glyph."""

from functools import cache
from itertools import combinations, pairwise
from unittest.mock import patch

import pygame
from fontTools.ttLib import TTFont
from pygame.event import Event

from game.assets_folder import ASSETS
from game.frontends.desktop.canvas import DesktopCanvas
from game.ui.drawing import fonts

SMALLEST = (640, 480)
TO_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]  # relative to white


def linear(color):
    return [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def contrast(one, other):
    dark, light = sorted(times(TO_XYZ, linear(color))[1] + 0.05 for color in (one, other))
    return light / dark


@cache
def glyphs_of(file):
    return set(map(chr, TTFont(ASSETS / "fonts" / file).getBestCmap()))


def missing_glyphs(text, face="Regular"):
    return {
        char for run, file in fonts.runs(text, fonts.face_named(face)) for char in set(run) - glyphs_of(file)
    }


def faults_of(player):
    player.send(Event(pygame.WINDOWLEAVE))  # or a key's letter would sit on a button's edge
    player.settle()
    with patch.object(DesktopCanvas, "line", autospec=True, side_effect=DesktopCanvas.line) as drawn:
        lines, canvas = player.lines(), player.app.display.canvas
    paths = [map(player.pixel, call.args[1]) for call in drawn.call_args_list if call.args[0] is canvas]
    strokes = [stroke for path in paths for stroke in pairwise(path)]
    window = canvas.surface.get_rect()
    controls = {control.id: canvas.rect(control.box) for control in player.screen.controls()}
    assert len(controls) == len(player.screen.controls())
    yield from (f"{name} is outside" for name, rect in controls.items() if not window.contains(rect))
    for (one, first), (other, second) in combinations(controls.items(), 2):
        if first.colliderect(second) and other != f"review {one}":  # that button lies on its card
            yield f"{one} overlaps {other}"
    for line in lines:
        if "…" in line.text or not window.contains(line.ink):
            yield f"{line.text!r} is clipped"
        if missing_glyphs(line.text):
            yield f"{line.text!r} lacks a glyph"
        if contrast(line.color, line.behind) < 4.5:
            yield f"{line.text!r} is faint"
        if any(map(line.ink.inflate(4, 4).clipline, strokes)):
            yield f"{line.text!r} is touched by an arrow or a line"
        for name, rect in controls.items():
            if rect.colliderect(line.ink) and not rect.contains(line.ink):
                yield f"{line.text!r} crosses the edge of {name}"
    yield from (
        f"{a.text!r} overlaps {b.text!r}" for a, b in combinations(lines, 2) if a.ink.colliderect(b.ink)
    )


def faults_of_tour(player, stops, looks_at):
    player.resize(SMALLEST)
    player.progress.change(reduced_motion=True)
    faults = []
    for turn, stop in enumerate(stops):
        for size, name, large in looks_at(turn):
            player.progress.change(theme=name, large_text=large)
            player.resize(size)
            faults += [f"{stop} at {size}, {name}{', large' * large}: {fault}" for fault in faults_of(player)]
    return "\n".join(faults)
