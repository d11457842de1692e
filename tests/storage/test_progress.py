"""One window, and a file that works or is only busy."""

from datetime import date, timedelta

import pytest

from game.modes.standing import lessons_done
from game.play.attempt import Attempt
from game.play.scoring import Aid, Tally
from game.puzzle import Move, Puzzle
from game.puzzle.position import Step
from game.storage.folder import default_path
from game.storage.place import CHAPTER, HOME, Bookmark, Place
from game.storage.settings import Settings
from tests.play import games
from tests.storage.helpers import (
    FOUR,
    TEN,
    THREE,
    TWO,
    add_score,
    change,
    copy_of,
    daily,
    finish,
    finish_lesson,
    line_of,
    locked,
    opened,
    play,
    play_in,
    restart,
    rows_of,
    run_sql,
    undo,
    win,
)

DAY = date(2027, 1, 10)


def shuffle(progress, attempt, times):
    """Add moves that lead nowhere, in one save."""
    for _ in range(times):
        attempt.play(Move("A", "B"))
        attempt.play(Move("B", "A"))
    progress.save(attempt)


def test_the_file_is_in_the_users_data_folder_unless_overridden(home, monkeypatch):
    assert default_path().parent == home
    monkeypatch.delenv("HANOI_HOME")
    assert default_path().parent.name == "hanoi"


def test_two_spellings_are_one_puzzle(window):
    play_in(window(), Puzzle.parse("5"), "AC")
    assert line_of(window().unfinished(Puzzle.parse("classic:aaaaa-ccccc"))) == "AC"


def do_some_of_everything(progress):
    win(progress, THREE)
    finish(progress, play_in(progress, THREE, "AB BA"))
    attempt = play(progress, restart(progress, play_in(progress, FOUR, "AB")), "AC AB")
    undo(progress, attempt)
    set_aside = play_in(progress, TEN, "AC")
    restart(progress, set_aside)
    progress.save(set_aside)
    restart(progress, play_in(progress, TWO, "AC"))
    for days_ago in (0, 2, 1):
        finish(progress, daily(DAY - timedelta(days_ago), TWO))
    for score in (4, 9, 2):
        add_score(progress, "rush", score)
    finish_lesson(progress, "cycle")
    progress.choose_chapter("patterns")
    change(progress, volume=2)


def answers(progress):
    return {
        "won": (progress.unfinished(THREE), progress.last_finished(THREE).moves),
        "records": progress.best_finishes(THREE),
        "undone": (line_of(progress.unfinished(FOUR)), progress.unfinished(FOUR).cursor),
        "restart undone": line_of(progress.unfinished(TEN)),
        "restarted": line_of(progress.unfinished(TWO).replaced),
        "daily": (progress.puzzle_of(f"daily {DAY}"), progress.has_finished(f"daily {DAY}")),
        "not a level's": progress.best_finishes(TWO),
        "streaks": [progress.streak_ending(DAY - timedelta(days_ago)) for days_ago in range(4)],
        "scores": (progress.latest_scores("rush", 2), progress.best_score("rush")),
        "the rest": (lessons_done(progress), progress.place.chapter, progress.settings.volume),
    }


ANSWERS = {
    "won": (None, 9),
    "records": [Tally(7)],
    "undone": ("AC AB", 1),
    "restart undone": "AC",
    "restarted": "AC",
    "daily": (TWO, True),
    "not a level's": [],
    "streaks": [3, 2, 1, 0],
    "scores": ([9, 2], 9),
    "the rest": ({"cycle"}, "patterns", 2),
}


def test_the_window_and_the_file_give_the_same_answers(window):
    progress = window()
    do_some_of_everything(progress)
    assert answers(progress) == answers(window()) == ANSWERS


