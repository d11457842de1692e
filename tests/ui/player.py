"""Someone at the real game: real pygame events go in, and the text that was drawn comes out."""

import time
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.frontends.desktop.canvas import DesktopCanvas
from game.frontends.desktop.desktop_game import DesktopGame
from game.modes.lesson import LessonMode
from game.play.lessons.catalogue import lessons
from game.puzzle import Puzzle
from game.storage.progress import Progress
from game.ui.controls.guard import DOUBLE_CLICK_SECONDS, SURPRISE_SECONDS
from game.ui.controls.keys import Command
from game.ui.drawing.theme import THEMES
from game.ui.tree import Text

DARK = THEMES["dark"]
FRAME = 1 / 60
TODAY = date(2027, 3, 1)
_BUTTON_KEYS = {"RETURN": Command.ACCEPT, "KP_ENTER": Command.ACCEPT, "SPACE": Command.SPACE}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LMETA, "shift": pygame.KMOD_LSHIFT}


class Written(NamedTuple):
    """A line of text as it was drawn, with the average colour behind it."""

    text: str
    ink: pygame.Rect
    color: tuple
    behind: tuple
    size: int


class FakeClipboard(list):
    """Everything that was copied, the latest last. The headless driver has no clipboard."""

    def copy(self, text, then):
        self.append(text)
        then(True)

    def share(self, text, then):
        self.copy(text, then)

    def paste(self, then):
        then(self[-1])


def label_of(control):
    """A tile goes by its first words."""
    texts = [node.text for node in control.walk() if isinstance(node, Text)]
    return texts[0] if texts else getattr(control, "label", "")


def key_events(name):
    """The events of one key, by pygame's name for it without the `K_`, after any `ctrl+` and `shift+`."""
    *modifiers, key = name.split("+")
    return events_of_key(getattr(pygame, f"K_{key}"), modifiers)


def events_of_key(code, modifiers):
    character = chr(code) if 32 <= code < 127 and not modifiers else ""
    fields = {"key": code, "mod": sum(map(_MODIFIERS.get, modifiers)), "unicode": character, "scancode": 0}
    text = [Event(pygame.TEXTINPUT, text=character)] if character else []
    return [Event(pygame.KEYDOWN, **fields), *text, Event(pygame.KEYUP, **fields)]


def mouse_event(kind, pos, button=1, touch=False):
    return Event(kind, pos=pos, button=button, rel=(0, 0), buttons=(0, 0, 0), touch=touch)


@contextmanager
def overhearing(kind, name, listener):
    """Within the block, give a listener the arguments of a method just before the method gets them."""
    method = getattr(kind, name)

    def overheard(*arguments, **keywords):
        listener(*arguments, **keywords)
        return method(*arguments, **keywords)

    setattr(kind, name, overheard)
    try:
        yield
    finally:
        setattr(kind, name, method)


