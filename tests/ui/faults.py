"""What is wrong with a screen: text that is clipped, faint or overlapping, or that lacks a glyph."""

from functools import cache
from itertools import combinations, pairwise
from math import inf

import pygame
from fontTools.ttLib import TTFont
from pygame.event import Event

from game.assets_folder import ASSETS
from game.frontends.desktop.canvas import DesktopCanvas
from game.ui.controls import SMALLEST_TARGET
from game.ui.controls.choices import Segments
from game.ui.drawing import fonts, styles
from game.ui.pieces.scales import ScalesLook
from tests.ui.player import overhearing

UPRIGHT = (360, 640)
LOW = (640, 360)
SMALLEST = (800, 600)  # of the regular layout
TIGHTEST = [UPRIGHT, LOW, SMALLEST]
TO_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]  # relative to white


def linear(color):
    return [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


@cache
def luminance(color):
    _, brightness, _ = times(TO_XYZ, linear(color))
    return brightness


def contrast(one, other):
    """Return the ratio of two colours as WCAG defines it."""
    dark, light = sorted([luminance(tuple(one)), luminance(tuple(other))])
    return (light + 0.05) / (dark + 0.05)


@cache
def glyphs_of(file):
    return set(map(chr, TTFont(ASSETS / "fonts" / file).getBestCmap()))


def missing_glyphs(text, face="Regular"):
    missing = set()
    for run, file in fonts.runs(text, fonts.face_named(face)):
        missing |= set(run) - glyphs_of(file)
    return missing


def faults_of(player):
    """Draw the present screen at rest, and describe each thing that is wrong with it."""
    player.send(Event(pygame.WINDOWLEAVE))  # or a key's letter would sit on a button's edge
    player.settle()
    scrolling = player.screen.scrolling
    offset_before = scrolling.offset
    scrolling.move_to(inf)
    overflow = scrolling.offset
    step = int(player.screen.canvas.box.height * 0.8)
    faults = {}
    for offset in [*range(0, overflow, step), overflow]:
        scrolling.move_to(offset)
        faults |= dict.fromkeys(_faults_in_view(player, offset, overflow))
    scrolling.move_to(offset_before)
    yield from faults


def _faults_in_view(player, offset, overflow):
    lines, strokes = _lines_and_strokes(player)
    canvas = player.app.display.canvas
    window = canvas.surface.get_rect()
    page = canvas.rect(canvas.box._replace(y=-offset, height=canvas.box.height + overflow))
    controls = player.screen.controls()
    rects = {control.id: canvas.rect(control.box) for control in controls}
    assert len(rects) == len(controls), "two controls have one ID"

    if offset:  # what has gone under the header was looked at further down the window
        viewport = canvas.rect(player.screen.scrolling.viewport)
        lines = [line for line in lines if line.ink.top >= viewport.top]
        rects = {control.id: rects[control.id] for control in controls if control.scrolls}

    yield from _faults_of_controls(rects, page)
    if player.screen.compact:
        yield from _small_targets(controls)
    for line in lines:
        for fault in _faults_of_line(line, page, strokes, rects):
            yield f"{line.text!r} {fault}"
        if window.contains(line.ink) and contrast(line.color, line.behind) < 4.5:
            yield f"{line.text!r} is faint"
        if line.size < canvas.pixels(styles.SMALLEST_TEXT):
            yield f"{line.text!r} is too small"
    for one, other in combinations(lines, 2):
        if one.ink.colliderect(other.ink):
            yield f"{one.text!r} overlaps {other.text!r}"


def _lines_and_strokes(player):
    strokes = []

    def record(canvas, points, *style, **more_style):
        if canvas is player.app.display.canvas:
            strokes.extend(pairwise(map(player.pixel, points)))

    def hide_behind_pan(look, canvas, geometry, peg):
        """A pan is drawn over the beam, so the beam cannot touch the load that is written on it."""
        pan = canvas.rect(geometry.pier(peg))
        strokes[:] = [stroke for stroke in strokes if not pan.clipline(stroke)]

    with overhearing(DesktopCanvas, "line", record), overhearing(ScalesLook, "draw_foot", hide_behind_pan):
        lines = player.lines()
    return lines, strokes


def _small_targets(controls):
    for control in controls:
        boxes = control.cells().values() if isinstance(control, Segments) else [control.box]
        least = min(min(box.width, box.height) for box in boxes)
        if control.enabled and round(least) < SMALLEST_TARGET:
            yield f"{control.id} is too small for a finger"


def _faults_of_controls(rects, page):
    for name, rect in rects.items():
        if not page.contains(rect):
            yield f"{name} is outside"
    for one, other in combinations(rects, 2):
        lies_on_its_card = other == f"review {one}"
        if rects[one].colliderect(rects[other]) and not lies_on_its_card:
            yield f"{one} overlaps {other}"


def _faults_of_line(line, page, strokes, rects):
    if "…" in line.text or not page.contains(line.ink):
        yield "is clipped"
    if missing_glyphs(line.text):
        yield "lacks a glyph"
    if any(map(line.ink.inflate(4, 4).clipline, strokes)):
        yield "is touched by an arrow or a line"
    for name, rect in rects.items():
        if rect.colliderect(line.ink) and not rect.contains(line.ink):
            yield f"crosses the edge of {name}"


def faults_of_tour(player, stops, looks_at):
    """List the faults of every stop. `looks_at(turn)` gives each size, theme and text size to see it in."""
    player.resize(SMALLEST)
    player.set(reduced_motion=True)
    faults = []
    for turn, stop in enumerate(stops):
        for size, theme, large_text in looks_at(turn):
            player.set(theme=theme, large_text=large_text)
            player.resize(size)
            faults += [f"{stop} at {size}, {theme}, {large_text=}: {fault}" for fault in faults_of(player)]
        player.resize(SMALLEST)  # the tour goes on by buttons that a compact layout keeps in the menu
    return "\n".join(faults)
