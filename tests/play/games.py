"""Short ways to play in a test."""

import sqlite3
from contextlib import closing

from game.modes.daily import DailyMode
from game.modes.level import mode_for
from game.puzzle import Move, Puzzle
from game.solver import solver_for


def begun(mode):
    mode.begin(solver_for(mode.puzzle))
    return mode


def open_game(progress, code):
    return begun(mode_for(progress, Puzzle.parse(code))).game


def play(game, pairs):
    for pair in pairs.split():
        game.move(Move(*pair))
    return game


def finish(game):
    for move in game.solver.route(game.position).moves():
        game.move(move)
    return game


def line_of(attempt):
    return " ".join("".join(step.step.move) for step in attempt.steps)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def wins_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM attempts WHERE won").fetchone()[0]


def open_daily(progress, day):
    return begun(DailyMode(progress, day)).game
