"""Someone at the site: real input goes in, and titles, drawn text and pixels come out.

The game's own state is read only to find a control, and to know when the picture has come to rest.
"""

import io
import json
import time
from pathlib import Path

from PIL import Image

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
_PATIENCE_SECONDS = 90
_STEPS_IN_A_DRAG = 5
_MARGIN = 5


class Visitor:
    """One browser profile, with its own storage. It notes what its tabs request, and their errors."""

    def __init__(self, browser, host, **device):
        self.host = host
        self.requests = []
        self.errors = []
        self.profile = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **device)
        self.profile.set_default_timeout(1000 * _PATIENCE_SECONDS)
        self.profile.add_init_script(path=Path(__file__).with_name("overhear.js"))
        self.profile.on("request", lambda request: self.requests.append(request.url))
        self.profile.on("weberror", lambda report: self.errors.append(report.error.message))

    def new_tab(self, first_script=None):
        """Open an empty tab. `first_script` runs before those of any page in it."""
        page = self.profile.new_page()
        if first_script:
            page.add_init_script(first_script)
        return Tab(page, self.host.address)

    def open(self, code="", first_script=None):
        """Open the site in a new tab, by the link to a puzzle if there is a code."""
        tab = self.new_tab(first_script)
        tab.go(code)
        tab.wait_for_game()
        return tab

    def requests_elsewhere(self):
        """Return the addresses that were requested from anywhere but the site's own folder."""
        own = (self.host.address, "blob:", "data:")
        return [address for address in self.requests if not address.startswith(own)]

    def leave(self):
        """Close every tab. Whatever the test was, no script may have failed or called another server."""
        self.profile.close()
        assert self.errors == []
        assert self.requests_elsewhere() == []


class Tab:
    """One of a visitor's tabs. `page` is Playwright's."""

    def __init__(self, page, address):
        self.page = page
        self.address = address

    # Coming and going

    def go(self, code=""):
        """Enter the site's address. If the game is running, a code changes only what follows the `#`."""
        if code:
            self.page.goto(f"{self.address}#{code}")
        else:
            self.page.goto(self.address)

    def follow_link(self, code, title):
        """Open a link in the running game, and wait for the title that it leads to."""
        self.forget_text()
        self.go(code)
        self.wait_for_title(title)
        self.settle()

    def open_editor(self):
        """Go to the editor from wherever a shared tab was left: a bad link's way on leads home."""
        self.forget_text()
        self.go("nonsense")
        self.wait_for_text("This link opens no puzzle")
        self.click("back")
        self.wait_for_home()
        self.click("custom")
        self.wait_for_title("Custom puzzle")
        self.settle()

    def reload(self):
        self.page.reload()
        self.wait_for_game()

    def back(self):
        self.page.evaluate("history.back()")

    # Waiting

    def until(self, condition, complaint=lambda: ""):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"it never happened, under {self.title!r}. {complaint()}"
            self.page.wait_for_timeout(30)  # unlike a sleep, this lets Playwright hear the browser

    def wait_for_game(self):
        self.page.wait_for_selector("#splash", state="detached")

    def wait_for_title(self, part):
        self.until(lambda: part in self.title)

    def wait_for_home(self):
        self.until(lambda: self.title == "Hanoi")

    def wait_for_text(self, words):
        self.until(lambda: words in self.text, lambda: f"It drew: {self.text[-500:]}")

    def wait_until_kept_for_offline(self):
        self.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")

    def settle(self):
        """Wait until nothing is in motion."""
        self.page.wait_for_function("hanoi.loop.isResting")

    # Input

    def keys(self, names):
        for name in names.split():
            self.page.keyboard.press(name)

    def click(self, control):
        self.page.mouse.click(*self._ready_to_press(control))

    def tap(self, control):
        self.page.touchscreen.tap(*self._ready_to_press(control))

    def tap_pegs(self, pegs):
        for peg in pegs.replace(" ", ""):
            self.page.touchscreen.tap(*self.place_of_peg(peg))

    def drag_finger(self, source, target):
        self._swipe(self.place_of_peg(source), self.place_of_peg(target))

    def swipe_to(self, control):
        """Scroll down, with a finger in the margin, until a control is in view."""
        height = self.page.viewport_size["height"]

        def is_in_view_after_a_swipe():
            self._swipe((_MARGIN, height * 0.7), (_MARGIN, height * 0.3))
            self.settle()
            _, y = self._centre_of(control)
            return y < height

        self.until(is_in_view_after_a_swipe)

    def _swipe(self, start, end):
        """Playwright can only tap, so this speaks to Chromium itself."""
        session = self.page.context.new_cdp_session(self.page)

        def touch(kind, *fingers):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

        x, y = start
        end_x, end_y = end
        touch("touchStart", {"x": x, "y": y})
        for step in range(1, _STEPS_IN_A_DRAG + 1):
            share = step / _STEPS_IN_A_DRAG
            touch("touchMove", {"x": x + (end_x - x) * share, "y": y + (end_y - y) * share})
        touch("touchEnd")
        session.detach()

    def place_of_peg(self, peg):
        """Return a point in the column of one of three pegs."""
        size = self.page.viewport_size
        return size["width"] * ("ABC".index(peg) + 0.5) / 3, size["height"] * 0.45

    def _ready_to_press(self, control):
        """Return a control's centre, once the game would not take a press there for a slip of the hand."""
        centre = self._centre_of(control)
        is_guarded = f"app.guard.shields({centre}) or app.guard.is_second_click({centre})"
        self.until(lambda: not self.ask(is_guarded))
        return centre

    def _centre_of(self, control):
        centres = self.ask("{each.id: each.box.center for each in app.screen.controls()}")
        return centres[control]

    def ask(self, expression):
        """Return the value of a Python expression about `app`. At both sizes, a layout unit is a point."""
        code = f"import js, json; app = js.hanoi.game.app; json.dumps({expression})"
        return json.loads(self.page.evaluate("code => hanoi.python.runPython(code)", code))

    # What shows

    @property
    def title(self):
        return self.page.title()

    @property
    def lines(self):
        """Every line that was drawn since `forget_text`."""
        return self.page.evaluate("written")

    @property
    def text(self):
        return " ".join(self.lines)

    def forget_text(self):
        self.page.evaluate("written.length = 0")

    @property
    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def picture(self):
        """Return a screenshot, with one pixel to a point."""
        return Image.open(io.BytesIO(self.page.screenshot(scale="css"))).convert("RGB")
