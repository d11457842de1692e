"""The running game: a stack of screens that is given events and time, and drawn when something changed."""

import math
from collections.abc import Sequence
from pkgutil import resolve_name

import pygame
from pygame.event import Event

from game.play.solver_cache import SolverCache
from game.storage.progress import Progress
from game.text import best_language, catalogue_for, tr, use_catalogue
from game.ui.board.hand import DRAG_THRESHOLD
from game.ui.context import Context
from game.ui.controls import Command
from game.ui.controls.keys import REPEATING, command_for, types_text
from game.ui.display import Display
from game.ui.drawing import THEMES, Point, Scene, Theme
from game.ui.navigation import Navigator
from game.ui.overlays import Fade, Notices
from game.ui.platform.compat import system_locales
from game.ui.platform.placement import Placement
from game.ui.platform.sound import Speaker
from game.ui.platform.window import Window
from game.ui.screen import Screen

# Each is imported when it is first opened, which keeps the launch short.
SCREENS = {
    "custom": "custom:CustomScreen",
    "failure": "failure:FailureScreen",
    "help": "help:HelpScreen",
    "home": "home:HomeScreen",
    "legend": "legend:LegendScreen",
    "levels": "levels.screen:LevelsScreen",
    "loading": "loading:LoadingScreen",
    "menu": "menu:MenuScreen",
    "play": "play.screen:PlayScreen",
    "progress": "progress:ProgressScreen",
    "records": "records.screen:RecordsScreen",
    "replay": "replay.screen:ReplayScreen",
    "reset": "reset:ResetScreen",
    "review": "review.screen:ReviewScreen",
    "rush": "rush:RushScreen",
    "watch": "watch:WatchScreen",
    "win": "play.win:WinScreen",
}
_DOUBLE_CLICK_SECONDS = 0.5
_LONGEST_FRAME = 1.0  # anything longer was the computer asleep, not the player thinking


