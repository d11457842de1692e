"""What the site downloads, and how it does without."""

import gzip
import shutil

from tools.web.front_page import write_front_page

MOST_BYTES_BEFORE_A_MOVE = 8_000_000
NEXT_BUILD = "build-000000000000"


def next_build_of(site, folder):
    """Return a site whose files have all moved, and which sets `isNext`. A real build would take too long."""
    (build,) = site.glob("build-*")
    shutil.copytree(build, folder / NEXT_BUILD)
    with (folder / NEXT_BUILD / "main.js").open("a") as script:
        script.write("globalThis.isNext = true;\n")
    write_front_page(folder, NEXT_BUILD, address="")
    return folder


def test_a_first_visit_is_small_and_asks_nothing_of_another_server(visitor, host, site):
    tab = visitor.open("four:6")
    tab.wait_until_kept_for_offline()
    tab.keys("1 2")
    tab.wait_for_title("1 / 17 moves")
    sizes = {path: len(gzip.compress((site / path).read_bytes(), 6)) for path in set(host.asked_for)}
    assert host.was_asked_for("pyodide.asm.wasm")
    assert sum(sizes.values()) <= MOST_BYTES_BEFORE_A_MOVE
    assert visitor.requests and not visitor.requests_elsewhere()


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
    tab.wait_for_text("A puzzle this large needs a download, which failed.")


def test_a_new_build_replaces_the_old_and_keeps_the_save(visitor, host, site, tmp_path):
    tab = visitor.open("5")
    tab.keys("1 3")
    tab.wait_until_kept_for_offline()
    tab.settle()
    host.folder = next_build_of(site, tmp_path / "next")
    tab.reload()
    assert tab.page.evaluate("globalThis.isNext")
    assert "1 / 31 moves" in tab.title
    loaded = tab.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert all(NEXT_BUILD in address for address in loaded if "/build-" in address)

    is_kept = """async (build) => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        const page = await caches.match(location.href, { cacheName: `hanoi ${location.href} ${build}` });
        return Boolean(page) && !installing && !waiting;
    }"""
    tab.until(lambda: tab.page.evaluate(is_kept, NEXT_BUILD))
    host.is_offline = True
    tab.reload()
    assert tab.page.evaluate("globalThis.isNext")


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
