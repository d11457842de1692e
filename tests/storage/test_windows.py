"""A second window follows the first."""

from datetime import date

import pytest

from game.modes.endless import EndlessMode, present_step, waiting_puzzle
from game.modes.rush import RushMode, waiting_run
from game.modes.standing import lessons_done
from game.play.attempt import Attempt
from game.play.scoring import Aid, Tally
from game.storage.place import HOME, Bookmark
from game.storage.settings import Settings
from tests.play import games
from tests.storage.helpers import (
    FOUR,
    THREE,
    change,
    daily,
    finish,
    finish_lesson,
    line_of,
    locked,
    play,
    play_in,
    restart,
    rows_of,
    undo,
    win,
)


class TwoWindows:
    """Both show the same game, two moves in, at a puzzle that was won before."""

    def __init__(self, window):
        self.other = window()
        win(self.other, THREE)
        self.theirs = play_in(self.other, THREE, "AC AB")
        self.progress = window()
        self.ours = self.progress.unfinished(THREE)

    def follow(self):
        assert self.progress.catch_up()
        self.ours = self.progress.follow(self.ours)
        return self.ours


@pytest.fixture
def both(window):
    return TwoWindows(window)


def test_there_is_something_to_catch_up_with_only_once_another_window_has_written(both):
    play_in(both.progress, FOUR, "AB")
    assert not both.progress.catch_up()
    assert lessons_done(both.progress) == set()
    finish_lesson(both.other, "cycle")
    assert both.progress.catch_up() and not both.progress.catch_up()
    assert lessons_done(both.progress) == {"cycle"}


def test_finding_nothing_new_is_next_to_no_work(sqlite, window):
    assert 0 < sqlite.work_of(window().catch_up) < 20


def test_the_settings_and_the_place_follow_but_not_the_windows_shape(both):
    change(both.progress, width=900)
    change(both.other, volume=2, width=700, height=500, maximized=True, full_screen=True)
    both.other.resume_at(Bookmark("level", ("4",)))
    assert both.progress.catch_up()
    assert both.progress.settings == Settings(volume=2, width=900)
    assert both.progress.place.resume == Bookmark("level", ("4",))


def test_two_windows_keep_each_others_settings_and_lessons_even_without_catching_up(both, window):
    change(both.progress, volume=2)
    finish_lesson(both.progress, "one-disk")
    change(both.other, clock=False)
    finish_lesson(both.other, "cycle")
    assert window().settings == Settings(volume=2, clock=False)
    assert lessons_done(window()) == {"one-disk", "cycle"}


def test_an_unchanged_game_is_the_same_object_with_its_clock_and_help_refreshed(path, both):
    ours = both.ours
    both.theirs.seconds = 4.0
    both.other.save(both.theirs)
    assert both.follow() is ours and ours.seconds == 4
    both.theirs.hinted.add(both.theirs.position)
    both.theirs.aids.add(Aid.MAP)
    both.other.save(both.theirs)
    assert both.follow() is ours
    finish(both.progress, ours)
    assert ours.tally == Tally(7, 4.0, hints=1, aids={Aid.MAP})
    assert rows_of(path, "SELECT finished FROM games") == [(1,), (1,)]


def test_following_never_turns_a_clock_back(both):
    both.ours.seconds = 0.7
    finish_lesson(both.other, "cycle")
    assert both.follow().seconds == 0.7


def test_windows_that_take_turns_play_one_game(path, both):
    play(both.other, both.theirs, "CB")
    assert line_of(both.follow()) == "AC AB CB"
    play(both.progress, both.ours, "AC")
    assert both.other.catch_up()
    assert line_of(both.other.follow(both.theirs)) == "AC AB CB AC"
    assert rows_of(path, "SELECT count(*) FROM games WHERE NOT finished") == [(1,)]


def test_an_undo_and_another_move_are_followed(both):
    before = both.ours
    undo(both.other, both.theirs)
    assert both.follow() is not before
    assert (line_of(both.ours), both.ours.cursor, both.ours.undos) == ("AC AB", 1, 1)
    play(both.other, both.theirs, "CB")
    assert (line_of(both.follow()), str(both.ours.position)) == ("AC CB", "AAB")


def test_a_restart_is_followed_and_so_is_its_undoing(both):
    restart(both.other, both.theirs)
    assert (line_of(both.follow()), line_of(both.ours.replaced)) == ("", "AC AB")
    both.other.save(both.theirs)
    assert line_of(both.follow()) == "AC AB"


