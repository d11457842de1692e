"""What an import adds to a save, and what it leaves alone."""

import random
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest

from game import lazy
from game.modes import registry
from game.modes.continuing import continuation
from game.modes.daily import bookmark_of_day
from game.modes.endless import EndlessMode, highest_step, present_step, waiting_puzzle
from game.modes.mode import Heading
from game.modes.rush import RushMode, waiting_run
from game.modes.saved import ScoredMode
from game.modes.standing import lessons_done
from game.play.attempt import Attempt
from game.play.lessons.catalogue import lessons
from game.play.puzzles.levels import all_levels
from game.play.scoring import Aid, Tally
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.storage.place import HOME, Bookmark
from game.storage.progress import Progress
from tests.play import games
from tests.storage.helpers import (
    FOUR,
    TEN,
    THREE,
    TWO,
    add_score,
    change,
    daily,
    finish,
    finish_lesson,
    line_of,
    play,
    play_in,
    put_saved_game,
    restart,
    run_sql,
    undo,
    win,
)
from tests.storage.travelling import carry, everything_in, exported, import_file, steady_clock

NOTHING_NEW = "There was nothing new in that file."
DAYS = [date(2027, 3, 1) + timedelta(days=number) for number in range(8)]
MONDAY, TUESDAY, WEDNESDAY, *_ = DAYS
PUZZLES = [TWO, THREE, FOUR, Puzzle.parse("ABB-BAA")]


@pytest.fixture(autouse=True)
def _steady_clock(monkeypatch):
    """Which game is the later must not depend on how fast a test runs."""
    monkeypatch.setattr("game.storage.progress.clock", steady_clock())


@pytest.fixture
def new_save(tmp_path):
    """Each call is the save of one more computer."""
    numbers = count()
    opened = []

    def open_save():
        opened.append(Progress(tmp_path / str(next(numbers)) / "progress.sqlite3", lambda: MONDAY))
        return opened[-1]

    yield open_save
    for progress in opened:
        progress.close()


@pytest.fixture
def here(new_save):
    return new_save()


@pytest.fixture
def there(new_save):
    return new_save()


def play_at_random(progress, rng):
    for day in sorted(rng.choices(DAYS, k=rng.randrange(14))):
        progress.today = lambda day=day: day
        attempt = Attempt(rng.choice(PUZZLES), seconds=rng.uniform(1, 99), undos=rng.randrange(2))
        match rng.choice(["win", "win", "helped", "begin", "daily", "rush", "endless", "lesson"]):
            case "win":
                finish(progress, attempt)
            case "helped":
                attempt.note_hint(attempt.position)
                attempt.note_aid(Aid.MAP)
                finish(progress, attempt)
            case "begin" if not progress.unfinished(attempt.puzzle):
                play(progress, attempt, "BC" if attempt.puzzle is PUZZLES[-1] else rng.choice(["AB", "AC"]))
                progress.continue_at(Bookmark("level", (attempt.puzzle.code,)))
            case "daily" if not progress.streak_ending(day):
                finish(progress, Attempt(THREE, f"daily {day}", day, seconds=attempt.seconds))
            case "rush":
                add_score(progress, "rush", rng.randrange(3))
            case "endless":
                step = max(1, present_step(progress) + rng.choice([-1, 1, 1]))
                add_score(progress, "endless", step)
            case "lesson":
                finish_lesson(progress, rng.choice(lessons()).id)


def records_of(progress):
    finishes = [(puzzle, tally) for puzzle in PUZZLES for tally in progress.best_finishes(puzzle)]
    return {(puzzle, tally.league): (tally.moves, tally.seconds) for puzzle, tally in finishes}


def unfinished_of(progress):
    return {(saved.puzzle, saved.history) for saved in progress.open_games("")}


def days_of(progress):
    return {day for day in DAYS if progress.streak_ending(day)}


