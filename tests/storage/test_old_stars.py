"""What was earned before format 3 never falls."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.modes.standing import lessons_done
from game.play.scoring import Aid, best_record
from game.storage.place import Bookmark
from game.storage.progress import Progress
from tests.storage.helpers import (
    FOUR,
    THREE,
    TWO,
    daily,
    finish,
    put_saved_game,
    rows_of,
    run_sql,
)

OPTIMUM = 3
DAY = date(2027, 1, 10)
LINES = {3: "AB AC BC", 4: "AC CB AC BC", 5: "AB BA AB AC BC"}
POSITIONS = ["AA", "AB", "AC", "CB", "CA"]


class Old(NamedTuple):
    """A finish of two disks, scored as the release of format 2 scored it."""

    moves: int = OPTIMUM
    seconds: float = 9.0
    hints: int = 0
    undos: int = 0
    aids: frozenset = frozenset()
    carried: bool = False

    @property
    def assisted(self):
        return "solution" in self.aids or self.hints > 3

    def stars(self, optimum=OPTIMUM):
        if self.assisted or 2 * self.moves > 3 * optimum:
            return 1
        is_perfect = self.moves == optimum and not self.hints and self.undos <= 3
        return 3 if is_perfect else 2

    def flawless(self, optimum=OPTIMUM):
        return self.stars(optimum) == 3 and not self.undos and not self.aids

    @property
    def league(self):
        words = [str(self.stars(self.moves))]
        if self.flawless(self.moves):
            words.append("flawless")
        if self.carried:
            words.append("carried")
        return " ".join(words)


def add_win(database, old, owner=""):
    counts = (old.moves, old.moves, old.seconds, old.undos, " ".join(sorted(old.aids)), old.carried)
    insert = "INSERT INTO attempts VALUES (NULL, ?, '2', 1, 1, NULL, ?, ?, ?, ?, ?, ?, NULL)"
    row_id = database.execute(insert, (owner, *counts)).lastrowid
    for number, (source, target) in enumerate(LINES[old.moves].split(), start=1):
        database.execute("INSERT INTO moves VALUES (?, ?, ?)", (row_id, number, f"{source} -> {target}"))
    for position in POSITIONS[: old.hints]:
        database.execute("INSERT INTO hints VALUES (?, ?)", (row_id, position))


def put_old_save(path, finishes):
    """Save each finish in format 2, both as a win of the level and as a daily of its own."""
    put_saved_game(path, "format-2")
    with closing(sqlite3.connect(path)) as database, database:
        for number, old in enumerate(finishes):
            add_win(database, old)
            add_win(database, old, owner=f"daily {number}")
        for old in sorted(finishes):
            row = (old.league, old.moves, old.seconds, old.hints, old.undos, " ".join(sorted(old.aids)))
            insert = "INSERT OR IGNORE INTO records VALUES ('2', ?, ?, ?, ?, ?, ?, ?)"
            database.execute(insert, (*row, old.carried))


def record_in(progress):
    return best_record(progress.best_finishes(TWO), OPTIMUM)


FINISHES = st.builds(
    Old,
    moves=st.sampled_from([3, 3, 3, 4, 5]),
    seconds=st.integers(1, 20).map(float),
    hints=st.sampled_from([0, 0, 0, 1, 3, 4]),
    undos=st.sampled_from([0, 0, 3, 4]),
    aids=st.frozensets(
        st.sampled_from(["solution", "preview", "nudge", "map", "line", "review"]), max_size=2
    ),
    carried=st.booleans(),
)


@pytest.mark.slow
@settings(max_examples=150)
@given(st.lists(FINISHES, min_size=1, max_size=6))
@example([Old(aids={"map"}), Old(seconds=1.0, hints=1)])
def test_no_stars_flawless_mark_or_best_moves_get_worse(finishes):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "home" / "progress.sqlite3"
        put_old_save(path, finishes)
        with closing(Progress(path)) as progress:
            record = record_in(progress)
            assert record.stars >= max(old.stars() for old in finishes)
            assert record.flawless == any(old.flawless() for old in finishes)
            assert record.moves == min(old.moves for old in finishes)
            for number, old in enumerate(finishes):
                tally = progress.first_finished(TWO, f"daily {number}").tally
                assert tally.stars(OPTIMUM) >= old.stars()
                assert tally.flawless(OPTIMUM) == old.flawless()
            leagues = sorted((tally.league,) for tally in progress.best_finishes(TWO))
        assert leagues == rows_of(path, "SELECT league FROM records WHERE puzzle = '2' ORDER BY league")


@pytest.mark.parametrize(
    ("old", "aids", "stars"),
    [
        (Old(aids={"preview"}), {Aid.SOLUTION, Aid.FORGIVEN}, 3),
        (Old(aids={"line"}, undos=3), {Aid.LIVE_LINE, Aid.FORGIVEN}, 3),
        (Old(aids={"nudge"}), {Aid.NUDGE}, 3),
        (Old(aids={"preview"}, undos=4), {Aid.SOLUTION}, 2),
        (Old(aids={"map"}, hints=1), {Aid.MAP}, 2),
        (Old(aids={"map", "solution"}), {Aid.MAP, Aid.SOLUTION}, 2),
    ],
)
def test_only_help_that_cost_nothing_is_forgiven(path, window, old, aids, stars):
    put_old_save(path, [old])
    progress = window()
    (record,) = progress.best_finishes(TWO)
    assert record == progress.last_finished(TWO).tally
    assert (record.aids, record.stars(OPTIMUM)) == (aids, stars)


def test_a_win_with_many_undos_now_earns_its_third_star_though_it_was_no_record(path, window):
    put_old_save(path, [Old(seconds=1.0, hints=1), Old(undos=9)])
    assert record_in(window()).stars == 3


def test_a_preview_in_an_unfinished_game_only_rules_out_flawless_and_forgives_nothing(path, window):
    put_saved_game(path, "format-2")
    run_sql(path, "UPDATE attempts SET aids = 'preview', undos = 0 WHERE puzzle = '4'; DELETE FROM hints")
    progress = window()
    tally = finish(progress, progress.unfinished(FOUR)).tally
    assert (tally.stars(15), tally.flawless(15)) == (3, False)
    assert tally._replace(hints=1).stars(15) == 2


@pytest.mark.parametrize("mishap", ["none", "read-only", "table"])
@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_the_map_is_forgiven_however_an_old_save_is_read(path, window, read_only, name, mishap):
    put_saved_game(path, name)
    if name == "format-1":
        run_sql(path, "UPDATE attempts SET mapped = 1")
    else:
        run_sql(path, "UPDATE attempts SET aids = 'map'; UPDATE records SET aids = 'map', league = '3'")
    read_only(mishap == "read-only")
    if mishap == "table":
        run_sql(path, "DROP TABLE lessons")
    progress = window()
    assert lessons_done(progress) <= {"one-disk"}
    assert [tally.stars(7) for tally in progress.best_finishes(THREE)] == [3]
    assert progress.first_finished(THREE, "daily 2026-12-25").aids == {Aid.MAP, Aid.FORGIVEN}


def test_a_rescue_forgives_nothing_that_was_won_under_the_one_rule(path, window):
    attempt = daily(DAY)
    attempt.aids.add(Aid.MAP)
    with closing(window()) as progress:
        finish(progress, attempt)
    run_sql(path, "DROP TABLE days")
    progress = window()
    assert progress.streak_ending(DAY) == 1 and "damaged" in progress.take_news()
    assert progress.last_finished(THREE, attempt.owner).aids == {Aid.MAP}


def test_rows_that_make_no_sense_do_not_stop_the_migration(path, window):
    put_old_save(path, [Old(aids={"map"}), Old(hints=1)])
    run_sql(path, "UPDATE attempts SET undos = 'x'; UPDATE records SET moves = 'x' WHERE hints")
    assert record_in(window()).stars == 3


@pytest.mark.parametrize(("code", "name"), [("3", "journey"), ("4", "level")])
def test_only_the_first_level_becomes_a_stop_of_the_journey(path, window, code, name):
    put_saved_game(path, "format-2")
    run_sql(path, f"""UPDATE settings SET value = '"puzzle {code}"' WHERE name IN ('resume', 'unfinished')""")
    place = window().place
    assert place.resume == place.unfinished == Bookmark(name, (code,))


def test_the_work_of_migrating_grows_no_faster_than_the_wins(path, window, sqlite):
    def work_with(wins):
        put_old_save(path, [Old(aids={"map"}), Old(hints=1, undos=5)] * wins)
        work = sqlite.work_of(lambda: window().close())
        shutil.rmtree(path.parent)
        return work

    assert 0 < work_with(400) < 4.5 * work_with(100)