def test_no_answer_depends_on_whether_the_changes_are_written_yet(path, window):
    progress = window()
    with locked(path):
        do_some_of_everything(progress)
        assert answers(progress) == ANSWERS
    progress.tick(1)
    assert answers(progress) == answers(window()) == ANSWERS
    assert rows_of(path, "SELECT count(*) FROM games WHERE NOT finished") == [(3,)]


def test_a_change_that_waits_builds_on_what_the_file_holds(path, window):
    earlier = window()
    win(earlier, THREE)
    finish(earlier, daily(DAY - timedelta(1)))
    add_score(earlier, "rush", 8)
    finish_lesson(earlier, "cycle")
    progress = window()
    with locked(path):
        finish(progress, play_in(progress, THREE, "AB BA"))
        finish(progress, daily(DAY))
        add_score(progress, "rush", 3)
        finish_lesson(progress, "one-disk")
        assert (progress.best_finishes(THREE), progress.streak_ending(DAY)) == ([Tally(7)], 2)
        assert (progress.latest_scores("rush", 9), progress.best_score("rush")) == ([8, 3], 8)
        assert lessons_done(progress) == {"cycle", "one-disk"}


def test_yesterdays_daily_is_still_offered_while_the_file_is_locked(path, window):
    progress = window()
    with locked(path):
        started = play(progress, daily(DAY, FOUR), "AB")
        assert progress.puzzle_of(started.owner) == FOUR
        assert progress.unfinished(FOUR, started.owner).day == DAY


def test_a_busy_file_is_mentioned_only_once_it_lasts_and_is_written_on_a_later_frame(path, window):
    progress = window()
    with locked(path):
        win(progress, THREE)
        progress.tick(1)
        assert progress.warning is None
        progress.tick(2)
        assert "another program" in progress.warning
    progress.tick(1)
    assert (progress.warning, progress.take_news()) == (None, None)
    assert window().best_finishes(THREE) == [Tally(7)]


def test_closing_writes_what_still_waits(path, window):
    progress = window()
    with locked(path):
        play_in(progress, THREE, "AC")
    progress.close()
    assert line_of(window().unfinished(THREE)) == "AC"


def test_changes_made_together_reach_the_file_together(window):
    progress = window()
    with progress.transaction():
        add_score(progress, "endless", 2)
        with progress.transaction():
            win(progress, THREE)
        progress.tick(1)
        assert progress.best_finishes(THREE) == [Tally(7)]
        assert (window().best_score("endless"), window().best_finishes(THREE)) == (0, [])
    assert (window().best_score("endless"), window().best_finishes(THREE)) == (2, [Tally(7)])


def test_a_place_or_a_setting_that_is_unchanged_is_not_written(window):
    progress = window()
    progress.note_recent("4")
    progress.mark_carry_learned()
    watcher = window()
    progress.note_recent("4")
    progress.mark_carry_learned()
    progress.resume_at(progress.place.resume)
    progress.save_settings(progress.settings)
    progress.close()
    assert not watcher.catch_up()


@pytest.mark.parametrize(
    "alter",
    [
        lambda attempt: attempt.hinted.add(attempt.position),
        lambda attempt: attempt.aids.add(Aid.MAP),
        lambda attempt: setattr(attempt, "seconds", 2.5),
    ],
)
def test_help_or_time_alone_is_a_change(window, alter):
    progress = window()
    attempt = play_in(progress, THREE, "AC")
    alter(attempt)
    progress.save(attempt)
    assert window().unfinished(THREE).tally == attempt.tally != Tally(1)


def test_every_game_of_a_long_sitting_waits_for_a_locked_file(path, window):
    progress = window()
    owners = [f"owner {number}" for number in range(100)]
    with locked(path):
        for owner in owners:
            play(progress, Attempt(THREE, owner), "AC")
        progress.tick(1)
        assert all(progress.unfinished(THREE, owner) for owner in owners)
    progress.tick(1)
    later = window()
    assert all(later.unfinished(THREE, owner) for owner in owners)


