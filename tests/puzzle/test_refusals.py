"""Rules say why they refuse a move."""

from itertools import product

import pytest

from game.puzzle import RULES, IllegalMoveError, Move, Position, Puzzle
from game.puzzle.carrying import Built
from game.puzzle.pieces.magnets import Magnets
from game.puzzle.position import Step
from game.puzzle.refusal import RefusalKind
from game.text import catalogue_for, use_catalogue


@pytest.mark.parametrize(
    ("name", "letters", "move", "kind", "words"),
    [
        ("classic", "AAA", "AD", RefusalKind.NO_SUCH_PEG, "There is no peg D"),
        ("classic", "AAA", "AA", RefusalKind.SAME_PEG, "two different pegs"),
        ("adjacent", "AAA", "AC", RefusalKind.NO_BRIDGE, "only to the next peg"),
        ("cyclic", "BBB", "BA", RefusalKind.NO_BRIDGE, "only from A to B, B to C and C to A"),
        ("classic", "AAA", "BC", RefusalKind.EMPTY_PEG, "Peg B is empty"),
        ("classic", "AAC", "AC", RefusalKind.SMALLER_DISK, "Disk 2 cannot go on disk 1"),
        ("magnetic", "AAC", "CA", Magnets(), "like faces push"),
        ("magnetic", "AAC", "AC", RefusalKind.SMALLER_DISK, "Disk 2 cannot go on disk 1"),
    ],
)
def test_a_refusal_has_a_kind_and_a_sentence(name, letters, move, kind, words):
    refusal = RULES[name].refusal(Position(letters), Move(*move))
    assert refusal.kind == kind
    assert words in refusal.sentence


@pytest.mark.parametrize("name", RULES)
def test_playing_fails_exactly_when_there_is_a_refusal_and_with_that_refusal(name):
    rules = RULES[name]
    for position, source, target in product(rules.positions(2), rules.pegs, rules.pegs):
        move = Move(source, target)
        refusal = rules.refusal(position, move)
        if move in rules.legal_moves(position):
            assert refusal is None
            continue
        with pytest.raises(IllegalMoveError) as caught:
            rules.play(position, move)
        assert caught.value.refusal == refusal == (caught.value.kind, str(caught.value))


@pytest.mark.parametrize(
    ("name", "move"), [("adjacent", "AC"), ("cyclic", "AC"), ("row", "AC"), ("star", "AD")]
)
def test_a_refusal_gives_the_restriction_in_german(name, move):
    rules = RULES[name]
    german = catalogue_for("de")
    use_catalogue(german)
    sentence = rules.refusal(Position("AAA"), Move(*move)).sentence
    assert german.gettext(rules.restriction) in sentence
    assert rules.restriction not in sentence


def test_magnets_refuse_in_german():
    english = "Two faces of the same colour would touch, and like faces push apart."
    german = catalogue_for("de")
    use_catalogue(german)
    rules = RULES["magnetic"]
    assert rules.refusal(Position("AAC"), Move("C", "A")).sentence == german.gettext(english) != english


def test_a_tower_that_was_not_built_is_refused_as_that():
    puzzle = Puzzle.parse("6")
    with pytest.raises(IllegalMoveError) as caught:
        Built().carry(puzzle, puzzle.start, Step("A", "B", disks=2))
    assert caught.value.kind is RefusalKind.NOT_BUILT


def test_a_magnet_shows_its_other_face_after_each_move():
    rules = RULES["magnetic"]
    once = rules.play(Position("AA"), Move("A", "B"))
    twice = rules.play(once, Move("B", "C"))
    assert [rules.pieces[0].note_on(once, peg) for peg in "ABC"] == ["Red on top.", "Blue on top.", ""]
    assert [rules.pieces[0].note_on(twice, peg) for peg in "ABC"] == ["Red on top.", "", "Red on top."]
