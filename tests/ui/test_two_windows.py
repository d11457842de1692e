"""Two windows on one save. A person acts in one at a time, and the other follows."""

import sqlite3
from contextlib import closing
from itertools import combinations

import pygame
import pytest
from pygame.event import Event

from game.modes.endless import ENDLESS, present_step
from game.modes.rush import RUSH
from game.play.scoring import Tally
from tests.play.games import wins_in
from tests.ui.player import Player, key_events
from tests.ui.tour import slip


class Desk:
    """The open windows, of which one has the focus."""

    def __init__(self, path, clipboard):
        self.path = path
        self.clipboard = clipboard
        self.windows = []

    def open(self):
        player = Player(self.path, self.clipboard)
        player.set(sound=False)  # these windows share a process, and so would share its mixer
        player.app.go.home()
        self.windows.append(player)
        return self.turn_to(player)

    def turn_to(self, player):
        for other in self.windows:
            if other is not player:
                other.send(Event(pygame.WINDOWFOCUSLOST))
        player.send(Event(pygame.WINDOWFOCUSGAINED))
        return player

    def close(self, player):
        self.windows.remove(player)
        player.close()


@pytest.fixture
def desk(path, clipboard):
    desk = Desk(path, clipboard)
    yield desk
    for player in list(desk.windows):
        desk.close(player)


@pytest.fixture
def behind(desk):
    """The window that was opened first."""
    return desk.open()


@pytest.fixture
def front(desk, behind):
    """The window that has the focus."""
    return desk.open()


@pytest.fixture
def both_in_a_level(desk, behind, front):
    desk.turn_to(behind).open("3")
    desk.turn_to(front).open("3")


def board_of(player):
    """Return the position that a window shows, once it has had time to follow."""
    player.wait(1)
    position, flight = player.board.motion.picture()
    assert flight is None
    return str(position)


# Nothing is lost


def test_a_run_and_an_endless_puzzle_outlast_a_window_that_closes_later(desk, behind, front):
    front.open("4").moves("AB")
    desk.turn_to(behind).click("Rush", "start")
    behind.finish()
    behind.wait(1)
    behind.keys("ESCAPE")
    behind.click("Endless")
    slip(behind)
    puzzle = behind.game.puzzle
    desk.close(behind)
    desk.close(front)

    later = desk.open()
    later.click("Endless")
    assert (later.game.puzzle, later.game.attempt.moves) == (puzzle, 1)
    later.keys("ESCAPE")
    later.click("Rush", "Go on")
    assert "1 solved" in later.text
    assert later.open("4").position == "AAAB"


@pytest.mark.parametrize("waits_in_the_menu", [False, True])
def test_a_window_left_behind_in_endless_costs_no_step(desk, behind, front, waits_in_the_menu):
    desk.turn_to(behind).click("Endless")
    game = behind.game
    solution = " ".join("".join(move) for move in game.solver.route(game.position).moves())
    if waits_in_the_menu:
        behind.click("Menu")
    desk.turn_to(front).click("Endless")
    for _ in range(3):
        front.finish()
        front.keys("RETURN")
    seventh = front.game.puzzle

    desk.turn_to(behind)
    if waits_in_the_menu:
        behind.click("Back")
    behind.moves(solution)
    assert present_step(behind.progress) == 7
    assert behind.progress.latest_scores(ENDLESS, 9) == [3, 5, 7]
    behind.keys("RETURN")
    assert behind.game.puzzle == seventh and "Step 7" in behind.text


@pytest.mark.usefixtures("both_in_a_level")
def test_taking_turns_loses_no_move_even_with_no_frame_to_catch_up_in(behind, front, path):
    windows = [behind, front]
    for turn, (source, target) in enumerate(["13", "12", "32", "13", "21", "23", "13"]):
        windows[turn % 2].send(*key_events(source), *key_events(target))
    for player in windows:
        player.wait(1)
        assert "Flawless" in player.text and "7 moves" in player.text
    assert wins_in(path) == 1


@pytest.mark.usefixtures("both_in_a_level")
def test_a_window_that_follows_a_win_late_leaves_continue_with_the_next_game(desk, behind, front):
    front.moves("AC")
    behind.send()
    front.finish()
    front.open("5").moves("AC")
    behind.wait(1)
    assert behind.at == "Win"
    assert "Continue The Tower, Level 3 · 1 move in" in desk.open().text


# One window shows what was done in the other


@pytest.mark.usefixtures("both_in_a_level")
def test_a_move_an_undo_a_redo_and_a_restart_show_in_the_other_window(behind, front):
    for keys, position, moves in [
        ("1 3", "AAC", 1),
        ("1 2", "ABC", 2),
        ("u", "AAC", 1),
        ("y", "ABC", 2),
        ("r", "AAA", 0),
        ("u", "ABC", 2),
        ("r 1 2", "AAB", 1),
    ]:
        front.keys(keys)
        assert board_of(behind) == position
        assert f"{moves} / 7 moves" in behind.text
        assert behind.game.attempt.undos == front.game.attempt.undos


@pytest.mark.usefixtures("both_in_a_level")
def test_a_restart_in_one_window_can_be_undone_in_the_other(desk, behind, front):
    front.keys("1 3 r")
    desk.turn_to(behind).keys("u")
    assert board_of(behind) == board_of(front) == "AAC"


