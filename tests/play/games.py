"""Short ways to play in a test."""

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
    return " ".join("".join(step.move) for step in attempt.steps)
