"""Links, challenges and shared lines."""

from datetime import date
from urllib.parse import quote

import pytest

from game.play.puzzles.daily import daily_puzzle
from game.play.sharing import FriendsResult, Link, code_in, end_of_link, message_with, read_link
from game.puzzle import NotationError, Puzzle

ADDRESS = "https://example.org/hanoi/"
TODAY = date(2027, 3, 13)
DAILY = Link(daily_puzzle(TODAY), TODAY)
CODES = ["5", "cyclic:AACB-CAAC", "magnetic:ACB/C", "row+B2+C2:4", "star+magnetic:ACD/A-BAA"]
PLAIN_LINKS = [DAILY, *(Link(Puzzle.parse(code)) for code in CODES)]
LINKS = [
    *PLAIN_LINKS,
    *(link._replace(claim=FriendsResult(31, 2)) for link in PLAIN_LINKS),
    Link(Puzzle.parse("64"), claim=FriendsResult(2**64 - 1, 3)),
]


def link_in(text):
    return read_link(code_in(text), TODAY)


def test_a_page_shares_a_link_and_the_desktop_a_code():
    link = Link(Puzzle.parse("four:6"))
    assert link.at(ADDRESS) == "https://example.org/hanoi/#four:6"
    assert link.at(None) == "four:6"
    assert message_with(["Won."], link, ADDRESS) == "Won.\nhttps://example.org/hanoi/#four:6"
    assert message_with(["Won."], link, None) == "Won.\nCode: four:6"


def test_a_link_holds_its_date_and_its_result_as_plain_numbers():
    assert str(DAILY) == "daily/2027-03-13"
    assert str(DAILY._replace(claim=FriendsResult(9, 3))) == "daily/2027-03-13/moves/9/stars/3"


@pytest.mark.parametrize("address", [ADDRESS, None])
@pytest.mark.parametrize("link", LINKS, ids=str)
def test_whatever_is_shared_is_read_back(link, address):
    assert str(link)[-1].isalnum()
    assert link_in(link.at(address)) == link
    assert link_in(message_with(["Hanoi: Daily", "Three stars."], link, address) + "\n") == link


@pytest.mark.parametrize("after", ["", ".", ")", ").", "!", "。"])
@pytest.mark.parametrize("link", LINKS, ids=str)
def test_a_link_survives_percent_encoding_and_punctuation_after_it(link, after):
    for ending in (f"{link}{after}", quote(f"{link}{after}", safe="")):
        assert read_link(end_of_link(ending), TODAY) == link
        assert link_in(f"Try this ({ADDRESS}#{ending} and tell me") == link


@pytest.mark.parametrize("before", ["Code: ", f"{ADDRESS}#"])
@pytest.mark.parametrize("code", CODES)
def test_a_line_from_an_earlier_release_gives_its_puzzle(before, code):
    line = f"Hanoi daily 2026-12-25: ★★★ 9/9 moves, help: none, streak 2. {before}{code}"
    assert link_in(line) == Link(Puzzle.parse(code))


@pytest.mark.parametrize("text", ["", "puzzle #4", ADDRESS])
def test_other_text_is_left_as_it_is(text):
    assert code_in(text) == text


@pytest.mark.parametrize("day", [date(2026, 12, 1), date(2027, 3, 12), TODAY, date(2027, 3, 14)])
def test_every_daily_up_to_tomorrows_has_a_link(day):
    assert link_in(f"daily/{day}") == Link(daily_puzzle(day), day)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("daily/2027-03-15", "is not out yet"),
        ("daily/9999-12-31/moves/9/stars/3", "is not out yet"),
        ("daily/2026-11-30", "The first daily was on"),
        *[
            (text, "A daily needs its date, as in daily/2027-03-13.")
            for text in ("daily", "daily/", "daily/soon", "daily/2027-02-30", "daily/moves/9/stars/3")
        ],
    ],
)
def test_a_date_that_has_no_daily_gets_a_sentence(text, reason):
    with pytest.raises(NotationError, match=reason):
        link_in(text)


@pytest.mark.parametrize("claim", ["", "9", "9/stars/", "-9/stars/3", "9/stars/33", "9" * 5000 + "/stars/1"])
def test_a_result_that_cannot_be_read_still_leaves_the_puzzle(claim):
    assert link_in(f"3/moves/{claim}") == Link(Puzzle.parse("3"))


def test_only_a_result_that_a_game_could_have_can_be_true():
    true = {
        (moves, stars)
        for moves in range(13)
        for stars in range(10)
        if FriendsResult(moves, stars).can_be_true(7)
    }
    assert true == {(7, 3), (7, 2), (8, 2), (9, 2), (10, 2), (11, 1), (12, 1)}
    assert not FriendsResult(0, 3).can_be_true(0)
