"""Hints, nudges and newly built towers, as they are marked on the board."""

from game.play.attempt import Attempt
from game.play.guidance import Guidance
from game.puzzle import Position
from game.solver import Hint
from game.solver.hint import Cause
from game.text import spans, tr, trn
from game.ui.board.geometry import Geometry
from game.ui.board.marks import (
    TAG_HEIGHT,
    boxes_of,
    draw_group,
    draw_move,
    draw_outline,
    draw_tag,
    tag_beside,
)
from game.ui.drawing import Box, Canvas

_THINNEST_TAGGED = 16


def draw_hint(canvas: Canvas, geometry: Geometry, position: Position, hint: Hint) -> None:
    """The step, and a tag on each link of its chain, or on its two ends if the disks are thin."""
    draw_move(canvas, geometry, position, hint.step, canvas.theme.accent)
    words = {
        goal.disk: f"→ {goal.via} → {goal.target}" if goal.via else f"→ {goal.target}" for goal in hint.chain
    }
    if hint.split or hint.cause is Cause.ON_ITS_WAY:  # more stops may follow the first
        words = {goal.disk: f"→ {goal.move.target}" for goal in hint.chain}
    words |= dict.fromkeys(hint.staying, tr("stays"))
    if geometry.pitch < _THINNEST_TAGGED:
        words = {disk: words[disk] for disk in (hint.chain[0].disk, hint.disk)}
    drawn: list[Box] = []
    for disk in sorted(words, key=lambda disk: (disk != hint.disk, disk in hint.staying, -disk)):
        (box,) = boxes_of(geometry, position, [disk])
        tag = tag_beside(geometry, box, words[disk]).inset(
            0, max(0, min(2, (TAG_HEIGHT - geometry.pitch) / 2))
        )
        if not any(tag.inset(0.5).overlaps(other) for other in drawn):
            drawn.append(tag)
            draw_tag(canvas, tag, words[disk], canvas.theme.accent, filled=disk == hint.disk)


def draw_guidance(canvas: Canvas, geometry: Geometry, position: Position, guidance: Guidance) -> None:
    for disks, peg in guidance.groups:
        words = trn("Disk {disks} here", "Disks {disks} here", len(disks), disks=spans(disks))
        draw_group(canvas, geometry, position, disks, peg, words)


def newly_built(attempt: Attempt) -> int:
    """The size of tower that the last step has made possible to carry, or 0."""
    size = attempt.built_after(attempt.cursor).largest
    return size if size > max(1, attempt.built_after(max(0, attempt.cursor - 1)).largest) else 0


def draw_built(canvas: Canvas, geometry: Geometry, position: Position, size: int) -> None:
    boxes, words = boxes_of(geometry, position, range(size, 0, -1)), tr("Tower of {n} built", n=size)
    draw_outline(canvas, boxes, canvas.theme.good)
    tag = tag_beside(geometry, boxes[-1], words)
    draw_tag(
        canvas,
        tag._replace(
            x=boxes[0].center[0] - tag.width / 2, y=max(geometry.box.y, geometry.peg_top - 2.2 * TAG_HEIGHT)
        ),
        words,
        canvas.theme.good,
    )
