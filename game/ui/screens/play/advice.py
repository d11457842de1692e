"""Hints, waypoints, lessons and newly built towers, as they are marked on the board."""

from game.modes.session import Session
from game.play.guidance import Guidance
from game.puzzle import Position
from game.solver import Hint
from game.solver.chain import SubGoal
from game.solver.waypoints import Waypoint
from game.text import spans, tr, trn
from game.ui.board.geometry import Geometry
from game.ui.board.marks import (
    TAG_HEIGHT,
    boxes_of,
    draw_arc,
    draw_group,
    draw_move,
    draw_outline,
    draw_tag,
    tag_beside,
    tag_box,
)
from game.ui.board.motion import top_disks
from game.ui.board.pieces import draw_directions
from game.ui.drawing import Box, Canvas
from game.ui.playing.table import Table

_THINNEST_TAGGED = 16


def draw_advised_board(
    canvas: Canvas, box: Box, table: Table, session: Session, waypoint: Waypoint | None
) -> None:
    """Draw the board with a waypoint's ghosts, and over it what a hint or a lesson points out."""
    game = session.game
    hint = game.shown_hint
    position = game.position
    geometry = table.board.geometry(box, canvas.pixel)

    ringed = range(0)
    if hint and table.at_rest:
        ringed = top_disks(position, hint.move.source, hint.step.disks)
    table.board.draw(canvas, box, table.hand.targets, ringed, ghosts=waypoint.position if waypoint else None)

    guidance = session.mode.guidance(game)
    if guidance:
        draw_directions(canvas, geometry, guidance.circle)

    if hint:
        draw_arc(canvas, geometry, hint.move, canvas.theme.accent)
        _draw_tags(canvas, geometry, position, hint)
    elif not table.at_rest:
        return
    elif game.correction:
        # The lesson's own marks say where a tower ends up, which may be the very peg that was wrong.
        draw_move(canvas, geometry, position, game.correction, canvas.theme.good)
    elif guidance:
        _draw_guidance(canvas, geometry, position, guidance)
    elif game.newly_built:
        _draw_built(canvas, geometry, position, game.newly_built)


def _draw_tags(canvas: Canvas, geometry: Geometry, position: Position, hint: Hint) -> None:
    """Tag each link of a hint's chain, or only its two ends if the disks are thin."""
    tags = _tags_of(hint)
    if geometry.pitch < _THINNEST_TAGGED:
        tags = {disk: tags[disk] for disk in (hint.disk, max(tags))}

    trim = max(0, min(2, (TAG_HEIGHT - geometry.pitch) / 2))
    drawn: list[Box] = []
    for disk, words in tags.items():
        (disk_box,) = boxes_of(geometry, position, [disk])
        tag = tag_beside(geometry, disk_box, words).inset(0, trim)
        if not any(tag.inset(0.5).overlaps(other) for other in drawn):
            drawn.append(tag)
            draw_tag(canvas, tag, words, canvas.theme.accent, filled=disk == hint.disk)


def _tags_of(hint: Hint) -> dict[int, str]:
    """Return the words for each disk, the most important first, since a tag with no room is left out."""
    tags = {hint.disk: f"→ {hint.move.target}"}
    for goal in hint.chain:
        tags[goal.disk] = _way_of(goal)
    for disk in hint.staying:
        tags[disk] = tr("stays")
    return tags


def _way_of(goal: SubGoal) -> str:
    if goal.via:
        return f"→ {goal.via} → {goal.target}"
    return f"→ {goal.target}"


def _draw_guidance(canvas: Canvas, geometry: Geometry, position: Position, guidance: Guidance) -> None:
    if guidance.group:
        disks, peg = guidance.group
        words = trn("Disk {disks} here", "Disks {disks} end up here", len(disks), disks=spans(disks))
        draw_group(canvas, geometry, position, disks, peg, words)


def _draw_built(canvas: Canvas, geometry: Geometry, position: Position, size: int) -> None:
    boxes = boxes_of(geometry, position, range(size, 0, -1))
    draw_outline(canvas, boxes, canvas.theme.good)
    words = tr("Tower of {n} built", n=size)
    above_the_peg = max(geometry.box.y, geometry.peg_top - 2.2 * TAG_HEIGHT)
    tag = tag_box(words, boxes[0].center)._replace(y=above_the_peg)
    draw_tag(canvas, tag, words, canvas.theme.good)