@pytest.mark.parametrize("seed", range(25))
def test_any_two_saves_join_to_the_best_of_both(here, there, seed):
    rng = random.Random(seed)
    play_at_random(here, rng)
    play_at_random(there, rng)
    both = (here, there)
    finishes = [record for progress in both for record in records_of(progress).items()]
    best = dict(sorted(finishes, key=lambda record: record[1], reverse=True))
    unfinished = unfinished_of(there) | unfinished_of(here)
    days = days_of(here) | days_of(there)
    wins = {day: here.wins_on(day) + there.wins_on(day) for day in DAYS}
    done = lessons_done(here) | lessons_done(there)
    best_rush = max(progress.best_score("rush") for progress in both)
    steps = {present_step(here), present_step(there)}

    carry(there, here)

    assert (records_of(here), unfinished_of(here), lessons_done(here)) == (best, unfinished, done)
    assert {day: here.wins_on(day) for day in DAYS} == wins
    assert here.total().wins == sum(wins.values())
    assert (here.best_score("rush"), here.take_news()) == (best_rush, None)
    assert present_step(here) in steps
    streak = 0
    for day in DAYS:
        streak = streak + 1 if day in days else 0
        assert here.streak_ending(day) == streak


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_once_each_way_is_enough_for_any_two_saves(here, there, seed):
    rng = random.Random(seed)
    play_at_random(here, rng)
    play_at_random(there, rng)
    carry(there, here)
    once = everything_in(here)
    assert (carry(there, here), everything_in(here)) == (NOTHING_NEW, once)
    carry(here, there)
    both_ways = everything_in(there)
    assert (carry(there, here), carry(here, there)) == (NOTHING_NEW, NOTHING_NEW)
    assert (everything_in(here), everything_in(there)) == (once, both_ways)
    assert (records_of(here), here.total().wins) == (records_of(there), there.total().wins)


def test_the_statistics_count_each_win_once_however_often_it_comes(here, there):
    finish(here, Attempt(THREE, seconds=5.0))
    carry(here, there)
    there.today = lambda: TUESDAY
    finish(there, Attempt(THREE, seconds=7.0))
    finish(there, Attempt(THREE, seconds=7.0))
    assert here.total() == (1, 5)
    for told in ("Imported: 2 finished games.", NOTHING_NEW):
        assert carry(there, here) == told
        assert (here.total(), here.wins_on(MONDAY), here.wins_on(TUESDAY)) == ((3, 19), 1, 2)


def test_wins_under_every_kind_of_rule_come_with_their_hints_and_carries(here, there):
    puzzles = [level.puzzle for level in all_levels() if level.optimum < 20]
    for puzzle in puzzles:
        attempt = Attempt(puzzle)
        attempt.note_hint(puzzle.start)
        finish(there, attempt)
    carried = play_in(there, Puzzle.parse("CCCAAA"), "AC AB CB AC")
    carried.play(Step("B", "C", disks=2))
    there.save(carried)
    wins = len(puzzles) + 1
    assert carry(there, here) == f"Imported: {wins} finished games, {wins} better records."
    for puzzle in puzzles:
        assert here.last_finished(puzzle).tally == there.last_finished(puzzle).tally
    assert here.last_finished(carried.puzzle).tally == Tally(7, carried=True)


def test_a_day_keeps_its_first_result_and_a_missing_day_joins_two_streaks(here, there):
    play(here, daily(MONDAY, TWO), "AC CB AC BC")
    finish(here, daily(WEDNESDAY))
    finish(there, daily(MONDAY, TWO))
    finish(there, daily(TUESDAY))
    assert carry(there, here) == "Imported: 2 finished games, 1 day of the daily."
    assert here.first_finished(TWO, f"daily {MONDAY}").moves == 4
    assert (here.streak_ending(WEDNESDAY), here.best_streak()) == (3, 3)


def test_a_day_has_the_puzzle_of_its_win_and_is_not_begun_again(here, there):
    play(here, daily(MONDAY, FOUR), "AB")
    finish(here, daily(TUESDAY))
    finish(there, daily(MONDAY, THREE))
    play(there, daily(TUESDAY), "AB")
    there.continue_at(bookmark_of_day(TUESDAY))
    carry(there, here)
    assert (here.puzzle_of(f"daily {MONDAY}"), here.streak_ending(TUESDAY)) == (THREE, 2)
    assert games.open_daily(here, TUESDAY).attempt.solved
    assert continuation(here).bookmark() != bookmark_of_day(TUESDAY)


def test_an_unfinished_game_comes_with_its_redo_its_help_and_its_restart(here, there):
    attempt = Attempt(FOUR, seconds=12.0)
    attempt.note_hint(FOUR.start)
    undo(there, play(there, attempt, "AB AC BC"))
    restart(there, play_in(there, THREE, "AC AB"))
    assert carry(there, here) == "Imported: 2 games to go on with."
    assert (line_of(here.unfinished(FOUR)), here.unfinished(FOUR).tally) == ("AB AC BC", Tally(2, 12, 1, 1))
    assert line_of(here.unfinished(THREE).replaced) == "AC AB"


def test_a_game_that_was_only_opened_gives_way_and_every_window_follows(window, there):
    importer = window()
    other = window()
    opened = daily(MONDAY)
    other.save(opened)
    play(there, daily(MONDAY), "AC AB")
    win(there, TWO)
    assert not other.best_finishes(TWO)
    carry(there, importer)
    assert other.catch_up()
    assert (line_of(other.follow(opened)), other.best_finishes(TWO)) == ("AC AB", [Tally(3)])


