import pygame
import pytest
from pygame.event import Event

from game.frontends.desktop.canvas import DesktopCanvas
from game.puzzle import Puzzle
from game.ui.board.disks import resting_box
from game.ui.events import Cursor
from tests.ui.player import DARK, TODAY, overhearing
from tests.ui.senses import strokes

THREE_DISKS = "AC AB CB AC BA BC AC"


def test_a_newcomer_wins_goes_on_gets_lost_is_led_home_and_watches(launch):
    player = launch()
    assert player.app.window.title == "The Tower, Level 1 — 0 / 7 moves — Hanoi"
    assert all(
        words in player.text for words in ("Move all 3 disks to C", "Never big on small", "Drag a disk")
    )
    for source, target in THREE_DISKS.split():
        player.drag(source, target)
    player.wait(1)
    assert player.app.window.title.startswith("Solved")
    for words in ("The fewest moves, on your own", "Flawless", "7 moves"):
        assert words in player.text
    assert "Help:" not in player.text

    player.click("Next: 4 disks")
    player.click("A", "C", "A", "B")
    assert "2 / 15 moves" in player.text and "wasted" not in player.text
    assert DARK.bad not in {line.color for line in player.lines()}
    player.click("Menu", "perfect_path", "Back")
    assert "2 moves wasted · 15 to go" in player.text
    while player.at == "Play":
        player.click("Hint")
    assert "There is a shorter way: 15 moves." in player.text and "17 moves · " in player.text
    assert "Help: 15 hints" in player.text

    player.wait(1)
    player.click("Next: 5 disks", "Solve")
    player.wait(20)
    assert (player.at, str(player.screen.replay.position)) == ("Replay", "CCCCC")


def test_the_level_screen_shows_records_and_attempts_in_progress(player):
    player.open("3").finish()
    player.keys("RETURN")
    player.moves("AB BA")
    player.finish()
    player.keys("RETURN")
    player.moves("AC AB")
    player.chapter("tower")
    for words in ("Flawless · 0:00", "Best 17", "Continue · 2 moves in", "1,023 moves", "5 of 24"):
        assert words in player.text


def test_one_press_shows_a_hint_and_a_second_plays_it(player):
    player.open("ABCAA").keys("h")
    assert "Move disk 3 from C to B That clears C for disk 5" in player.text
    assert player.position == "ABCAA"
    player.keys("h")
    assert (player.position, len(player.game.attempt.hinted)) == ("ABBAA", 1)


@pytest.mark.parametrize("undo", ["u", "ctrl+z", "cmd+z"])
def test_undo_redo_and_restart(player, undo):
    player.open("3").moves("AC AB")
    player.keys(undo)
    assert player.app.window.title == "The Tower, Level 1 — 1 / 7 moves — Hanoi"
    player.keys("y r")
    assert player.position == "AAA" and "Undo brings the old game back" in player.text
    player.keys(undo)
    assert player.position == "ABC"


def test_a_tower_on_the_wrong_peg_is_no_win_and_says_why(player):
    player.open("3").moves("AB AC BC AB CA CB AB")
    assert player.at == "Play" and "it is on B" in player.text and "has to stand on C" in player.text


def test_the_goal_stays_marked_under_the_disks(player):
    assert "C · goal" in player.open("ACCCCCCCCC").text


def test_ten_disks_each_have_a_size_a_number_and_a_colour_that_never_changes(player):
    player.resize((640, 480))
    player.open("10")

    def looks():
        player.wait(1)
        geometry = player.geometry()
        behind = {line.text: line.behind for line in player.lines() if line.color == DARK.on_accent}
        return [
            (round(resting_box(geometry, player.game.position, n).width), behind[str(n)])
            for n in range(1, 11)
        ]

    before = looks()
    assert len({width for width, _ in before}) == len({color for _, color in before}) == 10
    player.moves("AB AC BC AB")
    assert looks() == before


def test_the_clock_runs_from_the_first_move_and_only_while_attended(player):
    attempt = player.open("4").game.attempt
    player.wait(2)
    assert attempt.seconds == 0
    player.moves("AC")
    player.wait(2)
    for away, back in [
        (Event(pygame.WINDOWFOCUSLOST), Event(pygame.WINDOWFOCUSGAINED)),
        (Event(pygame.WINDOWMINIMIZED), Event(pygame.WINDOWFOCUSGAINED)),
    ]:
        player.send(away)
        player.wait(2)
        player.send(back)
    player.keys("F1")
    player.wait(2)
    player.keys("ESCAPE")
    assert "0:02" in player.text


def test_the_first_level_shows_no_clock(player):
    player.open("3").moves("AC")
    player.wait(2)
    assert "0:0" not in player.text
    player.finish()
    assert "0:0" not in player.text
    player.keys("RETURN")
    assert "0:00" in player.text


def test_the_moves_are_counted_in_figures_and_by_no_bar(player):
    player.open("6").moves("AB AC BC")
    player.keys("1 2 shift+3 2")
    player.wait(2)
    bars = []
    with overhearing(DesktopCanvas, "bar", lambda *bar: bars.append(bar)):
        assert "7 / 63 moves" in player.text
    assert not bars


