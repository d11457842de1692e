"""Short ways to play in a test."""

from game.play.attempt import Attempt
from game.play.game import ScoredGame
from game.puzzle import Move, Puzzle
from game.solver import solver_for


def open_game(progress, code):
    puzzle = Puzzle.parse(code)
    return ScoredGame(progress.unfinished(puzzle) or Attempt(puzzle), solver_for(puzzle), progress)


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