@pytest.mark.usefixtures("both_in_a_level")
@pytest.mark.parametrize("moves", ["", "AC"])
def test_a_hint_in_one_window_costs_its_star_in_the_other(desk, behind, front, moves):
    front.moves(moves)
    assert "Third star spent" not in behind.text
    front.keys("h")
    assert "Third star spent" in behind.text
    desk.turn_to(behind).finish()
    assert "Help: 1 hint" in behind.text


@pytest.mark.usefixtures("both_in_a_level")
def test_a_hint_on_show_is_put_away_when_the_other_window_moves(desk, behind, front):
    front.keys("h")
    desk.turn_to(behind).moves("AB")
    assert "Play it" not in front.text
    desk.turn_to(front).keys("h")
    assert front.position == "AAB"


@pytest.mark.usefixtures("both_in_a_level")
def test_a_win_shows_in_the_other_window_and_counts_once(behind, front, path):
    front.moves("AC")
    behind.send()
    front.finish()
    assert board_of(behind) == "CCC" and "Flawless" in behind.text
    assert wins_in(path) == 1


@pytest.mark.usefixtures("both_in_a_level")
def test_a_window_that_missed_a_whole_game_is_ready_for_a_new_one(desk, behind, front, path):
    front.finish()
    desk.turn_to(behind).moves("AB")
    assert behind.position == "AAB" and wins_in(path) == 1


def test_a_win_shows_on_the_other_windows_home_screen(behind, front):
    front.open("3").finish()
    assert "Hanoi 3 of " in behind.text


def test_a_rush_move_shows_in_the_other_window_and_the_run_is_scored_once(desk, behind, front):
    desk.turn_to(behind).click("Rush", "start")
    desk.turn_to(front).click("Rush", "Go on")
    front.step(front.game.best().step)
    assert board_of(behind) == front.position != str(front.game.puzzle.start)

    desk.turn_to(behind).finish()
    assert "1 solved" in front.text
    desk.turn_to(front)
    for _ in range(3):
        slip(front)
        front.wait(1.5)
    behind.wait(1.5)
    assert behind.at == "RushLobby" and behind.progress.latest_scores(RUSH, 9) == [1]


@pytest.mark.usefixtures("both_in_a_level")
def test_a_reset_clears_the_other_windows_game_and_it_does_not_come_back(desk, behind, front):
    front.keys("h 1 3")
    assert board_of(behind) == "AAC"
    front.click("Menu", "Saved progress", "Reset progress", "Erase everything")
    assert board_of(behind) == "AAA" and behind.game.attempt.tally == Tally(0)
    desk.close(behind)
    desk.close(front)
    assert desk.open().open("3").game.attempt.tally == Tally(0)


# Following never starts an argument

WAYS_TO_A_SCREEN = {
    "home": lambda player: None,
    "chapter": lambda player: player.chapter("patterns"),
    "level": lambda player: player.open("4").moves("AB"),
    "win": lambda player: player.open("3").finish(),
    "lesson": lambda player: player.lesson(2),
    "daily": lambda player: player.click("Daily"),
    "endless": lambda player: player.click("Endless"),
    "rush": lambda player: player.click("Rush", "start"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("one", "other"), [*combinations(WAYS_TO_A_SCREEN, 2), ("rush", "rush")])
def test_two_idle_windows_stop_writing(desk, behind, front, path, one, other):
    def idle(frames):
        for _ in range(frames):
            behind.send(seconds=0.5)
            front.send(seconds=0.5)

    WAYS_TO_A_SCREEN[one](desk.turn_to(behind))
    WAYS_TO_A_SCREEN[other](desk.turn_to(front))
    desk.turn_to(behind).send(Event(pygame.WINDOWFOCUSLOST))
    behind.settle()
    front.settle()
    idle(frames=8)  # at rest they make the file whole, which SQLite counts as a change
    with closing(sqlite3.connect(path)) as onlooker:
        version = onlooker.execute("PRAGMA data_version").fetchone()
        idle(frames=6)
        assert onlooker.execute("PRAGMA data_version").fetchone() == version


def test_again_in_a_window_left_at_the_win_joins_the_game_that_the_other_began_again(desk, behind):
    behind.open("3")
    ahead = desk.open().open("3")
    ahead.moves("AC")
    behind.send()
    ahead.finish()
    behind.send()
    ahead.click("again")
    ahead.moves("AC AB CB")
    desk.turn_to(behind)
    assert behind.at == "Win" and behind.progress.place.unfinished
    behind.click("again")
    assert behind.position == ahead.position == "ABB"


def test_a_map_left_open_in_one_window_is_not_charged_to_a_fresh_game_in_the_other(desk, behind):
    behind.open("5").moves("AC")
    behind.keys("m")
    ahead = desk.open().open("5")
    ahead.keys("r")
    behind.send()
    assert behind.position == "AAAAA" and not behind.control("positions")


def test_a_lesson_follows_too(desk, behind):
    behind.lesson(3)
    desk.open().lesson(3).moves("AC AB CB")
    assert desk.turn_to(behind).position == "ABB"