def test_sqlite_runs_no_more_instructions_at_move_10_000_than_at_move_10(sqlite, window):
    progress = window()
    attempt = Attempt(TEN)
    shuffle(progress, attempt, 5)
    early = sqlite.work_of(lambda: play(progress, attempt, "AB BA"))
    shuffle(progress, attempt, 5000)
    assert 0 < sqlite.work_of(lambda: play(progress, attempt, "AB BA")) <= early


def add_wins(progress, count):
    model = win(progress, THREE)
    with progress.transaction():
        for _ in range(count):
            progress.save(copy_of(model))


def test_no_read_or_win_does_more_work_after_many_wins(sqlite, window):
    def work(day):
        progress = window()

        def win_and_look():
            assert progress.last_finished(THREE) and progress.best_finishes(THREE)
            win(progress, THREE)
            finish(progress, daily(day))

        return sqlite.work_of(win_and_look)

    add_wins(window(), 1)
    early = work(date(2027, 1, 5))
    add_wins(window(), 300)
    assert 0 < work(date(2028, 1, 5)) < 1.5 * early


def test_the_log_stays_small_enough_for_a_nearly_full_disk(path, window):
    progress = window()
    attempt = Attempt(TEN)
    for _ in range(130):
        play(progress, attempt, "AB BA")
        assert sum(file.stat().st_size for file in path.parent.iterdir()) < 1_100_000


def test_counts_past_64_bits_are_kept_and_compared_exactly(window):
    progress = window()
    for moves in (2**64 + 1, 2**64, 10**20):
        attempt = play(progress, Attempt(TWO), "AB AC")
        attempt.play(Move("B", "C"))
        attempt.steps[-1].moves = moves
        progress.save(attempt)
    assert progress.best_finishes(TWO) == window().best_finishes(TWO) == [Tally(2**64)]


def test_one_bad_setting_does_not_cost_the_others(path, window):
    change(window(), clock=False)
    bad_values = "('volume', '99'), ('animation', '[]'), ('width', '{'), ('x', '1')"
    run_sql(path, f"INSERT INTO settings VALUES {bad_values}")
    assert window().settings == Settings(clock=False)


def test_reset_keeps_only_the_settings_and_the_editor_and_gives_the_space_back(path, window):
    progress = window()
    do_some_of_everything(progress)
    shuffle(progress, Attempt(TEN), 5000)
    progress.keep_draft("5")
    progress.continue_at(Bookmark("endless"))
    with locked(path):
        add_score(progress, "rush", 12)
        progress.resume_at(CHAPTER)
        change(progress, clock=False)
    assert progress.reset()
    progress.tick(1)
    assert sum(file.stat().st_size for file in path.parent.glob(f"{path.name}*")) < 100_000
    for each in (progress, window()):
        assert (each.unfinished(FOUR), each.best_finishes(THREE), lessons_done(each)) == (None, [], set())
        assert (each.streak_ending(DAY), each.best_score("rush")) == (0, 0)
        assert each.place == Place(resume=HOME, draft="5")
        assert each.settings == Settings(volume=2, clock=False)
    play(progress, opened(progress, FOUR), "AB")
    assert line_of(window().unfinished(FOUR)) == "AB"


def test_a_reset_that_cannot_be_written_erases_nothing_then_or_later(path, window):
    progress = window()
    win(progress, THREE)
    with locked(path):
        assert not progress.reset()
    progress.tick(5)
    assert progress.best_finishes(THREE) == window().best_finishes(THREE) == [Tally(7)]


def test_a_game_with_scales_is_resumed_with_its_rule(window):
    played = games.play(games.open_game(window(), "four+BC2:3"), "AD AC AB")
    resumed = games.open_game(window(), "cb2+four:3")
    assert (resumed.position, resumed.attempt.moves) == (played.position, 3)
    assert "B would weigh 3 and C would weigh 0" in games.refusal_of(resumed, Step("C", "A")).sentence