def test_help_opens_at_the_rules_of_this_puzzle_if_it_has_any_of_its_own(player):
    player.open("magnetic:2").finish()
    player.open("magnetic:3").moves("AB")
    assert "red must meet blue" not in player.text
    for ask in (lambda: player.keys("F1"), lambda: player.click("Menu", "Help")):
        ask()
        assert "This puzzle" in player.text and "red must meet blue" in player.text
        player.choose("page", "rules")
        assert "red must meet blue" not in player.text
        player.keys("ESCAPE")
    player.open("4").keys("F1")
    assert player.at == "Help" and "This puzzle" not in player.text


def test_an_idle_window_draws_nothing_but_its_clock(player, monkeypatch):
    player.draws_every_frame = True
    player.open("4").moves("AC")
    player.wait(0.5)
    shown = []
    monkeypatch.setattr(player.app.window.native, "show", shown.append)
    player.wait(3)
    assert len(shown) == 3 and all(rect.width * rect.height < 3000 for rect in shown)
    partial = player.picture()
    player.send(Event(pygame.WINDOWEXPOSED), seconds=0)
    assert shown[-1].size == (1280, 720) and player.picture() == partial


@pytest.mark.parametrize(
    "act",
    [lambda player: player.press("A"), lambda player: player.keys("h"), lambda player: player.keys("ESCAPE")],
)
def test_input_shows_in_the_very_next_frame(player, act):
    player.open("3").wait(1)
    before = player.picture()
    act(player)
    assert player.picture() != before


def test_what_can_be_lifted_has_a_hand_cursor(player):
    player.open("3").point_at("A")
    assert player.screen.interaction.cursor == Cursor.HAND
    player.point_at("B")
    assert player.screen.interaction.cursor == Cursor.ARROW


@pytest.mark.parametrize(
    ("code", "in_place"),
    [
        ("ABB-BAA", []),
        ("CBBABA-BCBABB", [3]),
        ("BCBA-BCAB", [3, 4]),
        ("four+B1+C1:BCAD-BDDD", [4]),
        ("four+B1+C1:BDDD-BCDD", [4]),  # its disk 4 has to leave, which a missing tick would give away
    ],
)
def test_a_pattern_shows_its_goal_and_marks_the_disks_in_place(player, code, in_place):
    player.open(code).wait(1)
    corners_of_ticks = [points[1] for points in strokes(player) if len(points) == 3]
    position = player.game.position
    boxes = {disk: resting_box(player.geometry(), position, disk) for disk in range(1, position.disks + 1)}
    ticked = [disk for disk, box in boxes.items() if any(map(box.contains, corners_of_ticks))]
    assert ticked == in_place and len(corners_of_ticks) == len(in_place)
    assert "GOAL" in player.text


def test_a_puzzle_that_starts_at_its_goal_earns_nothing_and_says_so(player):
    assert "earns nothing" in player.open("CCC").text
    assert player.progress.best_finishes(Puzzle.parse("CCC")) == []


@pytest.mark.parametrize(
    "code", ["cyclic:BCA", "ABB-BAA", "four:ADCBBA", "five:5", "row:3", "star:3", "magnetic:ACB/C"]
)
def test_hints_replay_review_and_saving_work_on_every_kind_of_puzzle(launch, code):
    player = launch().open(code)
    player.keys("h h")
    position = player.position
    player = launch()
    assert player.position == position
    player.keys("s END ESCAPE")
    player.finish()
    player.keys("v")
    assert player.at == "Review" and "none wasted" in player.text


def test_the_daily_puzzle_keeps_its_day_a_streak_and_a_result_to_share(player, clipboard):
    player.keys("d")
    player.loaded().finish()
    player.keys("RETURN d")
    assert player.at == "Win" and "Streak: 1 day" in player.text
    player.keys("RETURN")
    player.today = player.today.replace(day=2)
    player.send()
    player.keys("d")
    optimum = player.loaded().game.optimum
    player.today = player.today.replace(day=3)
    player.finish()
    player.click("Share", "Done")
    assert clipboard[-1].splitlines() == [
        "Hanoi: Daily · 2 Mar 2027",
        f"★★★ {optimum} moves · 2-day streak",
        "Can you match that?",
        f"Code: daily/2027-03-02/moves/{optimum}/stars/3",
    ]
    assert "Wednesday · 2-day streak" in player.text


def test_any_puzzles_code_can_be_copied(player, clipboard):
    player.open("cyclic:abc").keys("ctrl+c")
    player.click("Menu", "Copy code")
    assert clipboard[1:] == ["cyclic:ABC"] * 2


@pytest.mark.parametrize("keys", ["r", "ESCAPE d"], ids=["restarted", "reopened"])
def test_a_daily_still_counts_for_its_day_after_midnight(player, keys):
    player.keys("d h h")
    player.today = player.today.replace(day=2)
    player.keys(keys)
    player.finish()
    assert "1 Mar 2027" in player.text and player.progress.streak_ending(TODAY) == 1


def test_the_home_screen_follows_the_date(player):
    player.keys("d")
    player.finish()
    player.keys("ESCAPE")
    assert "Today's puzzle ✓" in player.text
    player.today = player.today.replace(day=2)
    assert "Today's puzzle Tuesday · 1-day streak" in player.text


def test_pegs_show_their_keys_once_one_has_been_used_in_this_run(player, launch):
    assert "A B C · goal" in player.open("3").text
    player.click("A", "B")
    assert "A B C · goal" in player.text
    player.keys("1 1")
    assert "A 1 B 2 C · goal 3" in player.text
    assert "A 1 B 2 C · goal 3" in player.open("4").text
    assert "A B C · goal" in launch().open("3").text
