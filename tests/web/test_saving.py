"""Progress in the browser's storage."""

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
