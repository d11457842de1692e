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
from game.ui.board.pieces import Stand, draw_miniature
from game.ui.controls import Control, Look, lit
from game.ui.drawing import Box, Canvas, draw_stars, draw_tick, styles
from game.ui.stand import stand_for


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
    radius = 14

    def __init__(self, box: Box, face: Face, open_it: Callable[[], None]) -> None:
        super().__init__(face.id, box)
        self._face = face
        self._open = open_it

    def activate(self) -> None:
        self._open()

    def draw(self, canvas: Canvas, look: Look) -> None:
        face, theme, roomy = self._face, canvas.theme, self.box.width > 230
        canvas.panel(
            self.box,
            lit(canvas, theme.panel, look),
            theme.accent if face.in_progress else theme.border,
            self.radius,
        )
        label, rest = self.box.inset(styles.L if roomy else styles.M, styles.S).cut_top(24, gap=styles.XS)
        status, rest = rest.cut_bottom(24 if roomy else 34)
        name, picture = rest.cut_bottom(24, gap=styles.XS)
        canvas.text(face.label.upper(), styles.OVERLINE, label)
        self._draw_preview(canvas, picture)
        award, name = name.cut_right(66 if roomy else 48) if face.stars is not None else name.cut_right(18)
        canvas.text(face.name, styles.TITLE.sized(18 if roomy else 14), name)
        canvas.text(
            face.status,
            styles.NOTE.sized(14 if roomy else 12).colored(
                canvas.theme.accent if face.in_progress else canvas.theme.muted
            ),
            status,
        )
        if face.stars is not None:
            draw_stars(canvas, award, face.stars)
        elif face.done:
            draw_tick(canvas, award.center, 14, canvas.theme.good)

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        puzzle = self._face.puzzle
        if puzzle.goal.tower_peg:
            draw_miniature(canvas, box, stand_for(puzzle.rules), self._face.position)
            return
        start, arrow, goal = box.at_most(box.width, box.width * 0.36).columns([8, 1.8, 8])
        draw_miniature(canvas, start, stand_for(puzzle.rules), self._face.position)
        canvas.text("→", styles.NOTE, arrow.at_most(arrow.width, 20), "center")
        draw_miniature(canvas, goal, Stand(puzzle.rules.pegs, ()), puzzle.goal)
