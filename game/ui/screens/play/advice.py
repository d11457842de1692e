"""Hints, nudges and newly built towers: what they say, and how they are marked on the board."""

from functools import lru_cache

from game.modes.session import Session
from game.play.game import Game
from game.play.guidance import LONGEST_REASON, Guidance, nudge
from game.play.message import Message, Tone
from game.puzzle import Position
from game.solver import Hint
from game.solver.hint import Cause, SubGoal
from game.text import language, spans, tr, trn
from game.ui.board.geometry import Geometry
from game.ui.board.marks import (
    TAG_HEIGHT,
    boxes_of,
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
from game.ui.panels.message import chip
from game.ui.playing.table import Table

_THINNEST_TAGGED = 16
_NARROWEST_MESSAGE = 768
_MOST_EXTRA_ROOM = 1.3


def asked_for_message(game: Game, box: Box) -> Message | None:
    """Put the hint or the nudge that is being shown into words that fit a box."""
    if game.shown_hint:
        room = min(_MOST_EXTRA_ROOM, box.width / _NARROWEST_MESSAGE)
        return _hint_message(game.shown_hint, int(LONGEST_REASON * room), language())
    if game.shows_trick:
        return Message(tr("The trick"), tr(game.terms.trick), Tone.GOOD)
    if game.shown_nudge:
        plan = nudge(game.shown_nudge)
        return Message(plan.title, plan.text, Tone.GOOD)
    return None


@lru_cache(maxsize=1)
def _hint_message(hint: Hint, longest: int, language: str) -> Message:
    """It is kept for each language, since a long chain is too slow to word in every frame."""
    return Message(hint.instruction(), hint.explanation(longest, chip), Tone.ADVICE)


def draw_advised_board(canvas: Canvas, box: Box, table: Table, session: Session) -> None:
    """Draw the board, and over it whatever the player has asked for or a lesson points out."""
    game = session.game
    hint = game.shown_hint
    position = game.position
    geometry = table.board.geometry(box, canvas.pixel)

    ringed = range(0)
    if hint and table.at_rest:
        ringed = top_disks(position, hint.move.source, hint.step.disks)
    table.board.draw(canvas, box, table.hand.targets, ringed)

    guidance = session.mode.guidance(game)
    if game.shown_nudge:
        guidance = nudge(game.shown_nudge)
    if guidance:
        draw_directions(canvas, geometry, guidance.circle)

    if hint:
        _draw_hint(canvas, geometry, position, hint)
    elif table.at_rest and guidance:
        _draw_guidance(canvas, geometry, position, guidance)
    elif table.at_rest and game.newly_built:
        _draw_built(canvas, geometry, position, game.newly_built)


def _draw_hint(canvas: Canvas, geometry: Geometry, position: Position, hint: Hint) -> None:
    """Draw the step, and a tag on each link of its chain, or on its two ends if the disks are thin."""
    accent = canvas.theme.accent
    draw_move(canvas, geometry, position, hint.step, accent)
    tags = _tags_of(hint)
    if geometry.pitch < _THINNEST_TAGGED:
        tags = {disk: tags[disk] for disk in (hint.disk, hint.chain[0].disk)}

    trim = max(0, min(2, (TAG_HEIGHT - geometry.pitch) / 2))
    drawn: list[Box] = []
    for disk, words in tags.items():
        (disk_box,) = boxes_of(geometry, position, [disk])
        tag = tag_beside(geometry, disk_box, words).inset(0, trim)
        if not any(tag.inset(0.5).overlaps(other) for other in drawn):
            drawn.append(tag)
            draw_tag(canvas, tag, words, accent, filled=disk == hint.disk)


def _tags_of(hint: Hint) -> dict[int, str]:
    """Return the words for each disk, the most important first, since a tag with no room is left out."""
    *reasons, step = hint.chain
    tags = {goal.disk: _way_of(goal, hint) for goal in (step, *reasons)}
    for disk in hint.staying:
        tags[disk] = tr("stays")
    return tags


def _way_of(goal: SubGoal, hint: Hint) -> str:
    more_stops_may_follow = bool(hint.split) or hint.cause is Cause.ON_ITS_WAY
    if goal.via and not more_stops_may_follow:
        return f"→ {goal.via} → {goal.target}"
    return f"→ {goal.move.target}"


def _draw_guidance(canvas: Canvas, geometry: Geometry, position: Position, guidance: Guidance) -> None:
    for disks, peg in guidance.groups:
        words = trn("Disk {disks} here", "Disks {disks} here", len(disks), disks=spans(disks))
        draw_group(canvas, geometry, position, disks, peg, words)


def _draw_built(canvas: Canvas, geometry: Geometry, position: Position, size: int) -> None:
    boxes = boxes_of(geometry, position, range(size, 0, -1))
    draw_outline(canvas, boxes, canvas.theme.good)
    words = tr("Tower of {n} built", n=size)
    above_the_peg = max(geometry.box.y, geometry.peg_top - 2.2 * TAG_HEIGHT)
    tag = tag_box(words, boxes[0].center)._replace(y=above_the_peg)
    draw_tag(canvas, tag, words, canvas.theme.good)
