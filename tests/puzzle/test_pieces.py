"""How rules from pieces are named, and what they refuse."""

import pytest

from game.puzzle import RULES, Move, NotationError, Position, Puzzle
from game.puzzle.carrying import offers_carrying
from game.puzzle.pieces.short_peg import ShortPeg
from game.puzzle.rule_names import parse_rules


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" c2 + MAGNETIC+b 1+Four : 5", "four+magnetic+B1+C2:5"),
        ("classic+B2:3", "B2:3"),
        ("B2+b2:3", "B2:3"),
        ("magnetic+classic:3", "magnetic:3"),
        ("magnetic+star:ACB/C-DDD", "star+magnetic:ACB/C"),
        ("cb3+FOUR:aaaaa-ddddd", "four+BC3:5"),
        ("BC3 + d2 + four + magnetic:4-AADD", "four+magnetic+D2+BC3:4-AADD"),
        ("four+AB6+C1:3", "four+C1+AB6:3"),
        ("four+BC3+c b 3:3", "four+BC3:3"),
        ("classic+AB9:3", "AB9:3"),
    ],
)
def test_a_code_has_one_spelling(typed, code):
    assert Puzzle.parse(typed).code == code
    assert Puzzle.parse(typed) == Puzzle.parse(code)


def test_pieces_come_off_again():
    assert parse_rules("classic+magnetic") == RULES["magnetic"]
    assert RULES["magnetic"].base is RULES["classic"]
    assert parse_rules("star+magnetic+C2+AD3").base is RULES["star"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("four+star:3", "four and star do not go together"),
        ("B1+B2:3", "B is given two sizes"),
        ("B0:3", "holds 1 to 9 disks"),
        ("B10:3", "holds 1 to 9 disks"),
        ("D2:3", "no peg D"),
        ("four+:3", "piece is missing"),
        ("four+sticky:3", 'no piece called "sticky"'),
        ("cyclic+B2:3", "cyclic rules take no"),
        ("cyclic+magnetic:3", "cyclic rules take no"),
        ("A2:3", "start has 3 disks on peg A, which holds just 2"),
        ("C1:3", "goal has 3 disks on peg C, which holds just 1"),
        ("four+B1:9", "1 to 8 disks"),
        ("five+magnetic:7", "1 to 6 disks"),
        ("four+magnetic:ABCD", "name 1 to 3 blue pegs"),
    ],
)
def test_a_bad_code_is_told_its_cause(code, cause):
    with pytest.raises(NotationError, match=cause):
        Puzzle.parse(code)


def test_a_full_peg_says_so():
    refusal = parse_rules("B1").refusal(Position("BA"), Move("A", "B"))
    assert refusal == (ShortPeg("B", 1), "Peg B is full: it holds just one disk.")
    refusal = parse_rules("B2").refusal(Position("BBA"), Move("A", "B"))
    assert refusal == (ShortPeg("B", 2), "Peg B is full: it holds just 2 disks.")


def test_the_scales_refuse_a_landing_or_a_leaving_with_both_loads():
    rules = parse_rules("four+BC3")
    landing = rules.refusal(Position("ADDD"), Move("A", "B"))
    assert landing.sentence == "B would weigh 4 and C would weigh 0. They may differ by at most 3."
    leaving = rules.refusal(Position("CBAA"), Move("B", "D"))
    assert leaving.sentence == "B would weigh 0 and C would weigh 4. They may differ by at most 3."
    assert rules.allows(Position("ADDC"), Move("A", "B")), "disk 1 is counterweight enough"


def test_magnets_leave_a_missing_bridge_its_own_reason():
    refusal = parse_rules("star+magnetic").refusal(Position("AA"), Move("A", "C"))
    assert refusal.sentence == "No disk may go from A to C: every move begins or ends on B."


def test_no_tower_is_carried_past_a_short_peg():
    assert not offers_carrying(Puzzle.parse("B6:7"))