def test_a_game_that_went_on_elsewhere_comes_back_further(here, there):
    play_in(here, TEN, "AB AC BC AB CA")
    stale = exported(here)
    import_file(there, stale)
    play_in(there, TEN, "AC CA " * 97 + "AC")
    assert carry(there, here) == "Imported: 1 game to go on with."
    assert import_file(here, stale) == NOTHING_NEW
    assert (here.unfinished(TEN).moves, len(here.open_games(""))) == (200, 1)


def test_a_game_that_was_finished_elsewhere_is_finished_once_on_both(here, there):
    play_in(here, THREE, "AC AB")
    carry(here, there)
    win(there, THREE)
    assert carry(here, there) == NOTHING_NEW
    assert carry(there, here) == "Imported: 1 finished game, 1 better record."
    for progress in (here, there):
        assert (progress.unfinished(THREE), progress.total().wins) == (None, 1)


def test_a_run_that_was_finished_elsewhere_scores_once(here, there):
    games.finish(games.game_of(RushMode(here)))
    carry(here, there)
    games.finish(games.game_of(RushMode(there)))
    RushMode(there).tick(180)
    assert (carry(here, there), carry(there, here)) == (NOTHING_NEW, "Imported: 1 finished game.")
    for progress in (here, there):
        assert (waiting_run(progress), progress.latest_scores("rush", 9)) == (None, [2])


def test_a_fall_in_endless_leaves_one_history_on_both(here, there):
    for _ in range(4):
        games.finish(games.game_of(EndlessMode(here)))
    games.game_of(EndlessMode(here))
    carry(here, there)
    for _ in range(3):
        game = games.game_of(EndlessMode(there))
        game.attempt.note_hint(game.position)
        games.finish(game)
    carry(here, there)
    carry(there, here)
    for progress in (here, there):
        assert progress.latest_scores("endless", 9) == [3, 5, 7, 9, 8, 7, 6]
        assert (present_step(progress), highest_step(progress)) == (6, 9)
        assert progress.open_games("endless 9") == []


def test_a_move_in_one_of_two_parted_copies_does_not_drop_the_other(here, there):
    play_in(there, FOUR, "AB")
    carry(there, here)
    play_in(here, FOUR, "AC")
    play_in(there, FOUR, "BC")
    carry(there, here)
    play_in(here, FOUR, "AB")
    assert unfinished_of(here) == {("4", "A -> B,A -> C,"), ("4", "A -> B,B -> C,A -> B,")}


def test_copies_that_differ_only_in_the_cursor_join_alike_in_either_order(here, there, new_save):
    undo(here, play_in(here, FOUR, "AB AC BC"))
    carry(here, there)
    undo(here, here.unfinished(FOUR))
    play_in(there, FOUR, "BC")
    for order in ((here, there), (there, here)):
        joined = new_save()
        for progress in order:
            carry(progress, joined)
        assert (joined.unfinished(FOUR).cursor, len(joined.open_games(""))) == (3, 1)


def test_a_copy_that_only_took_a_shorter_ones_place_is_nothing_new(here, there):
    play_in(here, FOUR, "AB")
    carry(here, there)
    play_in(there, FOUR, "AC")
    play_in(here, FOUR, "AC BC")
    assert carry(here, there) == "Imported: 1 game to go on with."
    assert carry(there, here) == NOTHING_NEW


def test_a_win_of_an_unknown_mode_comes_and_sets_no_record(here, there):
    there.save(finish(there, Attempt(THREE, "relay 7")))
    assert carry(there, here) == "Imported: 1 finished game."
    assert (here.last_finished(THREE, "relay 7").moves, here.best_finishes(THREE)) == (7, [])


class RelayMode(ScoredMode):
    """With `open_at`, it makes this module a new mode."""

    owner = "relay"

    def heading(self):
        return Heading("Relay", self.puzzle.code)

    def bookmark(self):
        return Bookmark("relay", (self.puzzle.code,))


def open_at(progress, bookmark):
    (code,) = bookmark.arguments
    return RelayMode(progress, Puzzle.parse(code))


