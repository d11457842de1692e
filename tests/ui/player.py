"""Someone at the real game: real pygame events go in, and the text that was drawn comes out."""

import time
from datetime import date
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.frontends.desktop.canvas import DesktopCanvas
from game.frontends.desktop.desktop_game import DesktopGame
from game.modes.lesson import LessonMode
from game.play.lessons import lessons
from game.puzzle import Puzzle
from game.storage.progress import Progress
from game.ui.drawing.theme import THEMES

DARK = THEMES["dark"]
FRAME = 1 / 60
TODAY = date(2027, 3, 1)
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LMETA, "shift": pygame.KMOD_LSHIFT}


class Written(NamedTuple):
    text: str
    ink: pygame.Rect
    color: tuple
    behind: tuple


class FakeClipboard(list):
    """Everything that was copied, the latest last. The headless driver has no clipboard."""

    def copy(self, text):
        self.append(text)
        return True

    def paste(self):
        return self[-1]


def key_events(name):
    """The events of one key, by pygame's name for it without the `K_`, after any `ctrl+` and `shift+`."""
    *modifiers, key = name.split("+")
    return events_of_key(getattr(pygame, f"K_{key}"), modifiers)


def events_of_key(code, modifiers):
    character = chr(code) if 32 <= code < 127 and not modifiers else ""
    fields = {"key": code, "mod": sum(map(_MODIFIERS.get, modifiers)), "unicode": character, "scancode": 0}
    text = [Event(pygame.TEXTINPUT, text=character)] if character else []
    return [Event(pygame.KEYDOWN, **fields), *text, Event(pygame.KEYUP, **fields)]


def mouse_event(kind, pos, button=1):
    return Event(kind, pos=pos, button=button, rel=(0, 0), buttons=(0, 0, 0))


class Player:
    """Only frames that are looked at are drawn, unless `draws_every_frame` is set."""

    def __init__(self, path, clipboard=None):
        self.draws_every_frame = False
        self.today = TODAY
        self.progress = Progress(path, lambda: self.today)
        self.desktop = DesktopGame(self.progress, clipboard)
        self.app = self.desktop.app
        if self.progress.settings.width == 1280:
            self.app.window.native.resize(
                (1280, 720)
            )  # the headless desktop is smaller, and the game keeps within it

    def close(self):
        self.desktop.close()
        self.progress.close()

    @property
    def screen(self):
        return self.app.screen

    @property
    def at(self):
        return type(self.screen).__name__.removesuffix("Screen")

    @property
    def game(self):
        return self.screen.game

    @property
    def position(self):
        return str(self.game.position)

    def send(self, *events, seconds=FRAME):
        self.desktop.frame(events, seconds, draw=self.draws_every_frame)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.app.window.wait_for_wallpaper()  # so that a scene arrives in the same frame on any machine
            self.send(seconds=0.05)

    def until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.002)
            self.send()

    def settle(self):
        """Until the scene has arrived, and every fade and flight is over."""
        self.send(seconds=1)
        while self.app.display.backdrop.pending:
            self.app.window.wait_for_wallpaper()
            self.send(seconds=0)
        self.send(seconds=1)

    def chapter(self, name):
        self.app.go.levels(name)
        return self.loaded()

    def loaded(self):
        self.send()
        self.until(lambda: self.at != "Loading")
        return self

    def open(self, code):
        self.app.go.play_puzzle(Puzzle.parse(code))
        return self.loaded()

    def lesson(self, number):
        self.app.go.play(LessonMode(self.progress, lessons()[number - 1]))
        return self.loaded()

    def watch(self, code):
        self.app.go.watch(Puzzle.parse(code))
        return self.loaded()

    def resize(self, size):
        self.app.window.native.resize(size)
        self.send()
        assert self.app.display.canvas.size == size or self.progress.settings.full_screen

    def keys(self, names):
        for name in names.split():
            self.send(*key_events(name))

    def type(self, text):
        self.send(
            Event(pygame.KEYDOWN, key=0, mod=0, unicode=text[:1], scancode=0),
            Event(pygame.TEXTINPUT, text=text),
        )

    def enter_code(self, code):
        """In place of the one in the editor's field."""
        self.click("code")
        self.keys("ctrl+a")
        self.type(code)

    def moves(self, pairs):
        self.keys(" ".join(str("ABCDE".index(peg) + 1) for peg in pairs.replace(" ", "")))

    def step(self, step):
        source, target = ("ABC".index(peg) + 1 for peg in step.move)
        self.keys(f"{source} {'UP ' * (step.disks - 1)} {target}")

    def finish(self):
        self.moves("".join("".join(move) for move in self.game.solver.route(self.game.position).moves()))

    def control(self, name):
        """By its ID, or as a player finds it: by its label."""
        controls = self.screen.controls()
        found = {getattr(each, "label", "").strip("‹› ").lower(): each for each in controls}
        return (found | {each.id: each for each in controls}).get(name.lower())

    def geometry(self):
        screen = self.screen
        return screen.board.geometry(screen.board_box(screen.layout.stage), screen.canvas.pixel)

    def pixel(self, point):
        return round(point[0] / self.app.display.canvas.pixel), round(
            point[1] / self.app.display.canvas.pixel
        )

    def spot(self, where):
        """A peg's column, a control, or a pixel."""
        if isinstance(where, tuple):
            return where
        if where in list("ABCDE"):
            pegs, (width, height) = self.game.puzzle.rules.pegs, self.app.display.canvas.size
            return round(width * (pegs.index(where) + 0.5) / len(pegs)), height // 2
        return self.pixel(self.control(where).box.center)

    def point_at(self, where):
        self.send(mouse_event(pygame.MOUSEMOTION, self.spot(where)))

    def press(self, where, button=1):
        self.send(mouse_event(pygame.MOUSEBUTTONDOWN, self.spot(where), button))

    def release(self, where, button=1):
        self.send(mouse_event(pygame.MOUSEBUTTONUP, self.spot(where), button))

    def click(self, *places, button=1):
        for place in places:
            spot = self.spot(place)
            if isinstance(place, str):
                self.app._last_press = None  # finding something by its name is no double click
            self.press(spot, button)
            self.release(spot, button)

    def drag(self, origin, destination):
        self.press(origin)
        self.point_at(destination)
        self.release(destination)

    def choose(self, control, option):
        self.click(self.pixel(self.control(control).cells()[option].center))

    def lines(self):
        """Every line of text in a fresh frame."""
        written = []
        put_text = DesktopCanvas.put_text

        def record(canvas, line, face, size, color, corner):
            sprite = canvas.text_sprite(line, face, size, color)
            ink = sprite.get_bounding_rect(64).move(corner)
            behind = pygame.transform.average_color(canvas.surface, ink.clip(canvas.surface.get_rect()))[:3]
            written.append(Written(line, ink, color, tuple(behind)))
            put_text(canvas, line, face, size, color, corner)

        DesktopCanvas.put_text = record
        try:
            self.app.display.redraw()
            self.desktop.frame([], seconds=0)
        finally:
            DesktopCanvas.put_text = put_text
        return written

    @property
    def text(self):
        return " ".join(line.text.strip() for line in self.lines())

    def surface(self):
        """The window's pixels, as the last frame left them."""
        if self.app.needs_drawing:
            self.app.draw()
        return self.app.window.surface

    def picture(self):
        return pygame.image.tobytes(self.surface(), "RGB")
