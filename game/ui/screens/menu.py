"""The menu: settings, help, and the way out."""

from collections.abc import Callable
from functools import partial

from game.puzzle import Puzzle
from game.storage.settings import LOUDEST
from game.text import language, languages, tr
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Control, Label, Segments, Slider, Switch, row_of
from game.ui.drawing import THEMES, Box, Canvas, styles
from game.ui.screen import Screen


class MenuScreen(Screen):
    def __init__(
        self, context: Context, puzzle: Puzzle | None = None, tools: Callable[[], list[Button]] = list
    ) -> None:
        """`tools` gives buttons of the screen beneath."""
        super().__init__(context)
        self.puzzle = puzzle
        self._tools = tools

    def controls(self) -> list[Control]:
        bottom, card = self._layout()
        rows, controls = self._rows(), []
        for row, box in zip(rows, card.inset(styles.M).rows(len(rows), gap=2), strict=True):
            controls += row_of(row, box.inset(styles.M, 0).at_most(box.width, 40) if row[1:] else box)
        buttons = [
            Button("help", tr("Help"), lambda: self.go.open("help")),
            Button("progress", tr("Saved progress"), lambda: self.go.open("progress")),
            Button("quit", tr("Quit"), self.go.quit),
        ]
        if self.puzzle:
            buttons.insert(1, Button("copy", tr("Copy code"), partial(self.context.copy, self.puzzle.code)))
        tools = [
            Button(tool.id, tool.label, partial(self._use, tool)) for tool in self._tools() if tool.enabled
        ]
        return [*controls, *row_of(buttons, bottom), self.back_button(), *row_of(tools, self.header, "right")]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(
            canvas, tr("Menu"), tr("Changes are saved as you make them."), self.header.center[0] + 100
        )
        canvas.card(self._layout()[1])

    def _use(self, tool: Button) -> None:
        self.go.back()
        tool.activate()

    def _rows(self) -> list[list[Control]]:
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        volume = Slider("volume", self.settings.volume, LOUDEST, self._set_volume)
        return [
            self._choice("language", tr("Language"), languages(), language()),
            self._choice("theme", tr("Theme"), {name: tr(theme.title) for name, theme in THEMES.items()}),
            self._switch("large_text", tr("Larger text")),
            self._switch("sound", tr("Sound")),
            [Label("volume label", tr("Volume"), tr("Animation speed"), "left"), volume],
            self._choice("animation", tr("Animation speed"), speeds),
            self._switch("reduced_motion", tr("Reduced motion")),
            self._switch("carrying", tr("Carry towers")),
            self._switch("perfect_path", tr("Show wasted moves as I play (rules out flawless)")),
            self._switch("clock", tr("Show the clock")),
            self._switch("full_screen", tr("Full screen")),
        ]

    def _switch(self, setting: str, label: str) -> list[Control]:
        on = getattr(self.settings, setting)
        return [Switch(setting, label, on, lambda: self.progress.change(**{setting: not on}))]

    def _choice(self, setting: str, title: str, options: dict[str, str], chosen: str = "") -> list[Control]:
        chosen = chosen or getattr(self.settings, setting)
        chosen = chosen if chosen in options else next(iter(options))
        label = Label(f"{setting} label", title, align="left")
        label.width = None
        choice = Segments(setting, options, chosen, lambda option: self.progress.change(**{setting: option}))
        return [label, choice]

    def _set_volume(self, volume: int) -> None:
        if volume != self.settings.volume:
            self.progress.change(volume=volume)
            self.context.speaker.play("land-4")

    def _layout(self) -> tuple[Box, Box]:
        return self.body.at_most(620, 620).cut_bottom(HEIGHT, gap=styles.L)
