"""What shows before the game does."""

import pytest

from game.frontends.web.canvas import css
from game.ui.drawing import THEMES
from tests.ui.test_regions import CHOICES
from tests.web.visitor import DESKTOP, PHONE, Visitor

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_it_teaches_three_rules_that_fit_a_small_phone(new_visitor, host, size):
    host.held_back = "game.packed"
    width, height = size
    tab = new_visitor(**PHONE | {"viewport": {"width": width, "height": height}}, locale="de").new_tab()
    tab.go()
    rules = tab.page.get_by_role("listitem").all_inner_texts()
    assert len(set(rules)) == 3
    assert "nur eine Scheibe" in rules[1]
    card = tab.page.locator("main").bounding_box()
    assert card["width"] <= width
    assert card["height"] <= height


def test_it_has_the_players_language_and_theme_and_not_the_browsers(new_visitor, host):
    tab = new_visitor(**DESKTOP, locale="ja", color_scheme="dark", service_workers="block").open()
    tab.click("menu")
    tab.wait_for_text("Deutsch")
    tab.choose("language", "de")
    tab.choose("theme", "light")
    host.held_back = "game.packed"
    tab.page.reload()
    assert "Scheibe" in tab.page.locator("main").inner_text()
    ground = tab.page.evaluate("getComputedStyle(document.body).getPropertyValue('--ground')")
    assert ground == css(THEMES["light"].ground)
    host.release()
    tab.wait_for_game()
    assert "Züge" in tab.title


def test_a_lack_of_memory_is_named_and_can_be_retried(launch_chromium, host):
    with launch_chromium("--js-flags=--wasm-max-mem-pages=100") as browser:
        tab = Visitor(browser, host, **DESKTOP).new_tab()
        tab.go()
        tab.page.get_by_text("not enough memory").wait_for()
        assert tab.page.get_by_role("button", name="Try again").is_visible()


def test_it_chooses_the_language_that_the_game_would(visitor, host):
    host.failing = "main.js"
    for locales, language in CHOICES.items():
        tab = visitor.new_tab(
            f"Object.defineProperty(navigator, 'languages', {{ value: {locales.split()} }})"
        )
        tab.go()
        assert tab.page.locator("html").get_attribute("lang") == language, locales
        tab.page.close()
