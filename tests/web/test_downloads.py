"""What the site downloads, and how it does without."""

import gzip

import pytest

from tests.web.host import next_build_of
from tests.web.visitor import DESKTOP

pytestmark = pytest.mark.slow

MOST_BYTES_BEFORE_A_MOVE = 6_000_000
NO_TIMERS = "globalThis.setTimeout = () => {}"  # so that nothing is fetched in the background


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_a_first_visit_is_small_in_any_language(new_visitor, host, site, locale):
    tab = new_visitor(**DESKTOP, locale=locale).open("four:6", first_script=NO_TIMERS)
    tab.keys("1 2")
    assert "1/17" in tab.title.replace(" ", "")
    assert ("moves" in tab.title) == (locale == "en")
    sizes = {path: len(gzip.compress((site / path).read_bytes(), 6)) for path in set(host.asked_for)}
    assert host.was_asked_for("pyodide.asm.wasm")
    assert sum(sizes.values()) <= MOST_BYTES_BEFORE_A_MOVE


def test_what_a_lost_connection_held_up_comes_later_and_then_all_works_offline(visitor, host):
    tab = visitor.open(
        "5", first_script="globalThis.sounds = 0; AudioBufferSourceNode.prototype.start = () => sounds++"
    )
    host.is_offline = True
    tab.until(lambda: any(address.endswith(".wav") for address in visitor.requests))
    host.is_offline = False
    tab.wait_until_kept_for_offline()
    host.is_offline = True
    tab.reload()
    tab.until(lambda: tab.keys("1 1") or tab.page.evaluate("sounds"))
    tab.follow_link("four:10", "0 / 49 moves")  # the hardest level's solver, which a worker makes
    tab.click("menu")
    tab.wait_for_text("日本語")
    tab.choose("language", "ja")
    tab.wait_for_text("言語")
    assert tab.page.evaluate("[...document.fonts].some((font) => font.family.includes('CJKjp'))")


@pytest.mark.parametrize(
    "quirk",
    [{"redirects_to_index": True}, {"more_headers": {"Vary": "Origin"}}, {"more_headers": {"Vary": "*"}}],
)
def test_a_host_that_redirects_or_varies_can_be_visited_again_and_done_without(visitor, host, quirk):
    vars(host).update(quirk)
    tab = visitor.open("5")
    tab.keys("1 3")
    tab.wait_until_kept_for_offline()
    for host.is_offline in (False, True):
        tab.page.close()
        tab = visitor.open()
        assert "1 / 31 moves" in tab.title


def test_after_one_visit_it_starts_offline(visitor, host):
    tab = visitor.open("5")
    tab.keys("1 3")
    tab.wait_until_kept_for_offline()
    tab.page.close()
    host.is_offline = True
    tab = visitor.open()
    tab.keys("1 2")
    tab.wait_for_title("2 / 31 moves")
    tab.go("four:11")
    tab.wait_for_text("This puzzle needs a download, which failed.")


def test_the_last_build_is_played_until_a_new_one_is_whole(visitor, host, site, tmp_path):
    tab = visitor.open("5")
    tab.keys("1 3")
    tab.wait_until_kept_for_offline()

    def is_next_after_reload():
        tab.reload()
        assert "1 / 31 moves" in tab.title
        return tab.page.evaluate("Boolean(globalThis.isNext)")

    (tmp_path / "index.html").write_text("<h1>Down for maintenance</h1>")
    host.folder = tmp_path
    assert not is_next_after_reload()
    host.folder = next_build_of(site, tmp_path / "next")
    host.cut_short = "game.packed"
    assert not is_next_after_reload()
    host.cut_short = None
    host.held_back = "game.packed"
    assert not is_next_after_reload()

    host.release()
    tab.until(is_next_after_reload)
    host.is_offline = True
    assert is_next_after_reload()


def test_a_tab_that_outlives_its_build_offers_a_reload_that_leads_to_the_puzzle(
    visitor, host, site, tmp_path
):
    tab = visitor.open("5")
    tab.wait_until_kept_for_offline()
    host.folder = next_build_of(site, tmp_path / "next")
    tab.go("four:11")
    tab.wait_for_text("may have been updated")
    with tab.page.expect_navigation(wait_until="load"), tab.page.expect_event("load"):
        tab.click("reload")
    tab.wait_for_title("0 / 65 moves")


def test_a_download_shows_its_progress_and_can_be_retried_if_it_fails(visitor, host):
    host.held_back = host.failing = "game.packed"
    tab = visitor.new_tab()
    tab.go("four:6")
    page = tab.page
    page.wait_for_function("document.querySelector('progress').value > 0")
    assert page.get_by_role("progressbar").is_visible()
    host.release()
    page.get_by_text("The game could not be downloaded.").wait_for()
    host.failing = None
    page.get_by_role("button", name="Try again").click()
    tab.wait_for_title("0 / 17 moves")


def test_numpy_comes_only_for_a_table_whose_making_can_be_cancelled(visitor, host):
    host.held_back = "numpy.zip"
    tab = visitor.open("four:10")
    tab.wait_for_title("0 / 49 moves")
    assert not host.was_asked_for("numpy.zip")

    tab.go("four:11")
    tab.wait_for_text("Working out every position")
    tab.until(lambda: host.was_asked_for("numpy.zip"))
    tab.wait_for_text("20%")
    tab.forget_text()
    tab.keys("Escape")
    tab.wait_for_text("Endless")
    tab.until(lambda: not tab.page.workers)

    host.release()
    tab.follow_link("four:11", "0 / 65 moves")
    tab.keys("h h")
    tab.wait_for_title("1 / 65 moves")
