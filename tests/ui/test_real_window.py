"""The real program in a real window, driven through the X server."""

import signal
import subprocess
import time
from subprocess import PIPE

import pytest

from tests.processes import HANOI, eventually, x_server

pytestmark = pytest.mark.slow

THREE_DISKS = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]


@pytest.fixture(scope="module")
def display():
    """Each of pytest's workers has an X server of its own, and so its own focus, pointer and clipboard."""
    with x_server("1600x1000") as name:
        yield name


class Desktop:
    def __init__(self, process):
        self.process = process
        eventually(lambda: "— Hanoi" in self.title)
        self.window = self.do("getactivewindow")

    def do(self, command):
        return subprocess.run(["xdotool", *command.split()], capture_output=True, text=True).stdout.strip()

    @property
    def title(self):
        return self.do("getactivewindow getwindowname")

    @property
    def size(self):
        return self.do(f"getwindowgeometry {self.window}").split()[-1]

    def over(self, peg):
        width, height = map(int, self.size.split("x"))
        return f"mousemove --window {self.window} {width * (2 * 'ABC'.index(peg) + 1) // 6} {height // 2}"


@pytest.fixture
def start(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.delenv("SDL_AUDIODRIVER")
    started = []

    def launch(*arguments):
        started.append(subprocess.Popen([*HANOI, *arguments], stdout=PIPE, stderr=PIPE, text=True))
        return Desktop(started[-1])

    yield launch
    for process in started:
        process.terminate()
        assert process.communicate(timeout=30) == ("", "") and process.returncode == 0


def test_the_opening_window_and_its_frame_fit_a_desktop_of_1280_by_720(start, monkeypatch):
    with x_server("1280x720") as small:
        monkeypatch.setenv("DISPLAY", small)
        game = start()
        width, height = map(int, game.size.split("x"))
        game.process.terminate()  # before its display goes
        game.process.wait(timeout=30)
    room_for_a_title_bar_and_a_task_bar = 80
    assert 1200 <= width < 1280
    assert 600 <= height <= 720 - room_for_a_title_bar_and_a_task_bar


def test_winning_by_drag(start):
    game = start()
    for source, target in THREE_DISKS:
        game.do(f"{game.over(source)} mousedown 1 {game.over(target)} mouseup 1")
    assert eventually(lambda: game.title == "Solved — The Tower, Level 1 — 7 / 7 moves — Hanoi")


def test_winning_by_click_in_the_smallest_window_and_going_on(start):
    game = start()
    game.do(f"windowsize --sync {game.window} 640 480")
    time.sleep(0.3)
    for peg in "".join(THREE_DISKS):
        game.do(f"{game.over(peg)} click 1")
    eventually(lambda: game.title.startswith("Solved"))
    time.sleep(0.5)  # the buttons of a win wait a moment
    game.do("key Return")
    assert eventually(lambda: game.title == "The Tower, Level 2 — 0 / 15 moves — Hanoi")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, "key alt+F4"])
def test_ending_the_game_and_coming_back(start, ending):
    game = start("play", "5")
    game.do("key 1 3 1 2")
    eventually(lambda: "2 / 31" in game.title)
    if isinstance(ending, str):
        game.do(ending)
    else:
        game.process.send_signal(ending)
    assert game.process.wait(30) == 0
    assert start().title == "The Tower, Level 3 — 2 / 31 moves — Hanoi"


def test_the_desktop_knows_the_window_as_hanoi(start, monkeypatch):
    monkeypatch.delenv("SDL_VIDEO_X11_WMCLASS", raising=False)
    game = start()
    assert game.do("search --class ^hanoi$") == game.window


def test_the_title_has_its_count_in_the_c_locale(start, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    assert start().title == "The Tower, Level 1 — 0 / 7 moves — Hanoi"


def test_full_screen_and_back(start):
    game = start()
    for size in ("1600x1000", "1280x720"):
        game.do("key F11")
        assert eventually(lambda size=size: game.do("getactivewindow getwindowgeometry").endswith(size))


def test_a_code_reaches_the_clipboard(start):
    start("watch", "cyclic:abc").do("key ctrl+c")
    paste = ["xclip", "-out", "-selection", "clipboard"]
    assert eventually(lambda: subprocess.run(paste, capture_output=True, text=True).stdout == "cyclic:ABC")


def test_a_field_takes_what_is_typed(start):
    game = start("watch", "10")
    game.do("key g sleep 0.5 type 1000")
    game.do("key Return sleep 0.5 key t")
    assert eventually(lambda: "0 / 23 moves" in game.title)


def test_a_list_of_moves_opens_in_the_review(start, tmp_path):
    (tmp_path / "moves.txt").write_text("A -> B\nB -> C\n")
    assert start("review", "1", str(tmp_path / "moves.txt")).title == "Review: Your list — Hanoi"


def test_a_maximised_window_is_still_maximised_after_full_screen_and_at_the_next_launch(start):
    game = start()
    subprocess.run(["wmctrl", "-i", "-r", game.window, "-b", "add,maximized_vert,maximized_horz"], check=True)
    eventually(lambda: game.size.startswith("1600x"))
    time.sleep(1)
    maximised = game.size
    for size in ("1600x1000", maximised):
        game.do("key F11")
        assert eventually(lambda size=size: game.do("getactivewindow getwindowgeometry").endswith(size))
        time.sleep(1)
    game.process.terminate()
    game.process.wait(30)
    later = start()
    assert eventually(lambda: later.size == maximised)
    subprocess.run(
        ["wmctrl", "-i", "-r", later.window, "-b", "remove,maximized_vert,maximized_horz"], check=True
    )
    assert eventually(lambda: later.size == "1280x720")
