from itertools import permutations, product

import pytest

from game.puzzle import RULES, IllegalMoveError, Move, NotationError, Position
from tests import search


@pytest.mark.parametrize("name", [name for name in RULES if not RULES[name].pieces])
def test_every_move_from_every_position_agrees_with_the_independent_rules(name):
    rules = RULES[name]
    for letters in map("".join, product(rules.pegs, repeat=3)):
        for source, target in permutations(rules.pegs, 2):
            expected = source + target in search.ALLOWED[name] and search.after(letters, source, target)
            if expected:
                assert rules.play(Position(letters), Move(source, target)) == Position(expected)
            else:
                with pytest.raises(IllegalMoveError):
                    rules.play(Position(letters), Move(source, target))


@pytest.mark.parametrize("letters", ["", "AXA", "abc", "A B"])
def test_only_peg_letters_make_a_position(letters):
    with pytest.raises(NotationError):
        Position(letters)


def test_a_move_round_trips_and_a_malformed_one_is_refused():
    assert all(Move.parse(str(move)) == move for move in RULES["five"].moves)
    for text in ["", "A", "A -> ", "AB -> C", "A -> X", "A -> B -> C"]:
        with pytest.raises(NotationError):
            Move.parse(text)
