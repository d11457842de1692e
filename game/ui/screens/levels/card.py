"""A level or a lesson, as the level screen shows it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.lessons.catalogue import Lesson
from game.play.puzzles.levels import Level
from game.play.scoring import Record, best_record
from game.play.words.naming import clock_time, disks_counted, moves_counted, roughly
from game.puzzle import Position, Puzzle
from game.puzzle.carrying import offers_carrying
from game.storage.progress import Progress
from game.text import dotted, tr
from game.ui.board.disks import draw_miniature
from game.ui.controls import SMALLEST_TARGET, Button, Look
from game.ui.controls.tile import Tile
from game.ui.drawing import Box, Canvas, Shape, draw_tick, styles
from game.ui.panels.stars import Stars
from game.ui.stand import goal_stand_for, stand_for
from game.ui.tree import Column, Drawing, Node, Row, Said, Spacer, Speech, Text


class CardContent(NamedTuple):
    """What a card shows."""

    id: str
    label: str
    """The small words at the top, such as "Level 3"."""
    name: str
    puzzle: Puzzle
    position: Position
    status: str
    in_progress: bool = False
    stars: int | None = None
    """The stars earned, or None for a lesson, which gives none."""
    done: bool = False


def level_face(level: Level, progress: Progress) -> CardContent:
    """Return a level's card: its best result, or the unfinished game if there is one."""
    puzzle = level.puzzle
    record = best_record(progress.best_finishes(puzzle), level.optimum)
    _, label = level.heading
    face = CardContent(
        id=f"level {level.number}",
        label=label,
        name=tr(level.name),
        puzzle=puzzle,
        position=puzzle.start,
        status=_status(record, level),
        stars=record.stars if record else 0,
        done=record is not None,
    )
    attempt = progress.unfinished(puzzle)
    if attempt and attempt.started:
        status = dotted(tr("Continue"), tr("{moves} in", moves=moves_counted(attempt.moves)))
        return face._replace(position=attempt.position, status=status, in_progress=True)
    return face


def lesson_face(lesson: Lesson, done: bool) -> CardContent:
    """Return a lesson's card, which says whether it has been learned."""
    status = disks_counted(lesson.puzzle.disks)
    if done:
        status = tr("Learned")
    return CardContent(
        id=f"lesson {lesson.number}",
        label=tr("Lesson {n}", n=lesson.number),
        name=tr(lesson.name),
        puzzle=lesson.puzzle,
        position=lesson.puzzle.start,
        status=status,
        done=done,
    )


def _status(record: Record | None, level: Level) -> str:
    """Return the card's bottom line: the player's record, or until there is one, what the level asks."""
    if record is None:
        return _challenge(level)
    best = tr("Best {n}", n=roughly(record.moves))
    if record.helped:
        return dotted(tr("Solved with help"), best)
    times = _best_times(record, level.puzzle)
    if record.flawless:
        return dotted(tr("Flawless"), *times)
    return dotted(best, *times)


def _challenge(level: Level) -> str:
    rules = level.puzzle.rules
    moves = moves_counted(level.optimum)
    if rules.restriction and not rules.pieces:  # with pieces, no one word names the rules
        return dotted(moves, tr(rules.title))
    return moves


def _best_times(record: Record, puzzle: Puzzle) -> list[str]:
    times = []
    if record.seconds is not None:
        time = clock_time(record.seconds)
        if offers_carrying(puzzle):
            time = tr("{time} by hand", time=time)
        times.append(time)
    if record.seconds_carrying is not None:
        times.append(tr("{time} carrying", time=clock_time(record.seconds_carrying)))
    return times


class ReviewButton(Button):
    """The button in the corner of a won level's card."""

    speech = Speech.NEVER  # as a part of its card

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return _corner_height(canvas)


class LevelCard(Tile):
    """A card that opens a level or a lesson. One that is not `roomy` uses smaller print."""

    def __init__(
        self, canvas: Canvas, face: CardContent, play: Callable[[], None], review: Button | None, roomy: bool
    ) -> None:
        self._face = face
        label = Text(face.label.upper(), styles.OVERLINE).said(Speech.NEVER)
        name = Text(face.name, styles.TITLE.sized(18 if roomy else 15)).said(Speech.NEVER)
        ink = canvas.theme.accent if face.in_progress else canvas.theme.muted
        status = Text(face.status, (styles.NOTE if roomy else styles.SMALL_NOTE).colored(ink))
        award = _award(face, width=66 if roomy else 48)
        fits_one_row = roomy or face.stars is None
        content = Column(
            Said(lambda: [tr("{setting}: {value}", setting=face.label, value=face.name)]),
            Row(label, Spacer(), review, gap=styles.XS).at_least(height=_corner_height(canvas)),
            Drawing(partial(_draw_preview, face)).growing().at_least(height=56),
            Row(name.growing(), award, gap=styles.XS) if fits_one_row else Column(name, Row(award), gap=2),
            status,
            gap=styles.XS,
        )
        super().__init__(face.id, content, play, padding=(styles.L if roomy else styles.M, styles.S + 2))

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        if self._face.in_progress:
            canvas.panel(self.box, None, canvas.theme.accent, self.radius)


def _corner_height(canvas: Canvas) -> float:
    """Return the height of Review, which only a small window needs large enough for a finger."""
    return 28 if canvas.shape is Shape.REGULAR else SMALLEST_TARGET


def _award(face: CardContent, width: float) -> Node:
    """Return a level's stars, or the place for a lesson's tick."""
    if face.stars is not None:
        return Stars(face.stars, width)

    def draw(canvas: Canvas, box: Box) -> None:
        if face.done:
            draw_tick(canvas, box.center, 14, canvas.theme.good)

    return Drawing(draw).at_least(18, 16)


def _draw_preview(face: CardContent, canvas: Canvas, box: Box) -> None:
    """Draw the position, and beside it the goal, unless that is just a tower."""
    puzzle = face.puzzle
    if puzzle.goal.tower_peg:
        draw_miniature(canvas, box, stand_for(puzzle.rules), face.position)
        return
    start, arrow, goal = box.at_most(box.width, box.width * 0.36).columns([8, 1.8, 8])
    draw_miniature(canvas, start, stand_for(puzzle.rules), face.position)
    canvas.text("→", styles.NOTE, Box.around(arrow.center, 20, 20), "center")
    draw_miniature(canvas, goal, goal_stand_for(puzzle.rules), puzzle.goal)
