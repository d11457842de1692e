"""Progress in the browser's storage."""

from pathlib import Path

import pytest

from tests.web.visitor import PHONE

pytestmark = pytest.mark.slow

OLD_STORED_SAVE = Path(__file__).parents[1] / "storage" / "released" / "77d252a-browser.sqlite3"
STORE_PIECES = """pieces => new Promise((resolve) => {
    const request = indexedDB.open("hanoi /games/hanoi/", 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("turns");
        const store = request.result.createObjectStore("pieces");
        pieces.forEach((piece, index) => store.put(new Uint8Array(piece), index));
    };
    request.onsuccess = () => resolve(request.result.close());
})"""
BYTES_OF_PIECE = 16384
WINS = "app.progress.total().wins"
NAMES = "[player.name for player in app.context.players.all()]"
DEAF_TO_OTHER_TABS = "globalThis.BroadcastChannel = class { postMessage() {} };"
REFUSING_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
FULL_STORAGE = """
    globalThis.isFull = true;
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
        if (isFull) throw new DOMException('', 'QuotaExceededError');
        globalThis.hasStored = true;
        return put.apply(this, values);
    };
"""


def test_a_move_survives_a_reload_or_a_closed_tab_straight_after_it(visitor):
    tab = visitor.open("5")
    tab.keys("1 3")
    tab.reload()
    assert "1 / 31 moves" in tab.title
    tab.keys("1 2")
    tab.page.close()
    assert "2 / 31 moves" in visitor.open().title


def test_two_tabs_go_on_from_each_others_moves(visitor):
    first = visitor.open("5")
    first.keys("1 3")
    second = visitor.open()
    second.keys("1 2")
    second.wait_for_title("2 / 31 moves")
    first.keys("3 2")
    first.wait_for_title("3 / 31 moves")
    second.keys("1 3")
    second.wait_for_title("4 / 31 moves")


def test_a_tab_that_never_hears_of_another_does_not_overwrite_it(visitor):
    behind = visitor.open("5", first_script=DEAF_TO_OTHER_TABS)
    ahead = visitor.open()
    ahead.keys("1 3 1 2")
    ahead.wait_for_title("2 / 31 moves")
    ahead.page.close()
    behind.keys("1 2")  # a legal move only for a tab that has missed those two
    behind.reload()
    assert "2 / 31 moves" in behind.title


def test_the_game_plays_on_when_storage_is_refused(visitor):
    tab = visitor.open("2", first_script=REFUSING_STORAGE)
    tab.wait_for_text("Not saved: this browser lets the game store nothing.")
    tab.keys("1 2 1 3 2 3")
    tab.wait_for_title("Solved")


def test_moves_made_while_storage_is_full_are_stored_once_there_is_room(visitor):
    tab = visitor.open("5", first_script=FULL_STORAGE)
    tab.keys("1 3 1 2")
    tab.wait_for_text("Not saved: this browser's storage is full.")
    tab.page.evaluate("isFull = false")
    tab.page.wait_for_function("globalThis.hasStored")
    tab.reload()
    assert "2 / 31 moves" in tab.title


def test_a_win_that_is_not_saved_survives_another_tabs_write(visitor):
    full = visitor.open("2", first_script=FULL_STORAGE)
    full.keys("1 2 1 3 2 3")
    full.wait_for_title("Solved")
    full.wait_for_text("Not saved: this browser's storage is full.")
    other = visitor.open("5")
    other.keys("1 3")
    other.wait_for_title("1 / 31 moves")
    other.page.close()
    full.page.evaluate("isFull = false")
    full.follow_link("4", "0 / 15 moves")
    full.keys("1 2")
    full.wait_for_title("1 / 15 moves")
    full.until(lambda: full.ask("app.progress.warning") is None)
    full.reload()
    assert full.ask(WINS) == 1
    full.follow_link("5", "1 / 31 moves")


def test_a_reset_in_one_tab_is_not_undone_by_another(visitor):
    behind = visitor.open("2")
    behind.keys("1 2 1 3 2 3")
    behind.wait_for_title("Solved")
    behind.follow_link("5", "0 / 31 moves")
    behind.keys("1 3 1 2")
    resetting = visitor.open()
    assert resetting.ask(WINS) == 1
    for control in ("menu", "progress", "reset", "erase"):
        resetting.click(control)
    resetting.until(lambda: resetting.ask(WINS) == 0)
    resetting.page.close()
    behind.keys("1 2")
    behind.wait_for_title("1 / 31 moves")
    behind.reload()
    assert "1 / 31 moves" in behind.title
    assert behind.ask(WINS) == 0


def type_name(tab, name):
    tab.page.wait_for_selector("input:focus")
    tab.page.keyboard.insert_text(name)
    tab.tap("done")


def test_players_are_added_renamed_switched_and_deleted_by_touch(new_visitor):
    tab = new_visitor(**PHONE).open("5")
    tab.tap_pegs("AC")
    tab.tap("menu")
    tab.swipe_to("players")
    tab.tap("players")
    tab.tap("add")
    type_name(tab, "../Zoë")
    tab.tap("rename 1")
    type_name(tab, "Ann")
    tab.tap("player 2")
    tab.wait_for_title("0 / 7 moves")
    tab.tap_pegs("AC AB")
    tab.wait_for_title("2 / 7 moves")

    tab.reload()
    tab.wait_for_text("Who is playing?")
    assert tab.ask(NAMES) == ["Ann", "../Zoë"]
    assert tab.ask("app.screen.default_control") == "player 2"
    tab.tap("player 1")
    tab.wait_for_title("1 / 31 moves")

    tab.reload()
    assert tab.ask("app.screen.default_control") == "player 1"
    tab.tap("delete 1")
    tab.wait_for_text("Delete Ann?")
    tab.tap("delete")
    tab.reload()
    assert tab.ask(NAMES) == ["../Zoë"]
    assert "2 / 7 moves" in tab.title


def test_the_stored_save_of_format_4_opens_and_is_stored_anew(visitor):
    stored = OLD_STORED_SAVE.read_bytes()
    pieces = [list(stored[start : start + BYTES_OF_PIECE]) for start in range(0, len(stored), BYTES_OF_PIECE)]
    tab = visitor.new_tab()
    tab.page.goto(f"{tab.address}no-such-page")  # of the same origin, and with no game on it
    tab.page.evaluate(STORE_PIECES, pieces)
    tab.go()
    tab.wait_for_game()
    assert tab.ask("app.progress.place.resume") == ["lesson", ["cycle"]]
    tab.follow_link("4", "4 / 15 moves")
    tab.keys("3 1")
    tab.wait_for_title("5 / 15 moves")
    tab.reload()
    assert "5 / 15 moves" in tab.title
    assert tab.ask(f"[{WINS}, app.progress.best_streak(), app.progress.warning]") == [9, 3, None]
