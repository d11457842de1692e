"""A level or a lesson, as the level screen shows it."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.lessons import Lesson
from game.play.levels import Level
from game.play.naming import clock_time, disks_counted, moves_counted, roughly
from game.play.scoring import Record, best_record
from game.puzzle import Position, Puzzle
from game.puzzle.carrying import offers_carrying
from game.storage.progress import Progress
from game.text import tr
from game.ui.board.pieces import draw_miniature
from game.ui.controls import Control, Look, lit
from game.ui.drawing import Box, Canvas, draw_stars, draw_tick, styles


class Face(NamedTuple):
    id: str
    label: str
    name: str
    puzzle: Puzzle
    position: Position
    status: str
    in_progress: bool = False
    stars: int | None = None
    """None for a lesson, which has none to give."""
    done: bool = False


def level_face(level: Level, progress: Progress) -> Face:
    puzzle = level.puzzle
    record, attempt = best_record(progress.best_finishes(puzzle), level.optimum), progress.unfinished(puzzle)
    face = Face(
        f"level {level.number}",
        level.heading[1],
        tr(level.name),
        puzzle,
        puzzle.start,
        _status(record, level),
    )
    face = face._replace(stars=record.stars if record else 0, done=record is not None)
    if attempt and attempt.started:
        status = tr("Continue · {moves} in", moves=moves_counted(attempt.moves))
        return face._replace(position=attempt.position, status=status, in_progress=True)
    return face


def lesson_face(lesson: Lesson, done: bool) -> Face:
    status = tr("Learned") if done else disks_counted(lesson.puzzle.disks)
    label, puzzle = tr("Lesson {n}", n=lesson.number), lesson.puzzle
    return Face(f"lesson {lesson.number}", label, tr(lesson.name), puzzle, puzzle.start, status, done=done)


def _status(record: Record | None, level: Level) -> str:
    optimum, rules = level.optimum, level.puzzle.rules
    if record is None:
        return moves_counted(optimum) + (f" · {tr(rules.title)}" if rules.restriction else "")
    if record.moves is None:
        return tr("Solved with help")
    parts = [tr("Flawless") if record.flawless else tr("Best {n}", n=roughly(record.moves))]
    if record.seconds is not None:
        by_hand = tr("{time} by hand", time=clock_time(record.seconds))
        parts.append(by_hand if offers_carrying(level.puzzle) else clock_time(record.seconds))
    if record.seconds_carrying is not None:
        parts.append(tr("{time} carrying", time=clock_time(record.seconds_carrying)))
    return " · ".join(parts)


class LevelCard(Control):
    radius = 18

    def __init__(self, box: Box, face: Face, open_it: Callable[[], None]) -> None:
        super().__init__(face.id, box)
        self._face = face
        self._open = open_it

    def activate(self) -> None:
        self._open()

    def draw(self, canvas: Canvas, look: Look) -> None:
        face, roomy = self._face, self.box.width > 230
        canvas.panel(
            self.box,
            lit(canvas, canvas.theme.panel, look),
            canvas.theme.accent if face.in_progress else canvas.theme.border,
            self.radius,
        )
        label, rest = self.box.inset(20 if roomy else 12, 16 if roomy else 11).cut_top(22, gap=styles.S)
        status, rest = rest.cut_bottom(38, gap=2)
        name, picture = rest.cut_bottom(26, gap=styles.S)
        canvas.text(face.label.upper(), styles.OVERLINE, label)
        self._draw_preview(canvas, picture)
        award, name = name.cut_right(72 if roomy else 51) if face.stars is not None else name.cut_right(18)
        canvas.text(face.name, styles.TITLE.sized(19 if roomy else 15), name)
        canvas.text(
            face.status,
            styles.NOTE.colored(canvas.theme.accent if face.in_progress else canvas.theme.muted),
            status,
        )
        if face.stars is not None:
            draw_stars(canvas, award, face.stars)
        elif face.done:
            draw_tick(canvas, award.center, 14, canvas.theme.good)

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        puzzle = self._face.puzzle
        if puzzle.goal.tower_peg:
            draw_miniature(canvas, box, puzzle.rules.pegs, self._face.position)
            return
        rows = zip(
            (tr("now"), tr("goal")),
            (self._face.position, puzzle.goal),
            box.rows(2, gap=styles.XS),
            strict=True,
        )
        for name, position, row in rows:
            label, board = row.cut_left(32)
            canvas.text(name, styles.NOTE.sized(12), label.cut_bottom(18)[0])
            draw_miniature(canvas, board, puzzle.rules.pegs, position)
