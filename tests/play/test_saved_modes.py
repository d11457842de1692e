"""What each mode keeps, and what comes back in a later launch or on another device."""

import json
from contextlib import closing
from datetime import date

import pytest

from game.modes.continuing import continuation
from game.modes.daily import DailyMode
from game.modes.endless import EndlessMode
from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.registry import mode_at
from game.modes.rush import RUSH, RushMode, is_missed, waiting_run
from game.play.lessons.catalogue import lessons
from game.play.puzzles.levels import tower_road
from game.puzzle.position import Step
from game.storage.exporting import export_into
from game.storage.importing import import_file
from game.storage.progress import Progress
from tests.play.games import add_score, finish, game_of, make, open_game, play

TODAY = date(2027, 3, 1)
MODES = {
    "level": lambda progress: LevelMode(progress, tower_road()[2]),
    "lesson": lambda progress: LessonMode(progress, lessons()[3]),
    "daily": lambda progress: DailyMode(progress, TODAY),
    "endless": EndlessMode,
    "rush": RushMode,
}


@pytest.fixture
def laptop(tmp_path):
    with closing(Progress(tmp_path / "laptop" / "progress.sqlite3", lambda: TODAY)) as progress:
        yield progress


@pytest.fixture
def phone(tmp_path):
    with closing(Progress(tmp_path / "phone" / "progress.sqlite3", lambda: TODAY)) as progress:
        yield progress


def send(origin, destination):
    import_file(destination, export_into(origin, origin.folder.parent))


def advance(game, steps=1):
    for _ in range(steps):
        make(game, game.best().step)
    return game


def slip(game):
    """Make a move and take it back by hand, unless it was already wasted."""
    step = next(step for step in game.legal_steps() if step.disks == 1)
    make(game, step)
    if not is_missed(game):
        make(game, Step(step.target, step.source))


def forbid_dealing(monkeypatch):
    """A later release may deal other puzzles from the same seeds."""
    for dealer in ("rush.deal_quick", "endless.deal_near"):
        monkeypatch.setattr(f"game.modes.{dealer}", lambda *_: pytest.fail("it was dealt again"))


def test_a_lesson_keeps_its_moves_while_another_game_is_played(window):
    progress = window()
    eighth = lessons()[7]
    left = advance(game_of(LessonMode(progress, eighth)), steps=20)
    finish(open_game(progress, "3"))
    play(open_game(progress, "4"), "AB")
    resumed = game_of(LessonMode(window(), eighth))
    assert (resumed.attempt.moves, resumed.position) == (20, left.position)


@pytest.mark.parametrize("name", MODES)
def test_continue_skips_a_game_that_was_finished_on_another_device(laptop, phone, name):
    begun = MODES[name](laptop)
    left = advance(game_of(begun))
    assert continuation(laptop).bookmark() == begun.bookmark()
    send(laptop, phone)
    taken_up = continuation(phone)
    game = game_of(taken_up)
    assert game.position == left.position
    finish(game)
    if name == "rush":
        taken_up.give_up()
    send(phone, laptop)
    assert continuation(laptop).bookmark() != begun.bookmark()


def test_continue_skips_a_daily_that_another_device_began_for_itself_and_won(laptop, phone):
    advance(game_of(DailyMode(laptop, TODAY)))
    finish(game_of(DailyMode(phone, TODAY)))
    send(phone, laptop)
    assert not isinstance(continuation(laptop), DailyMode)


def test_a_run_of_rush_is_saved_as_codes_and_comes_back_the_same(laptop, phone, monkeypatch):
    missed = game_of(RushMode(laptop))
    slip(missed)
    finish(game_of(RushMode(laptop)))
    mode = RushMode(laptop)
    left = advance(game_of(mode))
    mode.tick(7.5)
    (saved,) = laptop.open_games(RUSH)
    assert all(json.dumps(game.puzzle.code) in saved.details for game in (missed, left))

    forbid_dealing(monkeypatch)
    send(laptop, phone)
    run = waiting_run(phone)
    assert run == mode.run
    assert (run.score, len(run.misses), run.seconds_left) == (1, 1, 172.5)
    resumed = game_of(mode_at(phone, mode.bookmark()))
    assert (resumed.puzzle, resumed.position) == (left.puzzle, left.position)


@pytest.mark.parametrize("steps", [0, 2])
def test_an_endless_puzzle_is_saved_as_a_code_and_comes_back_the_same(laptop, phone, monkeypatch, steps):
    add_score(laptop, "endless", 9)
    mode = EndlessMode(laptop)
    left = advance(game_of(mode), steps)
    assert [saved.puzzle for saved in laptop.open_games(mode.owner)] == [left.puzzle.code]

    forbid_dealing(monkeypatch)
    send(laptop, phone)
    taken_up = mode_at(phone, mode.bookmark())
    resumed = game_of(taken_up)
    assert (taken_up.step, resumed.puzzle, resumed.position) == (9, left.puzzle, left.position)
