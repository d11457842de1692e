"""Three devices play every mode, and exchange files in any order, stale ones too."""

import random
from collections import defaultdict
from contextlib import ExitStack, closing
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from game.modes.choose import mode_for
from game.modes.daily import DailyMode
from game.modes.endless import EndlessMode, present_step, waiting_puzzle
from game.modes.lesson import LessonMode
from game.modes.rush import RushMode, waiting_run
from game.modes.standing import lessons_done
from game.play.lessons.catalogue import lessons
from game.play.options import Tool
from game.puzzle import Puzzle
from game.storage.attempts import history_of
from game.storage.exporting import export
from game.storage.games import SavedGame
from game.storage.importing import import_file
from game.storage.progress import Progress
from tests.play.games import game_of, play_best
from tests.storage.helpers import rows_of
from tests.storage.travelling import everything_in, steady_clock

pytestmark = pytest.mark.slow

NOTHING_NEW = "There was nothing new in that file."
PUZZLES = [Puzzle.parse("3"), Puzzle.parse("4")]
DAYS = [date(2027, 3, 1) + timedelta(days=number) for number in range(3)]
TURNS = 60


def games_in(progress):
    return [SavedGame(*row) for row in rows_of(progress.path, "SELECT * FROM games ORDER BY version")]


def records_of(progress):
    finishes = [(puzzle, tally) for puzzle in PUZZLES for tally in progress.best_finishes(puzzle)]
    return {(puzzle, tally.league): (tally.moves, tally.seconds) for puzzle, tally in finishes}


def rising_counts(progress):
    streaks = [progress.streak_ending(day) for day in DAYS]
    scores = [progress.best_score(mode) for mode in ("rush", "endless")]
    return [*streaks, *scores, progress.best_streak(), progress.total().wins, len(lessons_done(progress))]


def all_that_shows(progress):
    days = [progress.wins_on(day) for day in DAYS]
    waiting = (present_step(progress), waiting_puzzle(progress), waiting_run(progress))
    # A version also notes the copies that it took the place of, which depends on the order.
    played = {row._replace(version="") for row in games_in(progress)}
    return played, records_of(progress), rising_counts(progress), days, waiting


