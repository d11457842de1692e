"""Someone at the site: real input goes in, and titles, drawn text and pixels come out.

The game's own state is read only to find a control, and to know when the picture has come to rest.
"""

import io
import json
import time
from itertools import count
from pathlib import Path

from PIL import Image

from game.puzzle import Puzzle
from game.solver import solver_for

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
_PATIENCE_SECONDS = 90
_STEPS_IN_A_DRAG = 5
_MARGIN = 5


class Visitor:
    """One browser profile, with its own storage. It notes what its tabs request, and their errors."""

    def __init__(self, browser, host, **device):
        self.host = host
        self.requests = []
        self.errors = []
        self.profile = browser.new_context(**{"permissions": ["clipboard-read", "clipboard-write"]} | device)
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
        """Return the addresses that were requested from anywhere but the site's own host."""
        own = (f"http://127.0.0.1:{self.host.server_port}/", "blob:", "data:")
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

    def choose(self, control, option):
        cell = f"next(each for each in app.screen.controls() if each.id == {control!r}).cells()[{option!r}]"
        self._ready_to_press(control)
        self.page.mouse.click(*self.ask(f"{cell}.center"))

    def tap(self, control):
        self.page.touchscreen.tap(*self._ready_to_press(control))

    def tap_pegs(self, pegs):
        for peg in pegs.replace(" ", ""):
            self.page.touchscreen.tap(*self.place_of_peg(peg))

    def win(self, code):
        """Open a three-peg puzzle, and play its shortest solution by the keys."""
        self.follow_link(code, " 0 / ")
        puzzle = Puzzle.parse(code)
        for move in solver_for(puzzle).route(puzzle.start).moves():
            self.keys(" ".join(str("ABC".index(peg) + 1) for peg in move))
        self.wait_for_title("Solved")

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
        hands = Hands(self.page)
        hands.press("finger", start)
        hands.slide("finger", end)
        hands.lift("finger")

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


class Hands:
    """Any number of fingers, each with a name. Playwright can only tap, so this speaks to Chromium itself.

    Touches carry their own times, so that a slow machine does not turn a tap into a long press.
    """

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = {}
        self._numbers = count()
        self._now = time.time()

    def wait(self, seconds):
        self._now += seconds

    def press(self, finger, place):
        x, y = place
        self._down[finger] = {"id": next(self._numbers) % 16, "x": x, "y": y}
        self._send("touchStart", self._down.values())

    def slide(self, finger, end):
        touch = self._down[finger]
        end_x, end_y = end
        for steps_left in range(_STEPS_IN_A_DRAG, 0, -1):
            touch["x"] += (end_x - touch["x"]) / steps_left
            touch["y"] += (end_y - touch["y"]) / steps_left
            self._send("touchMove", self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap_overlapping(self, first, second):
        """Tap with one thumb and then the other, which lands 60 ms before the first has lifted."""
        self.press("left", first)
        self.press("right", second)
        self.wait(0.06)
        self.lift("left")
        self.lift("right")

    def _send(self, kind, touches):
        self.wait(0.02)
        self._session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(touches), "timestamp": self._now}
        )