class App:
    def __init__(self, window: Window, progress: Progress) -> None:
        self.window = window
        self.progress = progress
        self.display = Display(window, self._theme)
        self.speaker = Speaker(lambda: progress.settings)
        self.resting = False
        """Whether nothing is in motion, so that the next frame can wait."""
        self._notices, self._fade, self._solvers = Notices(), Fade(), SolverCache()
        self.go = Navigator(self._make_screen, progress, self._solvers)
        self.context = Context(
            progress, self.display, self.speaker, self.go, self._solvers, self._notices.tell
        )
        self._pointer: Point | None = None
        self._time = 0.0
        self._last_press: tuple[float, Point, Screen] | None = None
        self._keys_down: set[int] = set()
        self._drawn: Screen | None = None
        self._placement = Placement(window.native, progress)
        self._language: str | None = None
        self._follow_settings()

    @property
    def screen(self) -> Screen:
        return self.go.stack[-1]

    def frame(self, events: Sequence[Event], seconds: float) -> None:
        """One turn of the loop: what an event changes is in the picture of the same turn."""
        seconds = min(seconds, _LONGEST_FRAME)
        self._time += seconds
        self._follow_settings(seconds)
        for event in events:
            self._handle(event)
        if self._fade.update(seconds):
            self.display.redraw()
        if self.display.backdrop.update(seconds):
            self._begin_fade()
        self.screen.update(seconds)
        self.progress.tick(seconds)
        changed = (
            self._notices.update(seconds, self.progress)
            or self.display.stale
            or self.screen is not self._drawn
        )
        self.resting = not (changed or self.screen.restless or self.display.backdrop.pending)
        if changed:
            self._draw()
        self.speaker.update(seconds, stirred=bool(events) or not self.resting)

    def close(self) -> None:
        self._solvers.cancel()
        self._placement.save_size()
        self.speaker.close()
        self.display.backdrop.close()
        self.window.native.close()

    @property
    def _theme(self) -> Theme:
        return THEMES.get(self.progress.settings.theme, THEMES["dark"])

    def _make_screen(self, name: str, *arguments: object) -> Screen:
        screen: Screen = resolve_name(f"game.ui.screens.{SCREENS[name]}")(self.context, *arguments)
        return screen

    def _handle(self, event: Event) -> None:
        interaction = self.screen.interaction
        self._placement.note(event.type)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.go.quit()
            case pygame.MOUSEMOTION:
                self._pointer = self.display.locate(event.pos)
                if not interaction.move(self._pointer):
                    return
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer = self.display.locate(event.pos)
                if not self._is_stray_second_click(self._pointer):
                    interaction.press(self._pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._pointer = self.display.locate(event.pos)
                interaction.release(self._pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                interaction.cancel()
            case pygame.MOUSEWHEEL if event.y:
                self.screen.scroll(-event.y)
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
                self.display.attended = False
                self._keys_down.clear()
                interaction.cancel()
            case pygame.WINDOWFOCUSGAINED:
                self.display.attended = True
                self.screen.shown()
            case pygame.WINDOWEXPOSED:
                pass
            case _:
                return
        self.display.redraw()

    def _is_stray_second_click(self, point: Point) -> bool:
        """The first click of a double click may have opened another screen, with something else there."""
        last, self._last_press = self._last_press, (self._time, point, self.screen)
        if last is None or last[2] is self.screen:
            return False
        return self._time - last[0] < _DOUBLE_CLICK_SECONDS and math.dist(last[1], point) < DRAG_THRESHOLD

    def _key_down(self, event: Event) -> None:
        interaction, command = self.screen.interaction, command_for(event)
        held_down = event.key in self._keys_down
        self._keys_down.add(event.key)
        is_command = interaction.key_down(command, types_text(event))
        if not (command and is_command) or (held_down and command not in REPEATING):
            return
        interaction.handle_command(command)
        if command is Command.FULL_SCREEN:
            self.progress.change(full_screen=not self.progress.settings.full_screen)
        elif command is Command.HELP:
            self.go.open("help")
        elif command is Command.COPY and self.screen.puzzle and not interaction.field:
            self.context.copy(self.screen.puzzle.code)

    def _follow_settings(self, seconds: float = 0) -> None:
        settings = self.progress.settings
        if settings.language != self._language:
            self._language = settings.language
            use_catalogue(catalogue_for(best_language([settings.language, *system_locales()])))
        try:
            self._placement.update(seconds)
        except pygame.error:
            self.progress.change(full_screen=False)
            self._notices.tell(tr("Full screen is not available here."))
        if self.display.follow(self._theme, settings.large_text):
            self._fade.stop()

    def _begin_fade(self) -> None:
        self.display.redraw()
        if not self.progress.settings.reduced_motion:
            self._fade.start(self.display.canvas.surface)

    def _draw(self) -> None:
        self._follow_settings()
        canvas, screen = self.display.canvas, self.screen
        if (
            self._drawn not in (None, screen)
            and screen.fades_in
            and not self.progress.settings.reduced_motion
        ):
            self._fade.start(canvas.surface)
        self._drawn, self.display.stale = screen, False
        scene = next((each.scene for each in reversed(self.go.stack) if each.scene), Scene())
        self.display.backdrop.want(canvas.size, scene, canvas.theme)
        self.display.backdrop.draw(canvas.surface)
        controls = screen.controls()
        screen.interaction.hover(self._pointer, controls)
        screen.draw(canvas)
        for control in controls:
            control.draw(canvas, screen.interaction.look_of(control))
        for control in controls:
            control.draw_above(canvas, screen.interaction.look_of(control))
        self._notices.draw(canvas)
        self._fade.draw(canvas.surface)
        self.window.native.show(canvas.surface.get_rect())
        self.window.title = screen.title
        focused = screen.interaction.focused
        field = next((each for each in controls if each.takes_text and each.id == focused), None)
        self.window.take_text(canvas.rect(field.box) if field else None)
        self.window.set_cursor(screen.interaction.cursor)
