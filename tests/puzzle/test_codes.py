import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.puzzle import RULES, NotationError, Position, Puzzle


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("5", "5"),
        ("classic:aaaaa-ccccc", "5"),
        ("  CYCLIC : 4 ", "cyclic:4"),
        ("abb - baa", "ABB-BAA"),
        ("3-BBB", "3-BBB"),
        ("four:ABCDAB-dddddd", "four:ABCDAB"),
        ("Magnetic: abca / cb", "magnetic:ABCA/BC"),
        ("magnetic:3/A-BBB", "magnetic:AAA/A-BBB"),
        ("3-b", "3-BBB"),
        ("064", "64"),
    ],
)
def test_a_puzzle_has_one_canonical_code(text, canonical):
    assert Puzzle.parse(text).code == canonical


@pytest.mark.parametrize("text", ["0", "65", "seven", "-3", "", "3.5", "A" * 65, "9" * 100])
def test_a_wrong_number_of_disks_is_answered_with_the_range(text):
    with pytest.raises(NotationError, match="1 to 64"):
        Puzzle.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("four:15", "1 to 14 disks"),
        ("four:12-AAAAAAAAAAAB", "1 to 11 disks"),
        ("five:10", "1 to 9 disks"),
        *[(f"{name}:9", "1 to 8 disks") for name in ("row", "star", "magnetic")],
        ("magnetic:ABC", "one colour"),
        ("magnetic:AAB/C", "no disk on C"),
        ("magnetic:3-CCC/C", "not a goal"),
        ("six:3", "no rules called"),
        ("ABD", "no peg D"),
        ("ABC-AB", "the same number"),
        ("ABC-", "not a goal"),
        ("3-3", "not a goal"),
        ("9" * 5000, "too long"),
    ],
)
def test_a_bad_code_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Puzzle.parse(text)


@settings(max_examples=500)
@given(st.text() | st.text("ABCde-: 0159") | st.from_regex(r"(four:|cyclic:)?[A-D]{1,3}(-[A-D]{1,3})?"))
def test_any_text_gives_a_puzzle_that_round_trips_or_one_clear_sentence(text):
    try:
        puzzle = Puzzle.parse(text)
    except NotationError as error:
        assert str(error).isprintable() and str(error).endswith(".") and len(str(error)) < 200
    else:
        assert Puzzle.parse(puzzle.code) == puzzle


@given(st.data(), st.sampled_from(list(RULES.values())))
def test_any_puzzle_round_trips(data, rules):
    disks = data.draw(st.integers(1, rules.most_disks_to_pattern))
    positions = st.text(rules.pegs, min_size=disks, max_size=disks).map(Position)
    letters = data.draw(positions).letters
    puzzle = Puzzle(
        rules, Position(letters, data.draw(st.sampled_from(rules.states(letters)))), data.draw(positions)
    )
    assert Puzzle.parse(puzzle.code) == Puzzle.parse(puzzle.code.swapcase()) == puzzle
