"""A second window follows the first."""

from datetime import date

import pytest
from game.storage.bookmarks import AtHome, InLevel

from game.play.attempt import Attempt
from game.play.rush import Run
from game.play.scoring import Aid, Tally
from game.storage.place import EndlessDeal
from game.storage.settings import Settings
from tests.storage.helpers import (
    FOUR,
    THREE,
    change,
    daily,
    finish,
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
    assert both.progress.lessons_done() == set()
    both.other.finish_lesson("cycle")
    assert both.progress.catch_up() and not both.progress.catch_up()
    assert both.progress.lessons_done() == {"cycle"}


def test_finding_nothing_new_is_next_to_no_work(sqlite, window):
    assert 0 < sqlite.work_of(window().catch_up) < 20


def test_the_settings_and_the_place_follow_but_not_the_windows_shape(both):
    change(both.progress, width=900)
    change(both.other, volume=2, width=700, height=500, maximized=True, full_screen=True)
    both.other.resume_at(InLevel(FOUR))
    assert both.progress.catch_up()
    assert both.progress.settings == Settings(volume=2, width=900)
    assert both.progress.place.resume == InLevel(FOUR)


def test_two_windows_keep_each_others_settings_and_lessons_even_without_catching_up(both, window):
    change(both.progress, volume=2)
    both.progress.finish_lesson("one-disk")
    change(both.other, clock=False)
    both.other.finish_lesson("cycle")
    assert window().settings == Settings(volume=2, clock=False)
    assert window().lessons_done() == {"one-disk", "cycle"}


def test_an_unchanged_game_is_the_same_object_with_its_clock_and_help_refreshed(path, both):
    ours = both.ours
    both.theirs.seconds = 4.0
    both.other.save_clock(both.theirs)
    assert both.follow() is ours and ours.seconds == 4
    both.theirs.hinted.add(both.theirs.position)
    both.theirs.aids.add(Aid.MAP)
    both.other.save(both.theirs)
    assert both.follow() is ours is both.progress.unfinished(THREE)
    finish(both.progress, ours)
    assert ours.tally == Tally(7, 4.0, hints=1, aids={Aid.MAP})
    assert rows_of(path, "SELECT won FROM attempts") == [(1,), (1,)]


def test_following_never_turns_a_clock_back(both):
    both.ours.seconds = 0.7
    both.other.finish_lesson("cycle")
    assert both.follow().seconds == 0.7


def test_windows_that_take_turns_play_one_game(path, both):
    play(both.other, both.theirs, "CB")
    assert line_of(both.follow()) == "AC AB CB"
    assert both.ours is both.progress.unfinished(THREE)
    play(both.progress, both.ours, "AC")
    assert both.other.catch_up()
    assert line_of(both.other.follow(both.theirs)) == "AC AB CB AC"
    assert rows_of(path, "SELECT count(*) FROM attempts WHERE NOT won") == [(1,)]


def test_an_undo_and_another_move_are_followed(both):
    before = both.ours
    undo(both.other, both.theirs)
    assert both.follow() is not before
    assert (line_of(both.ours), both.ours.cursor, both.ours.undos) == ("AC AB", 1, 1)
    play(both.other, both.theirs, "CB")
    assert (line_of(both.follow()), str(both.ours.position)) == ("AC CB", "AAB")


def test_a_restart_is_followed_and_so_is_its_undoing(both):
    fresh = restart(both.other, both.theirs)
    assert (line_of(both.follow()), line_of(both.ours.replaced)) == ("", "AC AB")
    both.other.save(both.theirs, dropped=fresh)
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
    both.other.finish_lesson("cycle")
    assert both.follow() is blank
    play_in(both.other, FOUR, "AB")
    assert line_of(both.follow()) == "AB"


def test_windows_part_only_when_both_moved_while_a_write_waited_and_neither_loses_a_move(path, both, window):
    with locked(path):
        play(both.progress, both.ours, "CB")
    play(both.other, both.theirs, "CA")
    assert not both.progress.catch_up()
    both.progress.tick(0.01)
    assert line_of(both.follow()) == line_of(window().unfinished(THREE)) == "AC AB CB"
    assert both.other.catch_up() and both.other.follow(both.theirs) is both.theirs
    finish(both.progress, both.ours)
    assert line_of(both.progress.unfinished(THREE)) == line_of(window().unfinished(THREE)) == "AC AB CA"


def test_a_window_that_only_stands_open_does_not_hide_the_others_moves(both, window):
    play(both.other, both.theirs, "CB")
    both.ours.seconds += 3
    both.progress.save_clock(both.ours)
    both.progress.save(both.ours)
    assert line_of(window().unfinished(THREE)) == "AC AB CB"


def test_a_move_made_before_a_reset_is_noticed_is_saved_whole(both, window):
    assert both.other.reset()
    play_in(both.other, FOUR, "AB")
    play(both.progress, both.ours, "CB")
    assert (line_of(window().unfinished(THREE)), line_of(window().unfinished(FOUR))) == ("AC AB CB", "AB")


def test_a_rush_run_and_an_endless_puzzle_outlast_a_window_that_closes_later(both, window):
    play(both.progress, both.ours, "CB")
    both.progress.resume_at(InLevel(THREE))
    both.other.keep_rush(Run(seed=5, score=2))
    both.other.keep_endless(EndlessDeal(step=3, seed=8))
    both.other.resume_at(AtHome())
    both.other.close()
    both.progress.close()
    place = window().place
    assert (place.rush, place.endless, place.resume) == (Run(seed=5, score=2), EndlessDeal(3, 8), AtHome())


def test_a_window_that_was_left_behind_learns_the_endless_step_before_it_can_lower_it(both):
    both.progress.keep_endless(EndlessDeal(step=1, seed=8))
    both.ours = play(both.progress, Attempt(FOUR, "endless"), "AB")
    assert both.progress.latest_scores("endless", 1) == []
    assert both.other.catch_up()
    finish(both.other, both.other.unfinished(FOUR, "endless"))
    for step in range(2, 8):
        both.other.add_score("endless", step)
    both.other.keep_endless(EndlessDeal(step=7, seed=9))
    assert both.follow().solved
    assert (both.progress.latest_scores("endless", 1), both.progress.place.endless) == (
        [7],
        EndlessDeal(7, 9),
    )
