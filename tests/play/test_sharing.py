"""Links and shared lines."""

from urllib.parse import quote

import pytest

from game.play.sharing import code_in, link_to, with_puzzle
from game.puzzle import Puzzle

ADDRESS = "https://example.org/hanoi/"


def test_a_page_shares_a_link_and_the_desktop_a_code():
    puzzle = Puzzle.parse("four:6")
    assert link_to(puzzle, ADDRESS) == "https://example.org/hanoi/#four:6"
    assert link_to(puzzle, None) == "four:6"
    assert with_puzzle("Won.", puzzle, ADDRESS) == "Won. https://example.org/hanoi/#four:6"
    assert with_puzzle("Won.", puzzle, None) == "Won. Code: four:6"


@pytest.mark.parametrize("address", [ADDRESS, None])
@pytest.mark.parametrize("code", ["5", "cyclic:AACB-CAAC", "magnetic:ACB/C", "row+B2+C2:4"])
def test_whatever_is_shared_gives_its_puzzle_back(code, address):
    puzzle = Puzzle.parse(code)
    assert code_in(link_to(puzzle, address)) == puzzle.code
    assert code_in(with_puzzle("Three stars.", puzzle, address) + "\n") == puzzle.code


def test_a_link_that_a_chat_has_escaped_is_understood():
    assert code_in(f"{ADDRESS}#{quote('row+B2:4')}") == "row+B2:4"


@pytest.mark.parametrize("text", ["", "puzzle #4", ADDRESS])
def test_other_text_is_left_as_it_is(text):
    assert code_in(text) == text
