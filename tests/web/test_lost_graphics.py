"""A phone may take a tab's graphics away. The game draws them again."""

import pytest
from PIL import ImageChops, ImageStat

from tests.web.visitor import SMALL_PHONE, Visitor

pytestmark = pytest.mark.slow

EMPTY_EVERY_CANVAS = """
const canvases = [];
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (...values) {
  canvases.push(this);
  return getContext.apply(this, values);
};
globalThis.emptyEveryCanvas = () => canvases.forEach((canvas) => canvas.setAttribute("width", canvas.width));
"""


def picture_at_rest(tab):
    tab.settle()
    tab.page.wait_for_timeout(300)
    return tab.picture()


def looks_like(tab, picture):
    return max(ImageStat.Stat(ImageChops.difference(tab.picture(), picture)).mean) < 0.3


def test_the_picture_is_whole_after_the_graphics_process_has_died(browser_with_gpu, host):
    visitor = Visitor(browser_with_gpu, host, **SMALL_PHONE)
    tab = visitor.open(
        "5", first_script="addEventListener('contextlost', () => { globalThis.lost = true }, true)"
    )
    tab.wait_until_kept_for_offline()  # after which nothing else makes it draw
    before = picture_at_rest(tab)
    browser_with_gpu.new_browser_cdp_session().send("Browser.crashGpuProcess")
    tab.page.wait_for_function("globalThis.lost")
    tab.until(lambda: looks_like(tab, before))
    visitor.leave()


def test_the_picture_is_whole_on_returning_to_a_tab_that_was_emptied_without_a_word(new_visitor):
    tab = new_visitor(**SMALL_PHONE).open("5", first_script=EMPTY_EVERY_CANVAS)
    before = picture_at_rest(tab)
    tab.page.evaluate("emptyEveryCanvas()")
    assert not looks_like(tab, before)
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.until(lambda: looks_like(tab, before))
