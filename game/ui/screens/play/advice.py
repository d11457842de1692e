"""Hints, lessons and newly built towers, as they are marked on the board."""

from game.modes.session import Session
from game.play.lessons.guide import Guidance
from game.puzzle import Position
from game.solver import Hint
from game.text import spans, tr, trn
from game.ui.board.disks import draw_directions
from game.ui.board.geometry import Geometry
from game.ui.board.marks import (
    TAG_HEIGHT,
    boxes_of,
    draw_arc,
    draw_group,
    draw_move,
    draw_outline,
    draw_tag,
    tag_box,
)
from game.ui.board.motion import top_disks
from game.ui.drawing import Box, Canvas
from game.ui.playing.play_area import PlayArea


def draw_advised_board(
    canvas: Canvas, box: Box, play_area: PlayArea, session: Session, shows_plan: bool
) -> None:
    """Draw the board, and over it what a hint or a lesson points out."""
    game = session.game
    hint = game.shown_hint
    position = game.position
    geometry = play_area.board.geometry(box, canvas.pixel)
    ringed = range(0)
    if hint and play_area.at_rest:
        ringed = top_disks(position, hint.move.source, hint.step.disks)
    labels = _labels_of(hint) if hint and shows_plan else {}
    guidance = session.mode.guidance(game)
    keyed = not (guidance and guidance.circle)  # a lesson's arrows take the keys' room on the base
    play_area.board.draw(canvas, box, play_area.hand.targets, ringed, labels=labels, keyed=keyed)

    if guidance:
        draw_directions(canvas, geometry, guidance.circle)
    if not play_area.at_rest:
        # A disk in the hand has a ghost of its own, wherever it is aimed.
        if hint and play_area.hand.source == hint.move.source:
            draw_arc(canvas, geometry, hint.move, canvas.theme.accent)
    elif hint:
        draw_move(canvas, geometry, position, hint.step, canvas.theme.accent)
    elif game.correction:
        # The lesson's own marks say where a tower ends up, which may be the very peg that was wrong.
        draw_move(canvas, geometry, position, game.correction, canvas.theme.good)
    elif guidance:
        _draw_guidance(canvas, geometry, position, guidance)
    elif game.newly_built:
        _draw_built(canvas, geometry, position, game.newly_built)


def _labels_of(hint: Hint) -> dict[int, str]:
    """Return what the plan writes on each larger disk of a hint's chain: the peg that it goes to next."""
    return {goal.disk: f"{goal.disk} → {goal.move.target}" for goal in hint.chain[:-1]}


def _draw_guidance(canvas: Canvas, geometry: Geometry, position: Position, guidance: Guidance) -> None:
    if guidance.group:
        disks, peg = guidance.group
        words = trn("Disk {disks} here", "Disks {disks} end up here", len(disks), disks=spans(disks))
        draw_group(canvas, geometry, position, disks, peg, words)


def _draw_built(canvas: Canvas, geometry: Geometry, position: Position, size: int) -> None:
    boxes = boxes_of(geometry, position, range(size, 0, -1))
    draw_outline(canvas, boxes, canvas.theme.good)
    words = tr("Tower of {n} built", n=size)
    tag = tag_box(words, boxes[0].center)._replace(y=geometry.peg_top - 2.2 * TAG_HEIGHT)
    if tag.y >= geometry.box.y - TAG_HEIGHT / 2:  # any lower, and it would cover the tower's handle
        draw_tag(canvas, tag, words, canvas.theme.good)
