"""What a screen reader is given on the page."""

import pytest

pytestmark = pytest.mark.slow


def test_a_live_region_gets_the_board_and_each_move(visitor):
    tab = visitor.open("3")
    region = tab.page.locator("[aria-live=assertive]")
    assert "F2" in tab.page.get_by_role("application").get_attribute("aria-label")
    tab.keys("F2")
    tab.until(lambda: "Peg A: 3, 2, 1. Peg B: empty." in region.text_content())
    tab.keys("1")
    tab.until(lambda: region.text_content() == "Holding disk 1.")
    tab.keys("3")
    tab.until(lambda: region.text_content() == "Disk 1 to peg C.")
    assert region.locator("p").get_attribute("lang") == "en"


def test_tab_leaves_the_page_in_silence_and_comes_back_to_the_first_control(visitor):
    tab = visitor.open("3")
    tab.page.evaluate("document.body.append(document.createElement('button'))")  # for the browser's own
    region = tab.page.locator("[aria-live=assertive]")
    tab.keys("1 3 F2")
    heard = []
    while tab.page.evaluate("document.activeElement === game"):
        heard.append(region.text_content())
        tab.keys("Tab")
    assert region.text_content() == heard[-1]
    while not tab.page.evaluate("document.activeElement === game"):
        tab.keys("Tab")
    assert region.text_content() != heard[-1]
    tab.keys("Shift+Tab")
    assert tab.page.evaluate("document.activeElement !== game")
