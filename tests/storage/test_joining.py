"""What an import adds to a save, and what it leaves alone."""

import random
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest
from game.storage.bookmarks import AtHome, InDaily, InLevel, InRush

from game.modes.continuing import continuation
from game.modes.endless import present_step
from game.play.attempt import Attempt
from game.play.lessons import lessons
from game.play.levels import all_levels
from game.play.rush import Run
from game.play.scoring import Aid, Tally
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.storage.place import EndlessDeal
from game.storage.progress import Progress
from tests.storage.helpers import (
    FOUR,
    THREE,
    TWO,
    change,
    daily,
    finish,
    line_of,
    play,
    play_in,
    put_saved_game,
    restart,
    undo,
    win,
)
from tests.storage.travelling import carry, everything_in, import_file

NOTHING_NEW = "There was nothing new in that file."
DAYS = [date(2027, 3, 1) + timedelta(days=number) for number in range(8)]
MONDAY, TUESDAY, WEDNESDAY, *_ = DAYS
PUZZLES = [TWO, THREE, FOUR, Puzzle.parse("ABB-BAA")]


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
                progress.continue_at(InLevel(attempt.puzzle))
            case "daily" if not progress.streak_ending(day):
                finish(progress, Attempt(THREE, f"daily {day}", day, seconds=attempt.seconds))
            case "rush":
                progress.add_score("rush", rng.randrange(3))
                progress.keep_rush(rng.choice([None, Run(rng.randrange(99))]))
            case "endless":
                step = max(1, present_step(progress) + rng.choice([-1, 1, 1]))
                progress.add_score("endless", step)
                progress.keep_endless(rng.choice([None, EndlessDeal(step, rng.randrange(99))]))
            case "lesson":
                progress.finish_lesson(rng.choice(lessons()).id)


def records_of(progress):
    finishes = [(puzzle, tally) for puzzle in PUZZLES for tally in progress.best_finishes(puzzle)]
    return {(puzzle, tally.league): (tally.moves, tally.seconds) for puzzle, tally in finishes}


def unfinished_of(progress):
    return {puzzle: line_of(progress.unfinished(puzzle)) for puzzle in PUZZLES if progress.unfinished(puzzle)}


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
    days_in_both = days_of(here) & days_of(there)
    wins = {day: here.wins_on(day) + there.wins_on(day) - (day in days_in_both) for day in DAYS}
    done = here.lessons_done() | there.lessons_done()
    best_rush = max(progress.best_score("rush") for progress in both)
    step = present_step(here)

    carry(there, here)

    assert (records_of(here), unfinished_of(here), here.lessons_done()) == (best, unfinished, done)
    assert {day: here.wins_on(day) for day in DAYS} == wins
    assert here.total().wins == sum(wins.values())
    assert (here.best_score("rush"), here.take_news()) == (best_rush, None)
    assert step <= present_step(here) <= max(step, present_step(there))
    streak = 0
    for day in DAYS:
        streak = streak + 1 if day in days else 0
        assert here.streak_ending(day) == streak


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
    for told in ("Imported: 2 wins.", NOTHING_NEW):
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
    assert carry(there, here) == f"Imported: {len(puzzles) + 1} wins, {len(puzzles) + 1} records."
    for puzzle in puzzles:
        assert here.last_finished(puzzle).tally == there.last_finished(puzzle).tally
    assert here.last_finished(carried.puzzle).tally == Tally(7, carried=True)


def test_a_day_keeps_its_first_result_and_a_missing_day_joins_two_streaks(here, there):
    play(here, daily(MONDAY, TWO), "AC CB AC BC")
    finish(here, daily(WEDNESDAY))
    finish(there, daily(MONDAY, TWO))
    finish(there, daily(TUESDAY))
    assert carry(there, here) == "Imported: 1 win, 1 streak day."
    assert here.first_finished(TWO, f"daily {MONDAY}").moves == 4
    assert (here.streak_ending(WEDNESDAY), here.best_streak()) == (3, 3)


