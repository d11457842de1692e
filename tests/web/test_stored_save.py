"""What tabs make of each other's archives. A file stands in for the browser's storage."""

import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.frontends.web.save import StoredSave
from game.storage.formats import FORMAT_VERSION
from game.storage.settings import Settings
from tests.storage.helpers import FOUR, THREE, TWO, run_sql, win


class Storage:
    """The one archive that all tabs share."""

    def __init__(self, folder):
        self.archive = folder / "archive.sqlite3"
        self.to_close = ExitStack()
        self._folder = folder
        self._tabs = 0

    def store(self, path):
        shutil.copy(path, self.archive)

    def open_tab(self):
        self._tabs += 1
        stored = self._folder / f"tab {self._tabs}" / "stored.sqlite3"
        stored.parent.mkdir()
        if self.archive.exists():
            shutil.copy(self.archive, stored)
        tab = StoredSave(self, stored)
        self.to_close.enter_context(closing(tab.progress))
        return tab

    def give_turn_to(self, tab):
        tab.take_in(Path(shutil.copy(self.archive, self._folder / "incoming.sqlite3")))


@pytest.fixture
def storage(tmp_path):
    storage = Storage(tmp_path)
    with storage.to_close:
        yield storage


def names_in(tab):
    return [player.name for player in tab.players.all()]


def switch(tab, name):
    player = tab.players.named(name)
    tab.progress.switch_to(player.save)
    tab.players.remember(player)


@pytest.mark.parametrize("is_open_already", [False, True])
def test_what_a_newer_release_has_stored_is_never_written_over(storage, is_open_already):
    tab = storage.open_tab()
    win(tab.progress, TWO)
    tab.store_changes()
    run_sql(storage.archive, f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    newer = storage.archive.read_bytes()
    if is_open_already:
        storage.give_turn_to(tab)
    else:
        tab = storage.open_tab()
    win(tab.progress, THREE)
    tab.store_changes()
    assert storage.archive.read_bytes() == newer
    assert "newer version" in tab.progress.warning


def test_a_win_after_a_reset_that_was_not_stored_survives_an_earlier_reset(storage):
    full = storage.open_tab()
    full.progress.reset()
    full.store_changes()
    other = storage.open_tab()
    full.progress.reset()
    win(full.progress, THREE)
    win(other.progress, TWO)
    other.store_changes()
    storage.give_turn_to(full)
    full.store_changes()
    assert storage.open_tab().progress.best_finishes(THREE)


def test_a_switch_is_stored_even_if_both_players_have_written_as_often(storage):
    tab = storage.open_tab()
    tab.players.add("Bo", Settings())
    win(tab.progress, THREE)
    tab.store_changes()
    switch(tab, "Bo")
    win(tab.progress, THREE)
    tab.store_changes()
    reloaded = storage.open_tab()
    assert (reloaded.players.latest().name, reloaded.progress.total().wins) == ("Bo", 1)


def test_a_player_who_is_deleted_in_one_tab_is_not_brought_back_by_another(storage):
    deleting = storage.open_tab()
    deleting.players.add("Bo", Settings())
    deleting.store_changes()
    behind = storage.open_tab()
    deleting.players.delete(deleting.players.named("Bo"))
    deleting.store_changes()
    storage.give_turn_to(behind)
    behind.store_changes()
    assert names_in(storage.open_tab()) == ["Player 1"]


def test_a_damaged_archive_costs_an_open_tab_no_player_and_no_win(storage):
    tab = storage.open_tab()
    tab.players.add("Bo", Settings())
    win(tab.progress, FOUR)
    storage.archive.write_bytes(b"damaged" * 1000)
    storage.give_turn_to(tab)
    tab.store_changes()
    reloaded = storage.open_tab()
    assert (names_in(reloaded), reloaded.progress.total().wins) == (["Player 1", "Bo"], 1)