def test_a_new_mode_is_saved_resumed_and_exported(monkeypatch, window, there):
    monkeypatch.setitem(registry.MODES, "relay", "open_at")
    monkeypatch.setitem(lazy.MODULES, "open_at", __name__)
    games.play(games.game_of(RelayMode(window(), THREE)), "AC AB")
    later = window()
    assert line_of(games.game_of(registry.mode_at(later, later.place.resume)).attempt) == "AC AB"
    assert carry(later, there) == "Imported: 1 game to go on with."
    continued = games.game_of(continuation(there))
    assert (continued.attempt.owner, line_of(continued.attempt)) == ("relay", "AC AB")
    games.finish(continued)
    assert carry(there, later) == "Imported: 1 finished game."
    assert not RelayMode(later, THREE).is_waiting()


@pytest.mark.parametrize("lost", ["records", "days", "games"])
def test_a_record_and_a_day_are_told_whether_they_come_with_a_win_or_alone(here, there, lost):
    win(there, THREE)
    finish(there, daily(MONDAY))
    file = exported(there)
    run_sql(file, f"DELETE FROM {lost}")
    wins = "" if lost == "games" else "2 finished games, "
    assert import_file(here, file) == f"Imported: {wins}1 better record, 1 day of the daily."


def test_a_worse_finish_in_another_league_is_not_told_as_a_better_record(here, there):
    win(here, THREE)
    finish(there, Attempt(THREE, hinted={THREE.start}))
    assert carry(there, here) == "Imported: 1 finished game."
    assert carry(here, there) == "Imported: 1 finished game, 1 better record."


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET finished = 2 WHERE owner = ''",
        "UPDATE records SET moves = 'many'",
        "UPDATE days SET day = 'soon'",
    ],
)
def test_a_row_that_makes_no_sense_is_told_as_left_out(here, there, damage):
    win(there, THREE)
    finish(there, daily(MONDAY))
    file = exported(there)
    run_sql(file, damage)
    assert import_file(here, file).endswith("1 damaged entry was left out.")


def test_scores_fall_into_the_order_in_which_they_were_made(here, there):
    for progress, score in [(there, 5), (there, 5), (here, 3)]:
        add_score(progress, "rush", score)
    assert carry(there, here) == "Imported: 2 finished games."
    assert here.latest_scores("rush", 9) == [5, 5, 3]


def test_an_open_endless_puzzle_and_run_come_and_drop_none_that_is_here(here, there, new_save):
    games.finish(games.game_of(RushMode(here)))
    games.game_of(EndlessMode(here))
    endless = games.game_of(EndlessMode(there))
    endless.play(endless.best().step)
    games.finish(games.game_of(RushMode(there)))
    new = new_save()
    for progress in (here, new):
        assert carry(there, progress) == "Imported: 2 games to go on with."
        assert (waiting_puzzle(progress), waiting_run(progress)) == (endless.puzzle, waiting_run(there))
    assert (len(here.open_games("rush")), len(here.open_games("endless 1"))) == (2, 2)
    assert continuation(new).bookmark() == Bookmark("rush")


def test_a_new_save_goes_on_from_the_files_place_and_keeps_its_settings(here, there):
    change(here, volume=1)
    change(there, volume=4, language="de")
    play_in(there, FOUR, "AB")
    there.continue_at(Bookmark("level", ("4",)))
    carry(there, here)
    assert (here.place.resume, continuation(here).bookmark()) == (HOME, Bookmark("level", ("4",)))
    assert (here.settings.volume, here.settings.language) == (1, "")


def test_a_save_in_use_keeps_its_own_place(here, there):
    for progress, puzzle in ((here, THREE), (there, FOUR)):
        play_in(progress, puzzle, "AB")
        progress.continue_at(Bookmark("level", (puzzle.code,)))
        progress.resume_at(Bookmark("level", (puzzle.code,)))
    place = here.place
    carry(there, here)
    assert here.place == place


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("format-*.sqlite3")), ids=lambda file: file.stem
)
def test_a_save_of_any_format_brings_all_that_opening_it_would(here, path, window, file):
    before = file.read_bytes()
    assert "left out" not in import_file(here, file)
    assert file.read_bytes() == before
    put_saved_game(path, file.stem)
    opened = window()
    assert (records_of(here), unfinished_of(here)) == (records_of(opened), unfinished_of(opened))
    assert (here.total(), here.best_streak()) == (opened.total(), opened.best_streak())
    assert (lessons_done(here), here.best_score("rush")) == (
        lessons_done(opened),
        opened.best_score("rush"),
    )
    assert (carry(opened, here), import_file(opened, file)) == (NOTHING_NEW, NOTHING_NEW)


def test_a_save_whose_game_is_still_open_brings_its_latest_moves(here, there):
    play_in(there, FOUR, "AB AC")
    import_file(here, there.path)
    assert line_of(here.unfinished(FOUR)) == "AB AC"
