"""Whether a screen's tree fits a window. It is laid out and measured, and no pixel is drawn."""

from contextlib import nullcontext
from itertools import combinations

from game.ui.controls import SMALLEST_TARGET, Control, Look
from game.ui.controls.choices import Segments
from game.ui.drawing import Box, Canvas, Shape, fonts, styles
from game.ui.playing.game_screen import GameScreen

SIZES = [(360, 640), (640, 360), (800, 600), (1280, 720)]


def _nothing(*arguments, **keywords):
    return nullcontext()


class BlindCanvas(Canvas):
    """Keeps where each line of text would go, and nothing else."""

    panel = dot = glow = line = polygon = segments = picture = clipped = turned = faded = kept = _nothing

    def __init__(self, size, theme, large_text):
        super().__init__(size, theme, large_text=large_text)
        self.lines = []

    def put_text(self, line, face, size, color, corner):
        x, y = corner
        capitals = Box(
            x, y + fonts.ascent_of(face, size) - 0.7 * size, fonts.width_of(line, face, size), 0.7 * size
        )
        self.lines.append((line, size, capitals.scaled(self.pixel)))


def misfits(player, size, large_text=False):
    """Describe each thing that would not fit, if the present screen were in a window of this size."""
    display = player.app.display
    real_canvas = display.canvas
    display.canvas = canvas = BlindCanvas(size, real_canvas.theme, large_text)
    try:
        player.screen.scrolling.move_to(0)
        page = player.screen.laid_out()
        overflow = player.screen.scrolling.overflow
        for root in filter(None, (page.body, page.header)):
            for node in root.walk():
                if isinstance(node, Control):
                    node.draw(canvas, Look())
                elif node.takes_room:
                    node.paint(canvas)
    finally:
        display.canvas = real_canvas
        player.screen.laid_out()

    whole_page = canvas.box._replace(height=canvas.box.height + overflow)
    faults = [*_of_controls(page.controls(), canvas, whole_page), *_of_text(canvas, whole_page)]
    # Only with larger text may a long card push a game's tools out of view.
    if overflow and isinstance(player.screen, GameScreen) and not large_text:
        faults.append(f"a game scrolls by {overflow}")
    boxes = {control.id: control.box for control in page.controls()}
    if "back" in boxes and "menu" in boxes and boxes["menu"].y >= boxes["back"].bottom:
        faults.append("the header has gone on to a second line")
    return faults


def _is_within(box, room):
    room = room.inset(-1)
    return room.x <= box.x and room.y <= box.y and box.right <= room.right and box.bottom <= room.bottom


def _of_controls(controls, canvas, page):
    assert len({control.id for control in controls}) == len(controls), "two controls have one ID"
    for control in controls:
        if not _is_within(control.box, page):
            yield f"{control.id} is outside"
        targets = control.cells().values() if isinstance(control, Segments) else [control.box]
        least = min(min(box.width, box.height) for box in targets)
        if canvas.shape is not Shape.REGULAR and control.enabled and round(least) < SMALLEST_TARGET:
            yield f"{control.id} is too small for a finger"
    for one, other in combinations(controls, 2):
        lies_on_its_card = other.id == f"review {one.id}"
        if one.box.inset(0.5).overlaps(other.box) and not lies_on_its_card:
            yield f"{one.id} overlaps {other.id}"


def _of_text(canvas, page):
    for text, size, box in canvas.lines:
        if "…" in text or not _is_within(box, page):
            yield f"{text!r} is cut"
        if size < canvas.pixels(styles.SMALLEST_TEXT):
            yield f"{text!r} is too small"
    for (one, _, box), (other, _, other_box) in combinations(canvas.lines, 2):
        if box.inset(1.5, 0).overlaps(other_box):
            yield f"{one!r} overlaps {other!r}"
