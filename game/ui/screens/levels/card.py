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
from game.text import tr, trn
from game.ui.board.disks import draw_miniature
from game.ui.controls import Control, Look, lit
from game.ui.drawing import Box, Canvas, draw_stars, draw_tick, natural_width, styles
from game.ui.stand import goal_stand_for, stand_for

_ROOMY_WIDTH = 230
_ONE_LINE = 24
_TWO_LINES = 36
_THREE_LINES = 55
_FILL_OF_TWO_LINES = 1.7  # in widths of a line: words that wrap leave its end empty


class Face(NamedTuple):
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


def level_face(level: Level, progress: Progress) -> Face:
    """Return a level's card: its best result, or the unfinished game if there is one."""
    puzzle = level.puzzle
    record = best_record(progress.best_finishes(puzzle), level.optimum)
    _, label = level.heading
    face = Face(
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
        status = tr("Continue · {moves} in", moves=moves_counted(attempt.moves))
        return face._replace(position=attempt.position, status=status, in_progress=True)
    return face


def lesson_face(lesson: Lesson, done: bool) -> Face:
    """Return a lesson's card, which says whether it has been learned."""
    status = disks_counted(lesson.puzzle.disks)
    if done:
        status = tr("Learned")
    return Face(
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
        return " · ".join([tr("Solved with help"), best])
    times = _best_times(record, level.puzzle)
    if record.flawless:
        return " · ".join([tr("Flawless"), *times])
    return " · ".join([best, *times])


def _challenge(level: Level) -> str:
    rules = level.puzzle.rules
    moves = moves_counted(level.optimum)
    if rules.restriction and not rules.pieces:  # with pieces, no one word names the rules
        return f"{moves} · {tr(rules.title)}"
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


def _needs_whole_row(name: str, room: float, row_width: float) -> bool:
    """Tell whether a name has a word too long for the room beside the stars, but would fit above them."""
    style = styles.TITLE.sized(styles.SMALLEST_TEXT)
    longest_word = max(natural_width(word, style) for word in name.split())
    return longest_word > room and natural_width(name, style) <= row_width


class LevelCard(Control):
    """A card that opens a level or a lesson. A narrow one uses smaller print."""

    radius = 14

    def __init__(self, box: Box, face: Face, open_it: Callable[[], None], compact: bool) -> None:
        super().__init__(face.id, box)
        self._face = face
        self._open = open_it
        self._label_height = 36 if compact else _ONE_LINE
        """The label shares its row with Review, which a compact layout makes large enough for a finger."""

    def activate(self) -> None:
        self._open()

    def spoken(self) -> list[str]:
        face = self._face
        name = tr("{setting}: {value}", setting=face.label, value=face.name)
        if face.stars:
            return [name, trn("{n} star", "{n} stars", face.stars), face.status]
        return [name, face.status]

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        border = theme.accent if self._face.in_progress else theme.border
        canvas.panel(self.box, lit(canvas, theme.panel, look), border, self.radius)

        margin = styles.L if self._roomy else styles.M
        label, rest = self.box.inset(margin, styles.S).cut_top(self._label_height, gap=styles.XS)
        status, rest = rest.cut_bottom(self._status_height(rest.width))
        name, picture = rest.cut_bottom(_ONE_LINE if self._roomy else _TWO_LINES, gap=styles.XS)

        canvas.text(self._face.label.upper(), styles.OVERLINE, label)
        self._draw_preview(canvas, picture)
        self._draw_name_and_award(canvas, name)
        self._draw_status(canvas, status)

    @property
    def _roomy(self) -> bool:
        return self.box.width > _ROOMY_WIDTH

    def _status_height(self, width: float) -> float:
        needed = natural_width(self._face.status, styles.SMALL_NOTE)
        if needed > width * _FILL_OF_TWO_LINES:
            return _THREE_LINES
        if self._roomy and needed < width:
            return _ONE_LINE
        return _TWO_LINES

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        """Draw the position, and beside it the goal, unless that is just a tower."""
        puzzle = self._face.puzzle
        if puzzle.goal.tower_peg:
            draw_miniature(canvas, box, stand_for(puzzle.rules), self._face.position)
            return
        start, arrow, goal = box.at_most(box.width, box.width * 0.36).columns([8, 1.8, 8])
        draw_miniature(canvas, start, stand_for(puzzle.rules), self._face.position)
        canvas.text("→", styles.NOTE, arrow.at_most(arrow.width, 20), "center")
        draw_miniature(canvas, goal, goal_stand_for(puzzle.rules), puzzle.goal)

    def _draw_name_and_award(self, canvas: Canvas, row: Box) -> None:
        face = self._face
        if face.stars is None:
            tick, name = row.cut_right(18)
            if face.done:
                draw_tick(canvas, tick.center, 14, canvas.theme.good)
        else:
            stars, name = row.cut_right(66 if self._roomy else 48)
            if not self._roomy and _needs_whole_row(face.name, name.width, row.width):
                name, under_name = row.rows(2)
                stars = under_name.right_part(stars.width)
            draw_stars(canvas, stars, face.stars)
        canvas.text(face.name, styles.TITLE.sized(18 if self._roomy else 14), name)

    def _draw_status(self, canvas: Canvas, box: Box) -> None:
        ink = canvas.theme.accent if self._face.in_progress else canvas.theme.muted
        style = styles.NOTE if self._roomy else styles.SMALL_NOTE
        canvas.text(self._face.status, style.colored(ink), box)
