"""The running game: a stack of screens that is given events and time, and drawn when something changed."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from game.locales import region_for
from game.play.solver_cache import SolverCache
from game.storage.place import HOME
from game.storage.players import Players
from game.storage.progress import Progress
from game.text import (
    best_language,
    catalogue_for,
    language,
    look_for_languages,
    tr,
    use_catalogue,
    use_region,
)
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Command, Control
from game.ui.controls.guard import Guard
from game.ui.controls.interaction import Press
from game.ui.controls.keys import REPEATING, command_for
from game.ui.display import Display
from game.ui.drawing import THEMES, Box, Point, Scene, Theme, fonts
from game.ui.events import (
    Back,
    Event,
    FileGiven,
    Focus,
    Key,
    Pointer,
    PointerAction,
    Quit,
    Resize,
    TextInput,
    Unplugged,
    Wheel,
)
from game.ui.frontend import Frontend
from game.ui.narrator import Narrator
from game.ui.navigation import Navigator
from game.ui.overlays import Fade, Notices
from game.ui.page import Page
from game.ui.playing.game_screen import GameScreen
from game.ui.routes import make_screen
from game.ui.screen import Screen
from game.ui.speaker import Speaker
from game.ui.tree import Speech
from game.wording import Device

_LONGEST_FRAME = 1.0  # anything longer was the computer asleep, not the player thinking
_BUTTON_KEYS = (Command.ACCEPT, Command.SPACE)
_SPEECH_KEYS = (Command.SPEECH, Command.READ)


class App:
    """The whole game, on any front end. Time is passed in, so that a test can step it."""

    def __init__(self, frontend: Frontend, progress: Progress, players: Players) -> None:
        fonts.use_metrics(frontend.font_metrics)
        self._frontend = frontend
        self.window = frontend.window
        self.progress = progress
        self.display = Display(self.window, self._theme, progress.settings.large_text)
        self.display.device = self._usual_device
        self.speaker = Speaker(frontend.audio, lambda: progress.settings)
        self.narrator = Narrator(frontend.voice, progress)
        self.guard = Guard()
        self.resting = False
        """Whether nothing is in motion, so that the next frame can wait."""
        self.needs_drawing = False
        """Whether an update has changed the picture since it was last drawn."""
        self._notices = Notices()
        self._fade = Fade(self.window)
        self._solvers = SolverCache(frontend.run_in_background)
        self.go = Navigator(self._make_screen, progress, players, self._solvers, self._greet_player)
        self.context = Context(
            progress=progress,
            players=players,
            display=self.display,
            speaker=self.speaker,
            narrator=self.narrator,
            go=self.go,
            solvers=self._solvers,
            tell=self._notices.tell,
            frontend=frontend,
        )
        self._pointer: Point | None = None
        self._laid_out: Screen | None = None
        self._page: Page | None = None
        self._controls: list[Control] = []
        self._language: str | None = None
        self._speaks_to_everyone = False
        self._follow_settings()

    @property
    def screen(self) -> Screen:
        """The screen on top, which the player sees and events reach."""
        return self.go.stack[-1]

    def frame(self, events: Sequence[Event], seconds: float) -> None:
        """Take one turn of the loop. What an event changes is in the picture of the same turn."""
        self.update(events, seconds)
        if self.needs_drawing:
            self.draw()

    def update(self, events: Sequence[Event], seconds: float) -> None:
        """Handle events and let time pass. This does all of a frame's work but `draw`."""
        seconds = min(seconds, _LONGEST_FRAME)
        self.guard.update(seconds)
        self._follow_other_windows()
        self._follow_settings()
        for are_moves, run in groupby(events, _is_pointer_move):
            if are_moves:
                self._follow_pointer(run)
            else:
                self._handle_each(run)
        self._let_time_pass(seconds)
        changed = self._needs_layout
        is_busy = self.screen.needs_every_frame or self.screen.interaction.is_pressed
        self.resting = not (changed or is_busy or self.display.backdrop.pending)
        if changed:
            self._lay_out()
        self._speak(events)

    def draw(self) -> None:
        """Draw the game as the last update left it, and show it."""
        screen = self._laid_out
        assert screen and self._page, "nothing can be drawn before the first update"
        canvas = self.display.canvas
        self.needs_drawing = False
        self.display.backdrop.draw(canvas)
        self._page.draw(canvas, screen.scrolling, screen.interaction.look_of)
        self._notices.draw(canvas)
        self._fade.draw()
        self.window.show(canvas.box)

    def speak_to_everyone(self) -> None:
        """Turn speech on, and do so for any player who is chosen in this window."""
        self._speaks_to_everyone = True
        self.narrator.switch(on=True)

    def notice_new_languages(self) -> None:
        """Take up catalogues that have just arrived, since one may be the player's."""
        look_for_languages()
        before = language()
        self._language = None
        self._follow_settings()
        if language() != before:
            self.screen.refresh()

    def forget_place(self) -> None:
        """Have the next launch begin at home, after an error that the player's place may have caused."""
        self.progress.resume_at(HOME)
        self.progress.continue_at(None)

    def close(self) -> None:
        """Stop any slow work that is under way."""
        self._solvers.cancel()

    @property
    def _theme(self) -> Theme:
        for name in (self.progress.settings.theme, self._frontend.system_theme()):
            if name in THEMES:
                return THEMES[name]
        return THEMES["dark"]

    @property
    def _usual_device(self) -> Device:
        return Device.FINGER if self._frontend.is_touch_first else Device.MOUSE

    @property
    def _needs_layout(self) -> bool:
        """Whether anything has changed since the controls were last made."""
        return self.display.stale or self.screen is not self._laid_out

    def _make_screen(self, destination: to.Destination) -> Screen:
        return make_screen(self.context, destination)

    def _greet_player(self) -> None:
        self._follow_settings()
        if self._speaks_to_everyone and not self.narrator.is_on:
            self.narrator.switch(on=True)

    def _follow_other_windows(self) -> None:
        """A person acts in one window at a time, so this one shows what they have done in another."""
        if heir := self.context.players.replacement_for(self.progress.path):
            self.go.switch_to(heir)
            self.go.launch()
            self.guard.note_new_screen(unasked=True, by_click=False)
            self._notices.tell(tr("Playing as {name}", name=heir.name))
        if self.progress.catch_up():
            before = self.screen
            before.refresh()
            self._guard_new_screen(before)
            self.display.redraw()

    def _follow_pointer(self, moves: Iterable[Event]) -> None:
        """The pointer moves over the controls as they were last laid out, and so as the player sees them."""
        interaction = self.screen.interaction
        controls = self._controls if self.screen is self._laid_out else self.screen.controls()
        for move in moves:
            assert isinstance(move, Pointer)
            self._pointer = self.display.locate(move.place)
            looks_different = interaction.move(self._pointer, controls)
            if looks_different:
                self.display.redraw()

    def _handle_each(self, events: Iterable[Event]) -> None:
        for event in events:
            before = self.screen
            self._handle(event)
            self._guard_new_screen(before, event)

    def _handle(self, event: Event) -> None:
        match event:
            case Pointer(PointerAction.PRESSED, place, shift, is_finger):
                self.display.device = Device.FINGER if is_finger else Device.MOUSE
                self._pointer = self.display.locate(place)
                self._press(self._pointer, shift)
            case Pointer(PointerAction.RELEASED, place):
                self._pointer = self.display.locate(place)
                self.screen.interaction.release(self._pointer)
            case Pointer(PointerAction.CANCELLED):
                self.screen.interaction.cancel()
            case Pointer(PointerAction.LEFT):
                self._pointer = None
            case Wheel(notches):
                self.screen.scroll(notches)
            case Key():
                self._key_down(event)
            case Unplugged():
                self.display.device = self._usual_device
                self.screen.interaction.cancel()
            case TextInput(text):
                self.screen.interaction.type(text)
            case Focus(gained=True):
                self.display.attended = True
                self.screen.shown()
            case Focus(gained=False):
                self.display.attended = False
                self.screen.interaction.cancel()
            case Back():
                self.screen.interaction.press_back()
            case FileGiven(path):
                self.screen.take_file(path)
            case Resize():
                pass  # the canvas has already followed the window
            case Quit():
                self.go.quit()
        self.display.redraw()

    def _guard_new_screen(self, before: Screen, cause: Event | None = None) -> None:
        """Tell the guard if another screen has taken the place of `before`."""
        if self.screen is not before:
            unasked = cause is None or _is_win(before, self.screen)
            self.guard.note_new_screen(unasked=unasked, by_click=isinstance(cause, Pointer))

    def _press(self, point: Point, shift: bool) -> None:
        guard = self.guard
        interaction = self.screen.interaction
        press = Press(point, shift, guard.is_second_click(point))
        is_shielded = guard.shields(point) and not interaction.is_board_at(point)
        is_for_old_screen = is_shielded or guard.is_stray(point)
        guard.note_press(point)
        if not is_for_old_screen:
            interaction.press(press)

    def _key_down(self, key: Key) -> None:
        self.display.device = Device.PAD if key.is_from_pad else self._usual_device
        command = command_for(key)
        is_command = self.screen.interaction.key_down(command, key.types_text)
        if command is None or not is_command:
            return
        is_shielded = command in _BUTTON_KEYS and self.guard.shields(command)
        self.guard.note_press(command)
        if is_shielded:
            return
        if key.repeated and command not in REPEATING:
            return
        if key.is_from_pad:
            self.screen.interaction.handle_pad_command(command)
        else:
            self._obey(command)

    def _obey(self, command: Command) -> None:
        """Give a command to the screen, and carry out those that mean the same on every screen."""
        interaction = self.screen.interaction
        field = interaction.field
        if field and command is Command.COPY:
            self.context.copy(field.text_to_copy())
            return
        if field and command is Command.PASTE:
            self.context.paste(into=field.type)
            return
        if command not in _SPEECH_KEYS:  # any other would put back the disk in hand
            interaction.handle_command(command)
        if command is Command.FULL_SCREEN:
            settings = self.progress.settings
            self.progress.save_settings(settings._replace(full_screen=not settings.full_screen))
        elif command is Command.SPEECH:
            self.narrator.switch(on=not self.narrator.is_on)
        elif command is Command.READ:
            self._read_aloud()
        elif command in (Command.NEXT_CONTROL, Command.LAST_CONTROL):
            self.narrator.forget_focus()  # or Tab would be silent on a screen with one control
        elif command is Command.HELP:
            self.go.open(to.Help(self.screen.puzzle))
        elif command is Command.COPY and self.screen.puzzle:
            self.context.copy(self.screen.puzzle.code)

    def _let_time_pass(self, seconds: float) -> None:
        if self._fade.update(seconds):
            self.display.redraw()
        scene_has_arrived = self.display.backdrop.update(seconds)
        if scene_has_arrived:
            self.display.redraw()
            self._begin_fade()
        before = self.screen
        if before.interaction.repeat_held_button(seconds):
            self.display.redraw()
        if before.scrolling.update(seconds):
            self.display.redraw()
        before.update(seconds)
        self._guard_new_screen(before)
        self.progress.tick(seconds, at_rest=self.resting)
        self.speaker.update(seconds)
        if self._notices.update(seconds, self.progress):
            self.narrator.say(self._notices.shown)
            self.display.redraw()

    def _follow_settings(self) -> None:
        settings = self.progress.settings
        if settings.language != self._language:
            self._language = settings.language
            locales = self._frontend.system_locales()
            code = best_language([settings.language, *locales])
            use_catalogue(catalogue_for(code))
            use_region(region_for(code, locales))
        if not self._frontend.set_full_screen(settings.full_screen):
            self.progress.save_settings(settings._replace(full_screen=False))
            self._notices.tell(tr("Full screen is not available here."))
        canvas_is_new = self.display.follow(self._theme, settings.large_text)
        if canvas_is_new:
            self._fade.stop()

    def _begin_fade(self) -> None:
        if not self.progress.settings.reduced_motion:
            self._fade.start()

    def _lay_out(self) -> None:
        """Work out what the next picture holds, and tell the window what goes with it."""
        self._follow_settings()
        screen = self.screen
        replaces_another = self._laid_out is not None and self._laid_out is not screen
        if replaces_another and screen.fades_in:
            self._begin_fade()
        if self._laid_out is not screen:
            self.narrator.forget_screen()
        self._laid_out = screen
        self.display.stale = False
        self.needs_drawing = True
        self.display.backdrop.want(self._topmost_scene(), self.display.canvas)
        self._page = screen.laid_out()
        self._controls = self._page.controls()
        screen.interaction.hover(self._pointer, self._controls)
        if self.narrator.is_on:
            self._narrate(screen, self._page)
        self.window.set_title(screen.title)
        self.window.set_cursor(screen.interaction.cursor)
        self.window.take_text(self._box_of_focused_field())

    def _narrate(self, screen: Screen, page: Page) -> None:
        """Say what is new on the screen, and then what is new about the focus."""
        narrator = self.narrator
        if narrator.is_on_new_screen:
            self._say_warning()
            narrator.say(*page.words(Speech.ON_ARRIVAL))
        narrator.follow(page.words(Speech.WHEN_NEW))
        narrator.follow_focus(screen.interaction.focused, screen.interaction.spoken(self._controls))

    def _read_aloud(self) -> None:
        if self.narrator.is_on:
            self._say_warning()
            words = self.screen.laid_out().words(Speech.ON_ARRIVAL, Speech.WHEN_NEW, Speech.ON_REQUEST)
            self.narrator.say(*words, *self.screen.interaction.spoken(self._controls))

    def _say_warning(self) -> None:
        """A warning stays in sight, so a listener hears it again on each screen."""
        if self.progress.warning:
            self.narrator.say(self.progress.warning)

    def _speak(self, events: Sequence[Event]) -> None:
        is_an_answer = any(isinstance(event, Key | Pointer) for event in events)
        trouble = self.narrator.speak(interrupt=is_an_answer)
        if trouble:
            self._notices.tell(trouble)
            self.display.redraw()

    def _topmost_scene(self) -> Scene:
        for screen in reversed(self.go.stack):
            if screen.scene:
                return screen.scene
        return Scene()

    def _box_of_focused_field(self) -> Box | None:
        for control in self._controls:
            if control.takes_text and control.id == self.screen.interaction.focused:
                return control.box
        return None


def _is_pointer_move(event: Event) -> bool:
    return isinstance(event, Pointer) and event.action is PointerAction.MOVED


def _is_win(before: Screen, after: Screen) -> bool:
    """Return whether a change of screen shows a win: the game is the same, and it is solved."""
    if not isinstance(before, GameScreen) or not isinstance(after, GameScreen):
        return False
    return after.game is before.game and after.game.attempt.solved
