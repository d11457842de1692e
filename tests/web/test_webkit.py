"""The site in a real WebKit, which is Safari's engine. Debian's `webkit2gtk-driver` drives it."""

import os
import shutil

import pytest
from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.processes import require, x_server

pytestmark = pytest.mark.slow


@pytest.fixture
def webkit(tmp_path):
    require("WebKitWebDriver")
    with x_server("1280x900") as display:
        environment = os.environ | {"DISPLAY": display, "HOME": str(tmp_path)}
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with WebKitGTK(WebKitGTKOptions(), service) as browser:
            yield browser


def test_a_level_that_is_won_is_still_won_after_a_reload(webkit, host):
    def wait_for_title(part):
        WebDriverWait(webkit, 60).until(lambda _: part in webkit.title)

    webkit.get(host.address)
    wait_for_title("0 / 7 moves")
    ActionChains(webkit).send_keys("13123213212313").perform()
    wait_for_title("Solved")
    ActionChains(webkit).pause(2).send_keys(Keys.RETURN).perform()
    wait_for_title("0 / 15 moves")
    ActionChains(webkit).send_keys("12").perform()
    wait_for_title("1 / 15 moves")

    webkit.refresh()
    wait_for_title("Level 2 — 1 / 15 moves")
    assert webkit.execute_script("return hanoi.game.app.progress.total().wins") == 1
