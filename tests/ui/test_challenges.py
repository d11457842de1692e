"""A win is sent to a friend, who sees what there is to beat, and answers."""

from contextlib import closing
from unittest.mock import Mock

import pytest

from game.modes.practice import PracticeMode
from game.play.sharing import code_in
from game.puzzle import Puzzle
from tests.ui.player import Player

CODE = "ABB-BAA"
"""Its fewest moves are five."""


def follow(player, link):
    player.app.go.drop_all().play_code(link)
    return player.loaded()


def win_with_two_moves_wasted(player):
    player.moves("BC CB")
    player.finish()


def test_a_challenge_is_sent_and_answered(player, clipboard, tmp_path):
    win_with_two_moves_wasted(player.open(CODE))
    player.click("Share")
    challenge = clipboard[-1]
    assert challenge.splitlines()[1:] == [
        "★★☆ 7 moves",
        "Can you beat that?",
        f"Code: {CODE}/moves/7/stars/2",
    ]

    with closing(Player(tmp_path / "friend.sqlite3", clipboard)) as friend:
        assert "To beat: 7 moves, 2 stars" in follow(friend, code_in(challenge)).text
        friend.finish()
        assert "You: 5 moves, 3 stars. Your friend: 7 moves, 2 stars. You win!" in friend.text
        friend.click("Share")
    assert clipboard[-1].endswith(f"Can you match that?\nCode: {CODE}/moves/5/stars/3")


@pytest.mark.parametrize(
    ("claim", "card", "verdict"),
    [
        ("5/stars/3", "To match: 5 moves, 3 stars", "Your friend wins."),
        ("6/stars/2", "To beat: 6 moves, 2 stars", "Your friend wins."),
        ("7/stars/2", "To beat: 7 moves, 2 stars", "A draw!"),
        ("8/stars/1", "To beat: 8 moves, 1 star", "You win!"),
    ],
)
def test_the_result_to_beat_stays_up_and_the_win_says_whose_is_better(player, claim, card, verdict):
    follow(player, f"{CODE}/moves/{claim}").moves("BC CB")
    assert card in player.text
    player.finish()
    assert verdict in player.text


@pytest.mark.parametrize("claim", ["4/stars/3", "6/stars/3", "5/stars/1", "50/stars/2", "5/stars/9", "x"])
def test_a_claim_that_cannot_be_true_is_ignored(player, claim):
    assert follow(player, f"{CODE}/moves/{claim}").game.puzzle.code == CODE
    assert "To beat" not in player.text and "To match" not in player.text
    player.finish()
    assert player.at == "Win" and "friend" not in player.text


def test_a_newcomer_is_told_the_rules_with_the_result_to_beat(player):
    follow(player, "3/moves/9/stars/2")
    assert "To beat: 9 moves, 2 stars" in player.text and "Never big on small." in player.text


def test_a_challenge_survives_a_relaunch_until_it_is_answered(player, launch):
    follow(player, f"{CODE}/moves/7/stars/2").moves("BC")
    player = launch()
    assert "To beat: 7 moves, 2 stars" in player.text
    player.finish()
    assert "Your friend: 7 moves" in player.text
    assert "To beat" not in launch().open(CODE).text


def test_a_challenge_waits_through_another_puzzle_and_through_practice(player):
    follow(player, f"{CODE}/moves/7/stars/2").app.go.home()
    assert "To beat" not in player.open("3").text
    player.finish()
    puzzle = Puzzle.parse(CODE)
    player.app.go.play(PracticeMode(player.progress, puzzle, puzzle.start))
    assert "To beat" not in player.loaded().text
    player.finish()
    player.app.go.home()
    assert "To beat: 7 moves, 2 stars" in player.open(CODE).text


def test_a_challenge_to_a_daily_that_is_already_won_shows_both_results(player):
    player.keys("d")
    player.loaded().finish()
    follow(player, f"daily/{player.today}/moves/99/stars/1")
    assert player.at == "Win" and "Your friend: 99 moves, 1 star. You win!" in player.text


def test_a_page_shares_a_link(player, clipboard):
    player.desktop.frontend.browser = Mock(address="https://example.org/hanoi/")
    player.open("3").finish()
    player.click("Share")
    assert clipboard[-1].endswith("\nhttps://example.org/hanoi/#3/moves/7/stars/3")


def test_a_win_without_stars_is_shared_with_no_result(player, clipboard):
    player.lesson(2).finish()
    player.click("Share")
    assert clipboard[-1].endswith("\nCan you solve it?\nCode: 2")


def paste_by_the_button(player):
    player.click("Paste")


def paste_by_the_keys(player):
    player.keys("ctrl+v")


def paste_into_the_middle_of_the_field(player):
    player.enter_code("four:6")
    player.keys("LEFT LEFT ctrl+v")


@pytest.mark.slow
@pytest.mark.parametrize(
    "paste", [paste_by_the_button, paste_by_the_keys, paste_into_the_middle_of_the_field]
)
@pytest.mark.parametrize("before", ["", "A long chat. " * 30], ids=["alone", "in a chat"])
@pytest.mark.parametrize("ending", ["Code: ", "https://example.org/hanoi/#"])
def test_the_editor_takes_a_whole_message(player, clipboard, paste, before, ending):
    lines = "Hanoi: Daily · 1 Mar 2027\n★☆☆ 99 moves\nCan you beat that?\n"
    clipboard.append(f"{before}{lines}{ending}daily/2027-03-01/moves/99/stars/1")
    player.click("Custom")
    paste(player)
    player.until(lambda: "Working out" not in player.text)
    player.click("Play")
    assert player.loaded().screen.title.startswith("Daily, 1 Mar 2027")
    assert "To beat: 99 moves, 1 star" in player.text