def test_a_day_keeps_its_puzzle_and_is_not_begun_again_once_won(here, there):
    play(here, daily(MONDAY, FOUR), "AB")
    finish(here, daily(TUESDAY))
    finish(there, daily(MONDAY, THREE))
    play(there, daily(TUESDAY), "AB")
    there.continue_at(InDaily(TUESDAY, late=False))
    assert carry(there, here) == "Imported: 1 streak day."
    assert (here.puzzle_of(f"daily {MONDAY}"), here.place.unfinished) == (FOUR, None)


def test_an_unfinished_game_comes_with_its_redo_its_help_and_its_restart(here, there):
    attempt = Attempt(FOUR, seconds=12.0)
    attempt.note_hint(FOUR.start)
    undo(there, play(there, attempt, "AB AC BC"))
    restart(there, play_in(there, THREE, "AC AB"))
    assert carry(there, here) == "Imported: 2 unfinished games."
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


@pytest.mark.parametrize(
    ("own", "given", "step"), [([2, 3, 4], [1], 4), ([1], [2, 3, 4], 4), ([2, 1], [2], 1)]
)
def test_the_endless_step_is_the_higher_one_unless_the_file_is_only_older(here, there, own, given, step):
    for progress, steps in ((here, own), (there, given)):
        for value in steps:
            progress.add_score("endless", value)
    carry(there, here)
    assert present_step(here) == step


def test_scores_fall_into_the_order_of_their_days(here, there):
    for progress, day, score in [(here, WEDNESDAY, 3), (there, MONDAY, 5), (there, MONDAY, 5)]:
        progress.today = lambda day=day: day
        progress.add_score("rush", score)
    assert (carry(there, here), here.latest_scores("rush", 9)) == ("Imported: 2 scores.", [5, 5, 3])


def test_open_endless_and_rush_come_only_to_a_save_that_has_none(here, there, new_save):
    there.keep_endless(EndlessDeal(1, seed=7))
    play(there, Attempt(THREE, "endless"), "AC")
    there.keep_rush(Run(7))
    there.continue_at(InRush())
    here.keep_endless(EndlessDeal(1, seed=8))
    here.keep_rush(Run(8))
    assert carry(there, here) == NOTHING_NEW
    assert (here.place.endless.seed, here.place.rush.seed) == (8, 8)
    new = new_save()
    assert carry(there, new) == "Imported: 2 unfinished games."
    assert (new.place.endless.seed, new.place.rush.seed, continuation(new).bookmark) == (7, 7, InRush())
    assert line_of(new.unfinished(THREE, "endless")) == "AC"


def test_a_new_save_goes_on_from_the_files_place_and_keeps_its_settings(here, there):
    change(here, volume=1)
    change(there, volume=4, language="de")
    play_in(there, FOUR, "AB")
    there.continue_at(InLevel(FOUR))
    carry(there, here)
    assert (here.place.resume, continuation(here).bookmark) == (AtHome(), InLevel(FOUR))
    assert (here.settings.volume, here.settings.language) == (1, "")


def test_a_save_in_use_keeps_its_own_place(here, there):
    for progress, puzzle in ((here, THREE), (there, FOUR)):
        play_in(progress, puzzle, "AB")
        progress.continue_at(InLevel(puzzle))
        progress.resume_at(InLevel(puzzle))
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
    assert (here.lessons_done(), here.best_score("rush")) == (
        opened.lessons_done(),
        opened.best_score("rush"),
    )
    assert (carry(opened, here), import_file(opened, file)) == (NOTHING_NEW, NOTHING_NEW)


def test_a_save_whose_game_is_still_open_brings_its_latest_moves(here, there):
    play_in(there, FOUR, "AB AC")
    import_file(here, there.path)
    assert line_of(here.unfinished(FOUR)) == "AB AC"
