"""One file serves the desktop and the browser."""

import pytest

from game.puzzle import Puzzle
from game.storage.exporting import export_into
from game.storage.importing import import_file
from tests.storage.helpers import FOUR, THREE, line_of, play_in, win

pytestmark = pytest.mark.slow

DROP_A_TEXT_FILE = """() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["A -> C"], "moves.txt"));
    document.getElementById("game").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_progress_goes_from_the_desktop_to_a_browser_and_back(visitor, window, tmp_path):
    desktop = window()
    win(desktop, THREE)
    play_in(desktop, FOUR, "AB AC")
    tab = visitor.open("5")
    tab.keys("1 3")
    tab.click("menu")
    tab.click("progress")

    tab.page.evaluate(DROP_A_TEXT_FILE)
    tab.wait_for_text("That file is not a Hanoi save.")
    with tab.page.expect_file_chooser() as picker:
        tab.click("import")
    picker.value.set_files(export_into(desktop, tmp_path))
    tab.wait_for_text("Imported: 1 finished game, 1 game to go on with, 1 better record.")

    with tab.page.expect_download() as download:
        tab.click("export")
    tab.wait_for_text(f"Exported to {download.value.suggested_filename}")
    assert import_file(desktop, download.value.path()) == "Imported: 1 game to go on with."
    assert line_of(desktop.unfinished(Puzzle.parse("5"))) == "AC"

    tab.reload()
    tab.follow_link("4", "2 / 15 moves")
