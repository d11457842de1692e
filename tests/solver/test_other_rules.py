"""Rule sets that the game does not ship get exact answers too."""

from dataclasses import replace
from itertools import combinations, permutations

import pytest

from game.puzzle import RULES, IllegalMoveError, Move, NotationError, Position, Puzzle, Rules
from game.solver import solver_for


def rules_of(pegs, pairs):
    return Rules("own", pegs, tuple(Move(*pair) for pair in pairs))


def optimum(rules, disks):
    puzzle = Puzzle(rules, Position("A" * disks), Position(rules.pegs[-1] * disks))
    route = solver_for(puzzle).route(puzzle.start)
    position = puzzle.start
    for move in route.moves():
        position = rules.play(position, move)
    assert puzzle.is_solved_by(position)
    return route.length


@pytest.mark.parametrize(
    ("pairs", "optima"),
    [("AB BA BC CB CD DC", [3, 10, 19, 34, 57]), ("AB BA CB BC DB BD", [2, 6, 12, 20, 32])],
    ids=["OEIS A160002", "OEIS A291876"],
)
def test_four_pegs_with_fewer_moves(pairs, optima):
    assert [optimum(rules_of("ABCD", pairs.split()), disks) for disks in range(1, 6)] == optima


def test_every_set_of_moves_on_three_pegs_is_solved_or_said_to_be_hopeless():
    class Searched(Rules):
        def objection(self, position, move):
            return None

    def answer(rules):
        try:
            return optimum(rules, 3)
        except ValueError as error:
            return str(error)

    for size in range(1, 7):
        for pairs in combinations(permutations("ABC", 2), size):
            rules = rules_of("ABC", pairs)
            assert answer(rules) == answer(Searched("own", "ABC", rules.moves))


class NoReturn(Rules):
    """No disk may land on the peg that was left last."""

    def objection(self, position, move):
        return "That peg was only just left." if move.target == position.state else None

    def state_after(self, position, move):
        return move.source

    def states(self, letters):
        return ["", *self.pegs]


def test_rules_with_a_state_of_their_own_get_no_fast_path():
    rules = NoReturn("own", "ABC", RULES["classic"].moves)
    with pytest.raises(IllegalMoveError, match="only just left"):
        rules.play(rules.play(Position("AA"), Move("A", "B")), Move("B", "A"))
    frontier = {Position("AAA")}
    moves = 0
    while not any(position.letters == "CCC" for position in frontier):
        frontier = {rules.play(here, move) for here in frontier for move in rules.legal_moves(here)}
        moves += 1
    assert optimum(rules, 3) == moves > 7


@pytest.mark.parametrize(
    ("base", "optima"), [("classic", [1, 4, 11, 30]), ("four", [1, 4, 7, 12]), ("star", [2, 6, 12, 20])]
)
def test_magnets_can_be_declared_on_any_base(base, optima):
    rules = replace(RULES[base], magnetic=True)
    assert [optimum(rules, disks) for disks in range(1, 5)] == optima


@pytest.mark.parametrize("method", ["objection", "state_after", "allows", "play"])
def test_a_subclass_that_overrides_a_rule_is_searched(method):
    def override(self, position, move):
        return getattr(Rules, method)(self, position, move)

    subclass = type("Own", (Rules,), {method: override})
    rules = subclass("own", "ABC", RULES["classic"].moves)
    assert optimum(rules, 3) == 7
    with pytest.raises(ValueError, match="need a search"):
        optimum(rules, 11)


def test_a_subclass_that_overrides_no_rule_gets_the_fast_solver():
    class Renamed(Rules):
        def __str__(self):
            return "my rules"

    puzzle = Puzzle(Renamed("own", "ABC", RULES["classic"].moves), Position("A" * 64), Position("C" * 64))
    assert solver_for(puzzle).distance(puzzle.start) == 2**64 - 1


def test_a_search_too_large_is_refused_at_once():
    with pytest.raises(ValueError, match="too many"):
        optimum(rules_of("ABCD", ["AB", "BC", "CD", "DA"]), 9)


def test_nonsense_positions_are_errors():
    with pytest.raises(ValueError, match="1 to 3"):
        Position("ABC").with_disk(4, "A")
    with pytest.raises(IllegalMoveError, match="no peg D"):
        RULES["classic"].play(Position("AAD"), Move("A", "B"))
    with pytest.raises(NotationError, match="cannot start"):
        Puzzle.parse("ABC/A")
