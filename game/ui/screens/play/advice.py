"""Hints, waypoints, lessons and newly built towers, as they are marked on the board."""

from game.modes.session import Session
from game.play.guidance import Guidance
from game.puzzle import Position
from game.solver import Hint
from game.solver.chain import SubGoal
from game.solver.waypoints import Waypoint
from game.text import spans, tr, trn
from game.ui.board.geometry import Geometry
from game.ui.board.grips import Grips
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
from game.ui.board.pieces import draw_directions
from game.ui.board.tags import is_clear, place_above, places_beside, resting_disks
from game.ui.drawing import Box, Canvas
from game.ui.playing.table import Table

_THINNEST_TAGGED = 16
_TAG_MARGIN = 4  # at each end of a tag, where a line does not touch its words
_OUTLINE_GAP = 3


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
    ghosts = waypoint.position if waypoint else None
    tags = {}
    if hint:
        grips = Grips(geometry, position, table.hand.most_from(position.peg_of(1)))
        tags = _place_tags(geometry, position, hint, ghosts, grips)
    guidance = session.mode.guidance(game)
    keyed = not (guidance and guidance.circle)  # a lesson's arrows take the keys' room on the base
    table.board.draw(canvas, box, table.hand.targets, ringed, ghosts=ghosts, tags=tags.values(), keyed=keyed)

    if guidance:
        draw_directions(canvas, geometry, guidance.circle)

    if hint:
        draw_arc(canvas, geometry, hint.move, canvas.theme.accent)
        _draw_tags(canvas, hint, tags)
    elif not table.at_rest:
        return
    elif game.correction:
        # The lesson's own marks say where a tower ends up, which may be the very peg that was wrong.
        draw_move(canvas, geometry, position, game.correction, canvas.theme.good)
    elif guidance:
        _draw_guidance(canvas, geometry, position, guidance)
    elif game.newly_built:
        _draw_built(canvas, geometry, position, game.newly_built)


def _place_tags(
    geometry: Geometry, position: Position, hint: Hint, ghosts: Position | None, grips: Grips
) -> dict[int, Box]:
    """Find room for a tag on each link of a hint's chain, or only on its two ends if the disks are thin."""
    tags = _tags_of(hint)
    if geometry.pitch < _THINNEST_TAGGED:
        tags = {disk: tags[disk] for disk in (hint.disk, max(tags))}

    outlined = _outlined_by_carry(geometry, position, hint, ghosts)
    taken = resting_disks(geometry, position)
    if grips.has_tower:
        taken.append(grips.handle())
    placed: dict[int, Box] = {}
    for disk, words in tags.items():
        for tag in _places_for(geometry, position, disk, words, taken):
            on_a_line = any(tag.inset(_TAG_MARGIN, 0).overlaps(box) for box in outlined)
            if not on_a_line and is_clear(tag, taken):
                placed[disk] = tag
                taken.append(tag)
                break
    return placed


def _places_for(geometry: Geometry, position: Position, disk: int, words: str, taken: list[Box]) -> list[Box]:
    """Return where a tag is plainly this disk's: beside it and short of the next peg, or on top of it."""
    (disk_box,) = boxes_of(geometry, position, [disk])
    trim = max(0, min(2, (TAG_HEIGHT - geometry.pitch) / 2))
    tag = tag_box(words, disk_box.center).inset(0, trim)
    peg = position.peg_of(disk)
    stack = boxes_of(geometry, position, position.stack(peg))
    middle = geometry.peg_x(peg)
    places = []
    for place in places_beside(geometry, tag, disk_box, stack):
        if middle - geometry.column <= place.x and place.right <= middle + geometry.column:
            places.append(place)
    if position.top(peg) == disk:
        above = place_above(geometry, tag, [*taken, disk_box.inset(-_OUTLINE_GAP)])
        if above.y >= geometry.peg_top - TAG_HEIGHT / 2:  # any higher, and the hint's arrow would cross it
            places.append(above)
    return places


def _outlined_by_carry(
    geometry: Geometry, position: Position, hint: Hint, ghosts: Position | None
) -> list[Box]:
    """Return the boxes that have lines round them on the peg that a tower is to be carried from."""
    if not hint.step.is_carry:
        return []
    source = hint.move.source
    tower = boxes_of(geometry, position, top_disks(position, source, hint.step.disks))
    outlined = [box.inset(-_OUTLINE_GAP) for box in tower]
    if ghosts:
        outlined += boxes_of(geometry, ghosts, ghosts.stack(source))
    return outlined


def _draw_tags(canvas: Canvas, hint: Hint, tags: dict[int, Box]) -> None:
    words = _tags_of(hint)
    for disk, tag in tags.items():
        draw_tag(canvas, tag, words[disk], canvas.theme.accent, filled=disk == hint.disk)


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
