"""Short ways to play in a test."""

import sqlite3
from contextlib import closing

from game.modes.choose import mode_for
from game.modes.daily import DailyMode
from game.modes.rush import RushMode
from game.modes.session import begin
from game.play.attempt import Lineage
from game.play.events import Moved, Refused
from game.play.rush import Round
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.solver import solver_for

MISS = Round(Puzzle.parse("3"), (Step("A", "B"),))


def game_of(mode):
    """Open a mode's game, with the save listening to it."""
    return begin(mode, solver_for(mode.puzzle)).game


def open_game(progress, code):
    return game_of(mode_for(progress, Puzzle.parse(code)))


def open_daily(progress, day):
    return game_of(DailyMode(progress, day))


def make(game, step):
    """Play a step that has to be accepted."""
    events = game.play(step)
    assert Moved(step) in events, events


def refusal_of(game, step):
    """Play a step that has to be refused, and return why it was."""
    (event,) = game.play(step)
    assert isinstance(event, Refused), event
    return event.refusal


def play(game, pairs):
    for source, target in pairs.split():
        make(game, Step(source, target))
    return game


def finish(game):
    """Win in the fewest moves, one disk at a time."""
    for move in game.solver.route(game.position).moves():
        make(game, Step(move.source, move.target))
    return game


def play_best(game):
    """Win in the fewest steps, carrying wherever that is allowed."""
    while hint := game.best():
        make(game, hint.step)
    return game


def add_score(progress, mode, score):
    """Save a finished game of which nothing is known but its score."""
    progress.keep(Lineage(), mode, "", {}, stage="over", finished=True, score=score)


def keep_run(progress, run):
    """Leave a run of Rush waiting."""
    mode = RushMode(progress)
    mode.run = run
    mode.open_attempt()


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def wins_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM games WHERE finished").fetchone()[0]
