"""Short ways to play into a save, and to make its file misbehave."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from game.play.attempt import Attempt, Lineage
from game.puzzle import Move, Puzzle
from game.solver import solver_for

TWO = Puzzle.parse("2")
THREE = Puzzle.parse("3")
FOUR = Puzzle.parse("4")
TEN = Puzzle.parse("10")
BYTES_OF_PAGE = 4096


def opened(progress, puzzle):
    """The attempt that a player who opens this puzzle gets."""
    return progress.unfinished(puzzle) or Attempt(puzzle)


def daily(day, puzzle=THREE):
    return Attempt(puzzle, f"daily {day}", day)


def play(progress, attempt, pairs):
    """Make moves such as "AC AB", and save after each."""
    for pair in pairs.split():
        attempt.play(Move(*pair))
        attempt.replaced = None
        progress.save(attempt)
    return attempt


def play_in(progress, puzzle, pairs):
    return play(progress, opened(progress, puzzle), pairs)


def finish(progress, attempt):
    moves = solver_for(attempt.puzzle).route(attempt.position).moves()
    return play(progress, attempt, " ".join("".join(move) for move in moves))


def win(progress, puzzle):
    return finish(progress, opened(progress, puzzle))


def undo(progress, attempt):
    attempt.cursor -= 1
    attempt.undos += 1
    progress.save(attempt)


def restart(progress, attempt):
    fresh = Attempt(attempt.puzzle, attempt.owner, attempt.day, replaced=attempt, lineage=attempt.lineage)
    progress.save(fresh)
    return fresh


def copy_of(attempt, owner="", day=None):
    """Another attempt with the same moves, made without playing them."""
    return Attempt(attempt.puzzle, owner, day, list(attempt.steps), attempt.cursor)


def add_score(progress, mode, score):
    progress.keep(Lineage(), mode, "", {}, stage="over", finished=True, score=score)


def finish_lesson(progress, lesson_id):
    return finish(progress, Attempt(TWO, f"lesson {lesson_id}", is_practice=True))


def change(progress, **settings):
    progress.save_settings(progress.settings._replace(**settings))


def line_of(attempt):
    return " ".join("".join(played.step.move) for played in attempt.steps)


def put_saved_game(path, name):
    path.parent.mkdir()
    shutil.copy(Path(__file__).with_name(f"{name}.sqlite3"), path)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def rows_of(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


@contextmanager
def locked(path):
    """Another program holds the file's write lock."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


class Sqlite:
    """Stands between the game and SQLite, to count its work and to make files fail."""

    def __init__(self, monkeypatch):
        self.instructions = 0
        self.error = None
        """The words with which every statement on a save file fails."""
        self.errors_raised = 0
        self.disk_is_full = False
        self._is_counting = False
        self._connect = sqlite3.connect
        monkeypatch.setattr(sqlite3, "connect", self._open)

    def work_of(self, action):
        """The instructions that SQLite runs for an action, which unlike its time is always the same."""
        self.instructions = 0
        self._is_counting = True
        action()
        self._is_counting = False
        return self.instructions

    def _count(self):
        self.instructions += 1

    def _open(self, name, **options):
        between = self
        is_save = "progress.sqlite3" in str(name) and "immutable" not in str(name)

        class Connection(sqlite3.Connection):
            def execute(self, *arguments):
                self.set_progress_handler(between._count if between._is_counting else None, 1)
                if is_save and between.error:
                    between.errors_raised += 1
                    raise sqlite3.OperationalError(between.error)
                if is_save and between.disk_is_full:
                    super().execute("PRAGMA max_page_count = 1")
                return super().execute(*arguments)

            def backup(self, target, **options):
                (pages,) = super().execute("PRAGMA page_count").fetchone()
                between.instructions += pages * BYTES_OF_PAGE  # a copy is work, but runs no instruction
                super().backup(target, **options)

        database = self._connect(name, factory=Connection, **options)
        if is_save and self.disk_is_full:
            database.execute("SELECT 1")  # which sets the limit
        return database
