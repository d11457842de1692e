"""The running game: a stack of screens that is given events and time, and drawn when something changed."""

from collections.abc import Callable, Iterable
from datetime import date

import pygame
from pygame.event import Event

from game.play.progress import Progress
from game.play.settings import Settings
from game.play.solver_cache import SolverCache
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.compat import copy_text
from game.ui.keys import REPEATING, Command, command_for, types_text
from game.ui.navigation import Navigator
from game.ui.overlays import Fade, Notices
from game.ui.screen import Screen
from game.ui.sound import Speaker
from game.ui.window import Window

_LONGEST_FRAME = 1.0  # anything longer was the computer asleep, not the player thinking


class App:
    def __init__(self, window: Window, progress: Progress, today: Callable[[], date] = date.today) -> None:
        self.window = window
        self.progress = progress
        self.today = today
        self.solvers = SolverCache()
        self.speaker = Speaker()
        self.notices = Notices()
        self.running = True
        self.resting = False
        """Whether nothing is in motion, so that the next frame can wait."""
        self.attended = True
        """Whether the window has the focus and is on screen."""
        self.box = window.canvas.box
        self.pixel = 1 / window.canvas.scale
        self._size = window.canvas.size
        self._pointer: Point | None = None
        self._keys_down: set[int] = set()
        self._fade = Fade()
        self._stale = True
        self._drawn: Screen | None = None
        self.go = Navigator(self)
        if self.settings.full_screen:
            self._apply_full_screen()

    @property
    def settings(self) -> Settings:
        return self.progress.settings

    @property
    def screen(self) -> Screen:
        return self.go.stack[-1]

    def frame(self, events: Iterable[Event], seconds: float) -> None:
        """One turn of the loop: what an event changes is in the picture of the same turn."""
        seconds = min(seconds, _LONGEST_FRAME)
        self._follow_size()
        for event in events:
            self._handle(event)
        if self._fade.update(seconds):
            self.redraw()
        self.screen.update(seconds)
        self.progress.tick(seconds)
        changed = self.notices.update(seconds, self.progress) or self._stale
        self.resting = not (changed or self.screen.restless)
        if changed:
            self._draw()
        self.speaker.update(seconds, self.settings)

    def redraw(self) -> None:
        self._stale = True

    def patch(self, box: Box, draw: Callable[[Canvas], object]) -> None:
        """Redraw one box that has only the background behind it, unless all is about to be drawn."""
        if not self._stale:
            canvas = self.window.canvas
            canvas.surface.set_clip(canvas.rect(box))
            canvas.background()
            draw(canvas)
            canvas.surface.set_clip(None)
            self.window.native.show(canvas.rect(box))

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.solvers.cancel()
        self.window.native.close()

    def toggle_full_screen(self) -> None:
        self.progress.change(full_screen=not self.settings.full_screen)
        self._apply_full_screen()

    def copy(self, text: str, what: str) -> None:
        self.notices.tell(f"{what} copied." if copy_text(text) else "The clipboard is not available.")

    def _handle(self, event: Event) -> None:
        interaction = self.screen.interaction
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                self._pointer = self.window.locate(event.pos)
                if not interaction.move(self._pointer):
                    return
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer = self.window.locate(event.pos)
                interaction.press(self._pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._pointer = self.window.locate(event.pos)
                interaction.release(self._pointer)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
                return
            case pygame.TEXTINPUT:
                interaction.type(event.text)
            case pygame.WINDOWLEAVE:
                self._pointer = None
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.attended = False
                self._keys_down.clear()
                interaction.cancel()
            case pygame.WINDOWFOCUSGAINED:
                self.attended = True
                self.screen.shown()
            case pygame.WINDOWEXPOSED:
                pass
            case _:
                return
        self.redraw()

    def _key_down(self, event: Event) -> None:
        interaction, command = self.screen.interaction, command_for(event)
        held_down = event.key in self._keys_down
        self._keys_down.add(event.key)
        is_command = interaction.key_down(command, types_text(event))
        if not (command and is_command) or (held_down and command not in REPEATING):
            return
        interaction.handle_command(command)
        if command is Command.FULL_SCREEN:
            self.toggle_full_screen()
        elif command is Command.HELP:
            self.go.help()
        elif command is Command.COPY and self.screen.puzzle and not interaction.typing:
            self.copy(self.screen.puzzle.code, "Puzzle code")

    def _apply_full_screen(self) -> None:
        try:
            self.window.native.set_full_screen(self.settings.full_screen)
        except pygame.error:
            self.progress.change(full_screen=False)
            self.notices.tell("Full screen is not available here.")

    def _follow_size(self) -> None:
        canvas = self.window.canvas
        if canvas.size == self._size:
            return
        self._size, self.box, self.pixel = canvas.size, canvas.box, 1 / canvas.scale
        self._fade.stop()
        self.redraw()
        if not self.settings.full_screen:
            width, height = self.window.native.size_in_points()
            self.progress.change(width=width, height=height)

    def _draw(self) -> None:
        self._follow_size()
        canvas, screen = self.window.canvas, self.screen
        if self._drawn not in (None, screen) and screen.fades_in and not self.settings.reduced_motion:
            self._fade.start(canvas.surface)
        self._drawn, self._stale = screen, False
        canvas.background()
        screen.draw(canvas)
        controls = screen.controls()
        screen.interaction.hover(self._pointer, controls)
        for control in controls:
            control.draw(canvas, screen.interaction.look_of(control))
        for control in controls:
            if control.name == screen.interaction.focused:
                control.draw_focus(canvas)
        self.notices.draw(canvas)
        self._fade.draw(canvas.surface)
        self.window.native.show(canvas.surface.get_rect())
        self.window.title = screen.title
        self.window.set_cursor(screen.interaction.cursor)