class House:
    """The devices, and an account of their play that owes nothing to the save's versions."""

    def __init__(self, devices, folder, rng):
        self.devices = devices
        self.folder = folder
        self.rng = rng
        self.files = []
        self.wins = set()
        self.ends = defaultdict(set)
        """By game, each history that was left at the end of a turn, and that nobody has played on from."""
        self.history_at_start = ""
        self.devices_in = defaultdict(set)

    def take_turn(self):
        progress = self.rng.choice(self.devices)
        if self.rng.random() < 0.2:
            progress.switch_to(progress.path)  # as a new launch does
        if self.rng.random() < 0.55:
            self.play(progress)
        else:
            self.take_in(
                progress, self.rng.choice([self.export(self.rng.choice(self.devices)), *self.files[-4:]])
            )

    def export(self, progress):
        self.files.append(self.folder / f"export-{len(self.files)}.sqlite3")
        export(progress, self.files[-1])
        return self.files[-1]

    def take_in(self, progress, file):
        records = records_of(progress)
        counts = rising_counts(progress)
        finished = {row for row in games_in(progress) if row.finished}

        told = import_file(progress, file)

        assert "left out" not in told
        assert all(records_of(progress)[league] <= record for league, record in records.items())
        assert all(now >= before for now, before in zip(rising_counts(progress), counts, strict=True))
        rows = games_in(progress)
        finished_now = {row for row in rows if row.finished}
        assert finished_now >= finished
        assert ("finished game" in told) == (finished_now != finished)
        assert not {row.game for row in finished_now} & {row.game for row in rows if not row.finished}
        once = everything_in(progress)
        assert (import_file(progress, file), everything_in(progress)) == (NOTHING_NEW, once)

    def play(self, progress):
        before = {row.version: row for row in games_in(progress)}
        self.rng.choice(
            [self.level, self.level, self.level, self.lesson, self.daily, self.endless, self.rush]
        )(progress)
        after = {row.version: row for row in games_in(progress)}
        for row in (after[version] for version in after.keys() - before.keys()):
            self.devices_in[row.game].add(progress)
            if row.finished:
                self.wins.add(row)
            elif row.puzzle:
                self.ends[row.game].discard(self.history_at_start)
                self.ends[row.game].add(row.history)

    def level(self, progress):
        self.act(mode_for(progress, self.rng.choice(PUZZLES)))

    def lesson(self, progress):
        self.act(LessonMode(progress, self.rng.choice(lessons()[1:3])))

    def daily(self, progress):
        day = self.rng.choice(DAYS)
        progress.today = lambda: day
        self.act(DailyMode(progress, day))

    def endless(self, progress):
        self.act(EndlessMode(progress))

    def rush(self, progress):
        mode = RushMode(progress)
        game = game_of(mode)
        if self.rng.random() < 0.5:
            play_best(game)
        else:
            game.play(self.rng.choice(game.legal_steps()))
        if not mode.run.over:
            mode.tick(self.rng.choice([1, 100]))

    def act(self, mode):
        game = game_of(mode)
        self.history_at_start = history_of(game.attempt)
        for _ in range(self.rng.randint(1, 4)):
            if game.attempt.solved:
                return
            game.tick(self.rng.randrange(3))
            luck = self.rng.random()
            if luck < 0.07:
                play_best(game)
            elif luck < 0.35:
                game.use(self.rng.choice([Tool.UNDO, Tool.UNDO, Tool.REDO, Tool.RESTART, Tool.HINT]))
            else:
                game.play(self.rng.choice([game.best().step, *game.legal_steps()]))


@pytest.mark.parametrize("seed", range(6))
def test_three_devices_end_alike_and_lose_nothing(monkeypatch, tmp_path, seed):
    rng = random.Random(seed)
    monkeypatch.setattr("game.storage.progress.clock", steady_clock())
    monkeypatch.setattr("game.play.attempt.os", SimpleNamespace(urandom=rng.randbytes))
    for mode in ("endless", "rush"):
        monkeypatch.setattr(f"game.modes.{mode}.fresh_seed", lambda: rng.randrange(99))
    monkeypatch.setattr("game.modes.daily.daily_puzzle", lambda day: Puzzle.parse("cyclic:3"))
    with ExitStack() as stack:
        paths = [tmp_path / name / "progress.sqlite3" for name in ("laptop", "phone", "tablet")]
        devices = [stack.enter_context(closing(Progress(path, lambda: DAYS[0]))) for path in paths]
        house = House(devices, tmp_path, rng)
        for _ in range(TURNS):
            house.take_turn()

        # One device gathers the latest files, and hands the whole back.
        first, *others = rng.sample(devices, 3)
        for other in others:
            house.take_in(first, house.export(other))
        for other in others:
            house.take_in(other, house.export(first))
        joined = all_that_shows(first)
        assert [all_that_shows(other) for other in others] == [joined, joined]
        for stale in rng.sample(house.files, 5):
            assert (import_file(first, stale), all_that_shows(first)) == (NOTHING_NEW, joined)

        rows = games_in(first)
        assert {row for row in rows if row.finished} == house.wins
        counted = [row for row in house.wins if row.puzzle and not row.owner.startswith("lesson")]
        assert first.total().wins == len(counted)
        for game in house.devices_in.keys() - {row.game for row in house.wins}:
            kept = [row.history for row in rows if row.game == game]
            assert len(kept) == len(set(kept)) > 0
            assert len(kept) == 1 or len(house.devices_in[game]) > 1
            for end in house.ends[game]:
                assert any(history.startswith(end) for history in kept)
