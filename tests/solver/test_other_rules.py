"""Rule sets that the game does not ship get exact answers too."""

from dataclasses import dataclass
from itertools import combinations, permutations

import pytest

from game.play.help.nudge import clue, question
from game.puzzle import RULES, IllegalMoveError, Move, NotationError, Piece, Position, Puzzle, Rules
from game.puzzle.pieces.magnets import Magnets
from game.puzzle.pieces.short_peg import ShortPeg
from game.solver import solver_for
from game.solver.lookup import SearchSolver
from tests.search import ALLOWED, after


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
    start, goal = Position("AAA"), Position("CCC")
    for size in range(1, 7):
        for pairs in combinations(permutations("ABC", 2), size):
            rules = rules_of("ABC", pairs)
            searched = SearchSolver(rules, goal)
            if searched.reaches_goal(start):
                assert optimum(rules, 3) == searched.distance(start)
            else:
                with pytest.raises(ValueError, match="cannot be reached"):
                    optimum(rules, 3)


@dataclass(frozen=True)
class OnlyTheSmallest(Piece):
    token = "smallest"

    def forbids(self, position, move):
        return move.target == "B" and position.top(move.source) != 1

    def refusal(self, position, move):
        return "Peg B takes only disk 1."


@dataclass(frozen=True)
class NoReturn(Piece):
    """No disk may land on the peg that was left last. It declares no `states`."""

    token = "noreturn"

    def forbids(self, position, move):
        return move.target == position.state

    def refusal(self, position, move):
        return "That peg was only just left."

    def state_after(self, position, move):
        return move.source


class ShortAndNarrow(ShortPeg):
    """A short peg that takes only disk 1."""

    def forbids(self, position, move):
        return super().forbids(position, move) or (move.target == self.peg and position.top(move.source) != 1)


def with_only_disk_1_on_b(letters, _):
    for source, target in ALLOWED["four"]:
        moved = after(letters, source, target)
        if moved and "B" not in moved[:-1]:
            yield Move(source, target), (moved, "")


def with_no_return(letters, left_last):
    for source, target in ALLOWED["classic"]:
        moved = after(letters, source, target)
        if moved and target != left_last:
            yield Move(source, target), (moved, source)


def search(moves_from, goal):
    """The moves from each (letters, state) that a tower on A leads to, and the distances to the goal."""
    moves = {}
    waiting = [("A" * len(goal), "")]
    while waiting:
        here = waiting.pop()
        if here not in moves:
            moves[here] = dict(moves_from(*here))
            waiting += moves[here].values()
    distances = {}
    nearest = {here for here in moves if here[0] == goal}
    while nearest:
        distances |= dict.fromkeys(nearest, max(distances.values(), default=-1) + 1)
        nearest = {here for here in moves.keys() - distances if not nearest.isdisjoint(moves[here].values())}
    return moves, distances


@pytest.mark.parametrize(
    ("base", "piece", "moves_from", "goal"),
    [
        ("four", OnlyTheSmallest(), with_only_disk_1_on_b, "DDDDD"),
        ("four", ShortAndNarrow("B", 2), with_only_disk_1_on_b, "DDDDD"),
        ("classic", NoReturn(), with_no_return, "CCC"),
    ],
    ids=["no state", "a subclass of a piece that the fast search knows", "a state"],
)
def test_a_piece_unknown_to_the_game_is_solved_hinted_and_nudged_exactly(base, piece, moves_from, goal):
    rules = RULES[base].with_pieces(piece)
    disks, home = len(goal), goal[0]
    moves, distances = search(moves_from, goal)
    assert optimum(rules, disks) == distances["A" * disks, ""] > optimum(RULES[base], disks)

    solver = solver_for(Puzzle(rules, Position("A" * disks), Position(goal)))
    for here, distance in distances.items():
        position = Position(*here)
        assert set(rules.legal_moves(position)) == set(moves[here])
        assert solver.distance(position) == distance
        if distance == 0:
            continue
        hint = solver.hint(position)
        assert distances[moves[here][hint.move]] == distance - 1
        assert hint.reason.endswith(".") and "{" not in hint.reason

        out_of_place = len(position.letters.lstrip(home))
        assert question(solver, position).title == f"Disk {out_of_place} has to get to {home}"
        assert question(solver, position).text.endswith(piece.words.question)
        biggest = max(move.disk for move in solver.route(position).disk_moves())
        assert f"disk {biggest} is the biggest" in clue(solver, position).title.lower()


def test_five_disks_take_17_moves_if_b_takes_only_disk_1():
    assert optimum(RULES["four"].with_pieces(OnlyTheSmallest()), 5) == 17


def test_an_unknown_piece_refuses_in_its_own_words():
    rules = RULES["four"].with_pieces(NoReturn())
    with pytest.raises(IllegalMoveError, match="only just left") as caught:
        rules.play(rules.play(Position("AA"), Move("A", "B")), Move("B", "A"))
    assert caught.value.kind == NoReturn()


def test_subclassing_rules_is_refused_with_what_to_do():
    with pytest.raises(TypeError, match=r"subclass of game\.puzzle\.Piece.*with_pieces.*changelog"):
        type("Own", (Rules,), {})


@pytest.mark.parametrize(
    ("base", "optima"), [("classic", [1, 4, 11, 30]), ("four", [1, 4, 7, 12]), ("star", [2, 6, 12, 20])]
)
def test_magnets_can_be_added_to_any_base(base, optima):
    rules = RULES[base].with_pieces(Magnets())
    assert [optimum(rules, disks) for disks in range(1, 5)] == optima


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
