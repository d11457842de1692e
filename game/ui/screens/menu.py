"""The menu: settings, help, and the way out."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.play.settings import ANIMATION_SPEEDS, LOUDEST
from game.puzzle import Puzzle
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import HEIGHT, Button, row_of
from game.ui.controls.choices import Segments, Switch
from game.ui.controls.control import Control
from game.ui.controls.scrubber import Slider
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App


class MenuScreen(Screen):
    def __init__(self, app: App, puzzle: Puzzle | None) -> None:
        super().__init__(app)
        self.puzzle = puzzle

    def controls(self) -> list[Control]:
        app, settings = self.app, self.app.settings
        _, (sound, volume, speed, motion, path, clock, full_screen), bottom = self._layout()
        speeds = {name: name.title() for name in ANIMATION_SPEEDS}
        buttons = [
            Button("Help", app.go.help),
            Button("Reset progress", app.go.confirm_reset),
            Button("Quit", app.quit),
        ]
        if self.puzzle:
            buttons.insert(1, Button("Copy code", partial(app.copy, self.puzzle.code, "Puzzle code")))
        return [
            self._switch("Sound", sound, "sound"),
            Slider(
                "Volume", self._right_of(volume).at_most(250, 26), settings.volume, LOUDEST, self._set_volume
            ),
            Segments(
                "Animation",
                self._right_of(speed),
                speeds,
                settings.animation,
                lambda name: app.progress.change(animation=name),
            ),
            self._switch("Reduced motion", motion, "reduced_motion"),
            self._switch("Show the perfect-path line", path, "perfect_path"),
            self._switch("Show the clock", clock, "clock"),
            Switch("Full screen", full_screen, settings.full_screen, app.toggle_full_screen),
            *row_of(buttons, bottom),
            self.back_button(),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, "Menu", "Changes are saved as you make them.")
        card, (_, volume, speed, *_), _ = self._layout()
        canvas.card(card)
        canvas.text("Volume", theme.LABEL, volume.inset(12, 8))
        canvas.text("Animation speed", theme.LABEL, speed.inset(12, 8))
        figure = volume.cut_right(274)[1].inset(0, 8)
        canvas.text(f"{self.app.settings.volume / LOUDEST:.0%}", theme.SMALL_FIGURES, figure, "right")

    def _switch(self, label: str, box: Box, setting: str) -> Switch:
        on = getattr(self.app.settings, setting)
        return Switch(label, box, on, lambda: self.app.progress.change(**{setting: not on}))

    def _set_volume(self, volume: int) -> None:
        if volume != self.app.settings.volume:
            self.app.progress.change(volume=volume)
            self.app.speaker.tune(self.app.settings)
            self.app.speaker.play("land-4")

    def _layout(self) -> tuple[Box, list[Box], Box]:
        bottom, card = self.body.at_most(600, 500).cut_bottom(HEIGHT, gap=16)
        return card, card.inset(14).rows(7, gap=6), bottom

    def _right_of(self, row: Box) -> Box:
        return row.inset(12, 0).cut_right(250)[0].at_most(250, 40)