def test_a_restart_that_was_played_on_is_followed(both):
    play(both.other, restart(both.other, both.theirs), "AB")
    assert (line_of(both.follow()), both.ours.replaced) == ("AB", None)


@pytest.mark.parametrize("restarted", [False, True])
def test_a_win_is_followed(both, restarted):
    theirs = restart(both.other, both.theirs) if restarted else both.theirs
    theirs.seconds = 9.0
    finish(both.other, theirs)
    assert both.follow().solved and both.ours.seconds == 9
    assert both.progress.unfinished(THREE) is None


def test_an_erased_game_becomes_a_fresh_one_of_the_same_owner_and_day(both):
    day = date(2027, 1, 10)
    both.ours = play(both.progress, daily(day), "AC")
    assert both.other.reset()
    assert (both.follow().steps, both.ours.owner, both.ours.day) == ([], f"daily {day}", day)
    assert both.progress.best_finishes(THREE) == []


def test_a_deleted_file_is_noticed_and_gets_the_settings_back(path, both, window):
    change(both.progress, volume=2)
    both.other.close()
    try:
        for file in list(path.parent.iterdir()):
            file.unlink()
    except PermissionError:
        pytest.skip("this system does not delete an open file")
    assert not both.follow().started
    assert both.progress.settings.volume == window().settings.volume == 2


def test_an_attempt_that_was_never_saved_follows_the_unfinished_one_once_there_is_one(both):
    blank = both.ours = Attempt(FOUR)
    finish_lesson(both.other, "cycle")
    assert both.follow() is blank
    play_in(both.other, FOUR, "AB")
    assert line_of(both.follow()) == "AB"


def test_windows_part_only_when_both_moved_while_a_write_waited_and_neither_loses_a_move(path, both, window):
    with locked(path):
        play(both.progress, both.ours, "CB")
    play(both.other, both.theirs, "CA")
    assert not both.progress.catch_up()
    both.progress.tick(1)
    assert line_of(both.follow()) == "AC AB CB"
    assert both.other.catch_up() and both.other.follow(both.theirs) is both.theirs
    assert len(window().open_games("")) == 2
    finish(both.progress, both.ours)
    assert both.other.follow(both.theirs).solved
    assert window().unfinished(THREE) is None


def test_help_against_a_game_that_restart_set_aside_is_followed(both):
    fresh = restart(both.other, both.theirs)
    both.follow()
    fresh.note_aid(Aid.MAP)
    both.other.save(fresh)
    assert both.follow().replaced.aids == {Aid.MAP}


def test_a_window_that_only_stands_open_does_not_hide_the_others_moves(both, window):
    play(both.other, both.theirs, "CB")
    both.ours.seconds += 3
    both.progress.save(both.ours)
    both.progress.save(both.ours)
    assert line_of(window().unfinished(THREE)) == "AC AB CB"


def test_a_move_made_before_a_reset_is_noticed_is_saved_whole(both, window):
    assert both.other.reset()
    play_in(both.other, FOUR, "AB")
    play(both.progress, both.ours, "CB")
    assert (line_of(window().unfinished(THREE)), line_of(window().unfinished(FOUR))) == ("AC AB CB", "AB")


def test_a_rush_run_and_an_endless_puzzle_outlast_a_window_that_closes_later(both, window):
    play(both.progress, both.ours, "CB")
    both.progress.resume_at(Bookmark("level", ("3",)))
    rush = RushMode(both.other)
    games.finish(games.game_of(rush))
    dealt = games.game_of(EndlessMode(both.other)).puzzle
    both.other.resume_at(HOME)
    both.other.close()
    both.progress.close()
    later = window()
    assert (waiting_run(later), waiting_puzzle(later), later.place.resume) == (rush.run, dealt, HOME)


def test_a_window_that_was_left_behind_learns_the_endless_step_before_it_can_lower_it(both):
    both.ours = games.game_of(EndlessMode(both.progress)).attempt
    for _ in range(3):
        games.finish(games.game_of(EndlessMode(both.other)))
    dealt = games.game_of(EndlessMode(both.other)).puzzle
    assert both.follow().solved
    assert (present_step(both.progress), waiting_puzzle(both.progress)) == (7, dealt)
