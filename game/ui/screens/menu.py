"""The menu: settings, help, and the way out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.puzzle import Puzzle
from game.storage.settings import LOUDEST
from game.text import language, languages, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Control, Label, Segments, Switch, row_of
from game.ui.controls.scrubber import Slider
from game.ui.drawing import THEMES, Box, Canvas, styles
from game.ui.screen import Screen


class Layout(NamedTuple):
    """Where the menu's parts go."""

    card: Box
    buttons: Box


class MenuScreen(Screen):
    """Shows the settings, one to a row. Each change is saved at once."""

    def __init__(
        self, context: Context, puzzle: Puzzle | None = None, tools: Callable[[], list[Button]] = to.no_tools
    ) -> None:
        """Offer to copy the code of `puzzle`, and to press the `tools` of the screen beneath."""
        super().__init__(context)
        self.puzzle = puzzle
        self._tools = tools

    def controls(self) -> list[Control]:
        layout = self._layout()
        return [
            *self._setting_controls(layout.card),
            *row_of(self._bottom_buttons(), layout.buttons),
            self.back_button(),
            *row_of(self._tool_buttons(), self.header, "right"),
        ]

    def draw(self, canvas: Canvas) -> None:
        middle, _ = self.header.center
        self.draw_heading(canvas, tr("Menu"), tr("Changes are saved as you make them."), right=middle + 100)
        canvas.card(self._layout().card)

    def _layout(self) -> Layout:
        buttons, card = self.body.at_most(620, 620).cut_bottom(HEIGHT, gap=styles.L)
        return Layout(card, buttons)

    def _bottom_buttons(self) -> list[Button]:
        buttons = [Button("help", tr("Help"), lambda: self.go.open(to.Help()))]
        if self.puzzle:
            buttons.append(Button("copy", tr("Copy code"), partial(self.context.copy, self.puzzle.code)))
        buttons.append(Button("progress", tr("Saved progress"), lambda: self.go.open(to.SavedProgress())))
        buttons.append(Button("quit", tr("Quit"), self.go.quit))
        return buttons

    def _tool_buttons(self) -> list[Button]:
        usable = [tool for tool in self._tools() if tool.enabled]
        return [Button(tool.id, tool.label, partial(self._use, tool)) for tool in usable]

    def _use(self, tool: Button) -> None:
        self.go.back()
        tool.activate()

    def _setting_controls(self, card: Box) -> list[Control]:
        rows = self._setting_rows()
        boxes = card.inset(styles.M).rows(len(rows), gap=2)
        controls: list[Control] = []
        for row, box in zip(rows, boxes, strict=True):
            if len(row) > 1:  # a switch is alone in its row, and has margins of its own
                box = box.inset(styles.M, 0).at_most(box.width, 40)
            controls += row_of(row, box)
        return controls

    def _setting_rows(self) -> list[list[Control]]:
        settings = self.settings
        save = self.progress.save_settings
        themes = {name: tr(theme.title) for name, theme in THEMES.items()}
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        return [
            _choice(
                "language",
                tr("Language"),
                languages(),
                language(),
                lambda code: save(settings._replace(language=code)),
            ),
            _choice(
                "theme", tr("Theme"), themes, settings.theme, lambda name: save(settings._replace(theme=name))
            ),
            _switch(
                "large_text",
                tr("Larger text"),
                settings.large_text,
                lambda on: save(settings._replace(large_text=on)),
            ),
            _switch("sound", tr("Sound"), settings.sound, lambda on: save(settings._replace(sound=on))),
            [
                Label("volume label", tr("Volume"), widest=tr("Animation speed"), align="left"),
                Slider("volume", settings.volume, LOUDEST, self._set_volume),
            ],
            _choice(
                "animation",
                tr("Animation speed"),
                speeds,
                settings.animation,
                lambda speed: save(settings._replace(animation=speed)),
            ),
            _switch(
                "reduced_motion",
                tr("Reduced motion"),
                settings.reduced_motion,
                lambda on: save(settings._replace(reduced_motion=on)),
            ),
            _switch(
                "carrying",
                tr("Carry towers"),
                settings.carrying,
                lambda on: save(settings._replace(carrying=on)),
            ),
            _switch(
                "perfect_path",
                tr("Show wasted moves as I play (counts as help)"),
                settings.perfect_path,
                lambda on: save(settings._replace(perfect_path=on)),
            ),
            _switch(
                "clock", tr("Show the clock"), settings.clock, lambda on: save(settings._replace(clock=on))
            ),
            _switch(
                "full_screen",
                tr("Full screen"),
                settings.full_screen,
                lambda on: save(settings._replace(full_screen=on)),
            ),
        ]

    def _set_volume(self, volume: int) -> None:
        if volume != self.settings.volume:
            self.progress.save_settings(self.progress.settings._replace(volume=volume))
            self.context.speaker.play("land-4")  # so that the player hears how loud it is


def _switch(control_id: str, label: str, on: bool, change: Callable[[bool], None]) -> list[Control]:
    """Return the row for a setting that is on or off."""
    return [Switch(control_id, label, on, lambda: change(not on))]


def _choice(
    control_id: str, title: str, options: dict[str, str], chosen: str, change: Callable[[str], None]
) -> list[Control]:
    """Return the row for a setting that has a few options."""
    if chosen not in options:  # a save may name one that this version does not have
        chosen = next(iter(options))
    label = Label(f"{control_id} label", title, align="left")
    label.width = None  # it takes the rest of the row, which pushes the options to the right
    return [label, Segments(control_id, options, chosen, change)]
