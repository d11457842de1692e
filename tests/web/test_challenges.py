"""Sending a win from one browser profile to another, and answering it."""

from datetime import date

import pytest

from game.play.puzzles.daily import daily_puzzle
from game.solver import solver_for
from tests.web.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.slow

DAY = date(2026, 12, 28)
SHARE_SHEET = """
globalThis.shared = [];
navigator.share = async ({ text }) => {
  shared.push(text);
  if (globalThis.failure) throw new DOMException("", failure);
};
"""


def shortest_route():
    puzzle = daily_puzzle(DAY)
    return [move.source + move.target for move in solver_for(puzzle).route(puzzle.start).moves()]


def win(tab, moves):
    tab.keys(" ".join(str("ABCD".index(peg) + 1) for peg in "".join(moves)))
    tab.wait_for_text("Share")
    tab.settle()


def copied_by_share(tab):
    tab.click("share")
    tab.wait_for_text("Copied.")
    assert tab.page.evaluate("shared") == []  # a computer copies, even if it has a share sheet
    return tab.clipboard


def end_of(message):
    return message.partition("#")[2]


def test_a_challenge_is_sent_and_answered_and_both_players_see_both_results(new_visitor):
    route = shortest_route()
    fewest = len(route)
    sender = new_visitor(**DESKTOP).open(f"daily/{DAY})", SHARE_SHEET)
    sender.wait_for_title(f"0 / {fewest} moves")
    assert "daily" in sender.title.lower()
    win(sender, [route[0], route[0][::-1], *route])
    challenge = copied_by_share(sender)
    assert challenge.endswith(f"\n{sender.address}#daily/{DAY}/moves/{fewest + 2}/stars/2")
    slower, faster = f"{fewest + 2} moves, 2 stars", f"{fewest} moves, 3 stars"

    friend = new_visitor(**DESKTOP).open(end_of(challenge), SHARE_SHEET)
    friend.wait_for_text(f"To beat: {slower}")
    win(friend, route)
    assert f"You: {faster}. Your friend: {slower}. You win!" in friend.text

    sender.go(end_of(copied_by_share(friend)))
    sender.wait_for_text(f"You: {slower}. Your friend: {faster}. Your friend wins.")


def test_a_phone_opens_its_share_sheet_and_copies_only_if_that_fails(new_visitor):
    phone = new_visitor(**PHONE).open("2", SHARE_SHEET)
    phone.wait_for_title("0 / 3 moves")
    phone.page.evaluate("navigator.clipboard.writeText('untouched')")
    win(phone, ["AB", "AC", "BC"])

    def share(failure):
        phone.page.evaluate("name => { globalThis.failure = name; shared.length = 0 }", failure)
        phone.tap("share")
        phone.until(lambda: phone.page.evaluate("shared"))
        return phone.page.evaluate("shared")

    (message,) = share(None)
    assert message.startswith("Hanoi") and message.endswith("2/moves/3/stars/3")
    assert share("AbortError") == [message] and phone.clipboard == "untouched"
    share("NotAllowedError")
    phone.wait_for_text("Copied.")
    assert phone.clipboard == message
