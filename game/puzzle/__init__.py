"""The rules of the Tower of Hanoi, and their text forms.

disk      numbered from 1, the smallest
peg       a letter: A, B, C (D, E), left to right
position  which peg each disk is on; every such assignment is legal
tower     a position with all disks on one peg
rules     how many pegs there are, and between which a disk may move
refusal   why the rules do not allow a move: a kind, and a sentence
piece     one more rule, such as a short peg, added to a base set of rules
puzzle    rules, a start and a goal

>>> puzzle = Puzzle.parse("3")
>>> print(puzzle.rules.play(puzzle.start, Move("A", "C")))
AAC
"""

from game.puzzle.pieces.piece import Piece
from game.puzzle.position import Move, NotationError, Position
from game.puzzle.puzzle import Puzzle
from game.puzzle.refusal import IllegalMoveError
from game.puzzle.rule_sets import RULES
from game.puzzle.rules import Rules

__all__ = ["RULES", "IllegalMoveError", "Move", "NotationError", "Piece", "Position", "Puzzle", "Rules"]
