"""The list of players, and where their saves are."""

import sys
from contextlib import closing

import platformdirs
import pytest
from platformdirs.macos import MacOS

from game.storage.folder import default_path
from game.storage.players import LONGEST_NAME, PlayerError, Players, load_players
from game.storage.progress import Progress
from game.storage.settings import Settings
from game.text import catalogue_for, use_catalogue
from tests.storage.helpers import THREE, TWO, change, put_saved_game, run_sql, win

NAMES = ["../x", "CON", "{n}", "[3]", '"O\'Neil"', "👩‍👧❤️", "مريم علي", "花子", "太郎", "山田　ﾊﾅ", "/", "%s"]


@pytest.fixture
def players(path):
    """One player, who has won once."""
    win_in(path, THREE)
    return Players(path)


def win_in(save, puzzle):
    with closing(Progress(save)) as progress:
        win(progress, puzzle)


def wins_in(save):
    with closing(Progress(save)) as progress:
        return progress.total().wins


def names_of(players):
    return [player.name for player in players.all()]


def test_the_present_save_is_the_first_player(players, path):
    ben = players.add("Ben", Settings(language="de"))
    assert players.all() == [("Player 1", path), ben]
    assert (wins_in(path), wins_in(ben.save)) == (1, 0)
    with closing(Progress(ben.save)) as progress:
        assert progress.settings.language == "de"


def test_a_name_is_any_text_and_no_part_of_a_path(players, path, tmp_path):
    added = [players.add(name, Settings()) for name in NAMES]
    afresh = Players(path)
    assert names_of(afresh)[1:] == NAMES
    assert [afresh.named(name) for name in NAMES] == added
    assert all(player.save.parent.name.isdecimal() for player in added)
    assert list(tmp_path.iterdir()) == [path.parent]


@pytest.mark.parametrize("name", ["", "  ", "W" * (LONGEST_NAME + 1), "Ben", " BEN "])
def test_a_name_that_is_empty_too_long_or_taken_is_refused(players, name):
    players.add("Ben", Settings())
    with pytest.raises(PlayerError):
        players.add(name, Settings())
    with pytest.raises(PlayerError):
        players.rename(players.all()[0], name)
    assert names_of(players) == ["Player 1", "Ben"]


def test_a_renamed_player_keeps_their_save_and_stays_the_latest(players):
    ben = players.add("ben", Settings())
    assert players.latest() != ben
    players.remember(ben)
    players.rename(ben, "Ben")
    assert players.latest() == ("Ben", ben.save)


def test_a_suggested_name_is_free_and_does_not_change_with_the_language(players):
    players.add("Player 3", Settings())
    assert players.free_name() == "Player 4"
    use_catalogue(catalogue_for("de"))
    assert names_of(players) == ["Player 1", "Player 3"]


@pytest.mark.parametrize("index", [0, 1])
def test_deleting_leaves_no_copy_of_a_player_and_all_of_the_other(path, index):
    put_saved_game(path, "format-4")
    players = Players(path)
    players.add("Ben", Settings())
    for player in players.all():
        with closing(Progress(player.save)) as progress:
            win(progress, TWO)
            progress.tick(seconds=5)
        assert list(player.save.parent.glob("backups/*"))
    deleted, kept = players.all()[index], players.all()[1 - index]
    wins = wins_in(kept.save)
    players.remember(deleted)
    players.delete(deleted)
    assert players.all() == [kept] and players.latest() == kept
    assert not [*deleted.save.parent.glob("*.sqlite3*"), *deleted.save.parent.glob("backups/*")]
    assert wins_in(kept.save) == wins


def test_the_only_player_cannot_be_deleted(players, path):
    with pytest.raises(PlayerError, match="only player"):
        players.delete(players.latest())
    assert wins_in(path) == 1


@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"[1]"])
def test_a_damaged_name_costs_no_progress(players, damage):
    ben = players.add("Ben", Settings())
    ben.save.with_name("name.json").write_bytes(damage)
    assert players.all()[1] == ("Player 2", ben.save)


def test_a_folder_that_cannot_be_written_is_a_clear_word(players, home):
    (home / "players").write_text("in the way")
    with pytest.raises(PlayerError, match="Not saved"):
        players.add("Ben", Settings())
    assert names_of(players) == ["Player 1"]


@pytest.fixture
def stray(tmp_path, monkeypatch):
    """On a Mac whose Terminal has XDG_DATA_HOME, the place where an earlier release saved."""
    if sys.platform == "win32":
        pytest.skip("a Mac's paths cannot be imitated there")
    monkeypatch.delenv("HANOI_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    (tmp_path / "xdg").mkdir()
    return tmp_path / "xdg" / "hanoi" / "progress.sqlite3"


def test_on_macos_the_terminal_and_the_finder_open_one_save(stray, tmp_path, monkeypatch):
    in_the_terminal = load_players().latest().save
    win_in(in_the_terminal, TWO)
    monkeypatch.delenv("XDG_DATA_HOME")
    assert load_players().latest().save == in_the_terminal
    assert in_the_terminal == tmp_path / "Library/Application Support/hanoi/progress.sqlite3"
    assert wins_in(in_the_terminal) == 1


def test_on_macos_an_earlier_releases_save_is_joined_and_set_aside(stray, tmp_path):
    twin = tmp_path / "twin" / "progress.sqlite3"
    put_saved_game(twin, "format-4")
    put_saved_game(stray, "format-4")
    win_in(default_path(), TWO)
    for _ in range(2):
        assert wins_in(load_players().latest().save) == wins_in(twin) + 1 > 1
    assert not stray.exists() and stray.with_name("joined.sqlite3").exists()


@pytest.mark.parametrize(("own", "expected"), [("", "de"), ("es", "es")])
def test_on_macos_its_settings_come_only_where_none_were_chosen(stray, own, expected):
    for save, language in ((stray, "de"), (default_path(), own)):
        with closing(Progress(save)) as progress:
            change(progress, language=language)
    with closing(Progress(load_players().latest().save)) as progress:
        assert progress.settings.language == expected


def test_on_macos_a_save_of_a_newer_format_is_left_where_it_is(stray):
    win_in(stray, TWO)
    run_sql(stray, "PRAGMA user_version = 99")
    load_players()
    assert stray.exists()


def test_on_macos_hanoi_home_takes_in_nothing(stray, home, monkeypatch):
    win_in(stray, TWO)
    monkeypatch.setenv("HANOI_HOME", str(home))
    assert wins_in(load_players().latest().save) == 0 and stray.exists()