class Player:
    """Only frames that are looked at are drawn, unless `draws_every_frame` is set."""

    def __init__(self, path, clipboard=None):
        self.draws_every_frame = False
        self.by_finger = False
        """Whether presses come from a touch screen."""
        self.today = TODAY
        self.progress = Progress(path, lambda: self.today)
        self.desktop = DesktopGame(self.progress, clipboard)
        self.app = self.desktop.app
        self.said = []
        """What has been spoken. No test may reach the voice of the computer that it runs on."""
        self.desktop.frontend.voice.say = lambda text, language, interrupt: self.said.append(text)
        if self.progress.settings.width == 1280:
            # The headless desktop is smaller, and the game keeps within it.
            self.app.window.native.resize((1280, 720))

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

    @property
    def hand(self):
        return self.screen.play_area.hand

    @property
    def board(self):
        return getattr(self.screen, "play_area", self.screen).board

    def set(self, **settings):
        self.progress.save_settings(self.progress.settings._replace(**settings))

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
            if name in _BUTTON_KEYS:
                self.read_new_screen(_BUTTON_KEYS[name])
            self.send(*key_events(name))

    def read_new_screen(self, about_to_press):
        """A person looks at a screen that came unasked before pressing its buttons."""
        while self.app.guard.shields(about_to_press):
            self.send(seconds=SURPRISE_SECONDS)

    def heard(self):
        """Return all that has been spoken since the last call."""
        words = " ".join(self.said)
        self.said.clear()
        return words

    def answer_to(self, keys):
        """Press some keys, and return what is spoken."""
        self.said.clear()
        self.keys(keys)
        return self.heard()

    def type(self, text):
        self.send(
            Event(pygame.KEYDOWN, key=0, mod=0, unicode=text[:1], scancode=0),
            Event(pygame.TEXTINPUT, text=text),
        )

    def drop(self, path):
        self.send(Event(pygame.DROPFILE, file=str(path)))

    def import_file(self, path):
        self.drop(path)
        self.until(lambda: not self.screen.needs_every_frame)
        return self

    def enter_code(self, code):
        """In place of the one in the editor's field."""
        self.click("code")
        self.keys("ctrl+a")
        self.type(code)

    def moves(self, pairs):
        self.keys(" ".join(str("ABCDE".index(peg) + 1) for peg in pairs.replace(" ", "")))

    def step(self, step):
        source, target = ("ABCDE".index(peg) + 1 for peg in step.move)
        self.keys(f"{source} {'UP ' * (step.disks - 1)} {target}")

    def finish(self):
        self.moves("".join("".join(move) for move in self.game.solver.route(self.game.position).moves()))

    def control(self, name):
        """By its ID, or as a player finds it: by its label."""
        controls = self.screen.controls()
        found = {label_of(each).strip("‹› ").lower(): each for each in controls}
        return (found | {each.id: each for each in controls}).get(name.lower())

    def geometry(self):
        return self.board.geometry(self.screen.board_box, self.screen.canvas.pixel)

    def pixel(self, point):
        x, y = point
        units_a_pixel = self.app.display.canvas.pixel
        return round(x / units_a_pixel), round(y / units_a_pixel)

    def spot(self, where):
        """A peg's column, a control, or a pixel."""
        if isinstance(where, tuple):
            return where
        if where in list("ABCDE"):
            pegs = self.game.puzzle.rules.pegs
            width, height = self.app.display.canvas.size
            return round(width * (pegs.index(where) + 0.5) / len(pegs)), height // 2
        if self.control(where).scrolls:
            self.screen.scrolling.reveal(self.control(where).box)
        return self.pixel(self.control(where).box.center)

    def point_at(self, where):
        self.send(mouse_event(pygame.MOUSEMOTION, self.spot(where)))

    def press(self, where, button=1):
        spot = self.spot(where)
        point = self.app.display.locate(spot)
        if not self.screen.interaction.is_board_at(point):
            self.read_new_screen(point)
        if isinstance(where, str) and self._would_be_a_double_click(point):
            self.send(seconds=DOUBLE_CLICK_SECONDS)  # finding something by its name takes a moment
        self.send(mouse_event(pygame.MOUSEBUTTONDOWN, spot, button, self.by_finger))

    def _would_be_a_double_click(self, point):
        """A quick second click matters only on a screen that the first opened, or with a disk in hand."""
        guard = self.app.guard
        holds_a_disk = hasattr(self.screen, "play_area") and self.hand.source is not None
        return guard.is_stray(point) or (holds_a_disk and guard.is_second_click(point))

    def release(self, where, button=1):
        self.send(mouse_event(pygame.MOUSEBUTTONUP, self.spot(where), button, self.by_finger))

    def click(self, *places, button=1):
        for place in places:
            spot = self.spot(place)
            self.press(place, button)
            self.release(spot, button)

    def shift_click(self, place):
        down, up = key_events("LSHIFT")
        self.send(down)
        self.click(place)
        self.send(up)

    def drag(self, origin, destination):
        self.press(origin)
        self.point_at(destination)
        self.release(destination)

    def choose(self, control, option):
        self.spot(control)  # which scrolls to it
        self.click(self.pixel(self.control(control).cells()[option].center))

    def draw_afresh(self):
        """Draw a whole frame, in which no time passes."""
        self.app.display.redraw()
        self.desktop.frame([], seconds=0)

    def lines(self):
        """Every line of text in a fresh frame."""
        written = []

        def record(canvas, line, face, size, color, corner):
            sprite = canvas.text_sprite(line, face, size, color)
            ink = sprite.get_bounding_rect(64).move(corner)
            visible = ink.clip(canvas.surface.get_rect())
            red, green, blue, _ = pygame.transform.average_color(canvas.surface, visible or (0, 0, 1, 1))
            written.append(Written(line, ink, color, behind=(red, green, blue), size=size))

        with overhearing(DesktopCanvas, "put_text", record):
            self.draw_afresh()
        return written

    @property
    def text(self):
        """All that a fresh frame says."""
        lines = []
        with overhearing(DesktopCanvas, "put_text", lambda canvas, line, *style: lines.append(line.strip())):
            self.draw_afresh()
        return " ".join(lines)

    def surface(self):
        """The window's pixels, as the last frame left them."""
        if self.app.needs_drawing:
            self.app.draw()
        return self.app.window.surface

    def picture(self):
        return pygame.image.tobytes(self.surface(), "RGB")
