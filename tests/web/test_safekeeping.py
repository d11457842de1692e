"""Progress that outlives a browser's tidying, and a host that moves the site."""

import shutil

import pytest

from tests.web.visitor import DESKTOP, SMALL_PHONE, Tab
from tools.web.front_page import write_front_page

pytestmark = pytest.mark.slow

PROMISES = "navigator.storage.persist = async () => true"
LIKE_SAFARI = """
navigator.storage.persist = async () => false;
navigator.share = async ({ files: [file] }) => {
  globalThis.shared = [...new Uint8Array(await file.arrayBuffer())];
};
"""
INSTALLED = """
const realMatchMedia = matchMedia;
globalThis.matchMedia = (query) => realMatchMedia(query.includes("standalone") ? "all" : query);
"""
OFFER_TO_INSTALL = """
const offer = new Event("beforeinstallprompt");
offer.prompt = () => { globalThis.prompted = true };
dispatchEvent(offer);
"""


def is_offered_after(tab, code):
    tab.win(code)
    tab.forget_text()
    tab.click("onward")
    tab.settle()
    return "Keep your progress safe" in tab.text


def open_saved_progress(tab):
    tab.forget_text()
    tab.ask("app.go.open(__import__('game.ui.destinations').ui.destinations.SavedProgress())")
    tab.wait_for_text("Saved progress")


def test_a_copy_is_offered_once_and_the_installed_game_imports_it(new_visitor, tmp_path):
    tab = new_visitor(**SMALL_PHONE).open(first_script=LIKE_SAFARI)
    assert [is_offered_after(tab, code) for code in ("AB", "BA", "BB")] == [False, False, True]
    tab.tap("keep copy")
    tab.page.wait_for_function("globalThis.shared")
    copy = tmp_path / "copy.sqlite3"
    copy.write_bytes(bytes(tab.page.evaluate("shared")))
    tab.reload()
    assert not is_offered_after(tab, "CA")

    installed = new_visitor(**SMALL_PHONE).open(first_script=INSTALLED)
    installed.wait_for_text("Have you played before?")
    with installed.page.expect_file_chooser() as chooser:
        installed.tap("import")
    chooser.value.set_files(copy)
    installed.until(lambda: installed.ask("app.progress.total().wins") == 3)
    installed.settle()
    installed.reload()
    assert "Have you played" not in installed.text


def test_a_browser_that_promises_makes_no_offer_and_the_game_says_so(visitor):
    tab = visitor.open(first_script=PROMISES)
    open_saved_progress(tab)
    assert "may erase your progress" in tab.text
    assert not any(is_offered_after(tab, code) for code in ("AB", "BA", "BB"))
    open_saved_progress(tab)
    assert "has promised to keep it" in tab.text


def test_a_browser_that_can_install_the_game_is_asked_to(visitor):
    tab = visitor.open()
    tab.page.evaluate(OFFER_TO_INSTALL)
    open_saved_progress(tab)
    tab.click("keep safe")
    tab.click("install")
    assert tab.page.evaluate("globalThis.prompted")


def test_in_a_frame_whose_path_changes_the_save_stays_and_a_link_can_be_selected(
    new_visitor, host, site, tmp_path
):
    host.folder = shutil.copytree(site, tmp_path / "site")
    (build,) = site.glob("build-*")
    write_front_page(host.folder, build.name, "https://example.org/hanoi", save_name="mine")
    (host.folder / "frame.html").write_text(
        """<body style="margin: 0"><iframe src="index.html" width="1280" height="720" style="border: 0"
        allow="clipboard-write 'none'; clipboard-read 'none'"></iframe>"""
    )
    visitor = new_visitor(**DESKTOP, permissions=[])
    tab = visitor.open("5")
    tab.keys("1 3")
    tab.settle()

    host.sub_folder = "/html/second-upload/"
    page = visitor.new_tab().page
    page.goto(f"{host.address}frame.html")
    frame = page.frames[1]
    frame.wait_for_function("document.title.includes('1 / 31 moves')")
    Tab(frame, host.address).ask("app.context.copy(app.context.address)")
    field = frame.get_by_role("textbox", name="Select this text")
    assert field.input_value() == "https://example.org/hanoi"
    assert field.evaluate("field => field.selectionEnd - field.selectionStart") == len(field.input_value())
    page.keyboard.press("Escape")
    field.wait_for(state="hidden")
    assert "1 / 31 moves" in frame.title()
