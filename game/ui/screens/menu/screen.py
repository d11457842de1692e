"""The menu's screen: what it offers, and where its parts go."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.sharing import link_to
from game.puzzle import Puzzle
from game.storage.settings import LOUDEST
from game.text import languages, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Control, Label, row_of
from game.ui.controls.choices import Segments, Switch
from game.ui.controls.grid import ButtonGrid
from game.ui.controls.scrubber import Slider
from game.ui.drawing import THEMES, Box, Canvas, styles
from game.ui.navigation import Slot
from game.ui.old_screen import OldScreen
from game.ui.screens.menu.rows import Row, listed_height, listed_in, squeezed_into

_WIDTH = 620
_TALLEST_PAGE = 620
_HEADING_PAST_MIDDLE = 100


class Layout(NamedTuple):
    """Where the menu's parts go."""

    tools: Box
    card: Box
    buttons: Box


class MenuScreen(OldScreen):
    """Shows the settings, one to a row. Each change is saved at once."""

    slot = Slot.MENU

    def __init__(
        self, context: Context, puzzle: Puzzle | None = None, tools: Callable[[], list[Button]] = to.no_tools
    ) -> None:
        """Offer to copy the code of `puzzle`, and to press the `tools` of the screen beneath."""
        super().__init__(context)
        self.puzzle = puzzle
        self._tools = tools

    @property
    def body_height(self) -> float:
        if not self._is_a_list:
            return 0
        return self._list_layout(Box(0, 0, self.page_width, 0)).buttons.bottom

    def controls(self) -> list[Control]:
        if self._is_a_list:
            return self._list_controls()
        layout = self._one_page_layout()
        return [
            *squeezed_into(self._setting_rows(), layout.card),
            *row_of(self._bottom_buttons(), layout.buttons),
            self.back_button(),
            *row_of(self._tool_buttons(), layout.tools, "right"),
        ]

    def spoken(self) -> list[str]:
        return [tr("Menu"), tr("Tab goes through the choices.")]

    def draw(self, canvas: Canvas) -> None:
        if self._is_a_list:
            layout = self._list_layout(self.body)
            right = self.header.right
        else:
            layout = self._one_page_layout()
            right = layout.tools.x
        self.draw_heading(canvas, tr("Menu"), tr("Changes are saved as you make them."), right)
        canvas.card(layout.card)

    @property
    def _is_a_list(self) -> bool:
        """Whether all goes in one column that scrolls, since the window or its header is too small."""
        if self.compact:
            return True
        return sum(tool.width + styles.S for tool in self._tool_buttons()) > self._header_room_for_tools

    @property
    def _header_room_for_tools(self) -> float:
        return self.page_width / 2 - _HEADING_PAST_MIDDLE

    def _one_page_layout(self) -> Layout:
        buttons, card = self.body.at_most(_WIDTH, _TALLEST_PAGE).cut_bottom(HEIGHT, gap=styles.L)
        return Layout(self.header.right_part(self._header_room_for_tools), card, buttons)

    def _list_layout(self, body: Box) -> Layout:
        rest = body.aligned(_WIDTH, "center")
        if self.upright:
            rest = rest.without_top(styles.M)  # the subtitle may take a second line
        tools_height = ButtonGrid(self._tool_buttons(), rest.width).height
        tools, rest = rest.cut_top(tools_height, gap=styles.M if tools_height else 0)
        card_height = listed_height(self._setting_rows(), self.canvas, rest.width)
        card, rest = rest.cut_top(card_height, gap=styles.M)
        buttons = rest.top_part(ButtonGrid(self._bottom_buttons(), rest.width).height)
        return Layout(tools, card, buttons)

    def _list_controls(self) -> list[Control]:
        layout = self._list_layout(self.body)
        width = layout.card.width
        return [
            *ButtonGrid(self._tool_buttons(), width).place(layout.tools),
            *listed_in(self._setting_rows(), self.canvas, layout.card),
            *ButtonGrid(self._bottom_buttons(), width).place(layout.buttons),
            self.back_button(),
        ]

    def _bottom_buttons(self) -> list[Button]:
        buttons = [Button("help", tr("Help"), lambda: self.go.open(to.Help(self.puzzle)))]
        if self.puzzle:
            label = tr("Copy link") if self.context.is_in_a_browser else tr("Copy code")
            link = link_to(self.puzzle, self.context.frontend.address)
            buttons.append(Button("copy", label, partial(self.context.copy, link)))
        buttons.append(Button("progress", tr("Saved progress"), lambda: self.go.open(to.SavedProgress())))
        if not self.context.is_in_a_browser:
            buttons.append(Button("quit", tr("Quit"), self.go.quit))
        return buttons

    def _tool_buttons(self) -> list[Button]:
        usable = [tool for tool in self._tools() if tool.enabled]
        return [
            Button(tool.id, tool.label, partial(self._use, tool), costs_a_star=tool.costs_a_star)
            for tool in usable
        ]

    def _use(self, tool: Button) -> None:
        self.go.back()
        tool.activate()

    def _setting_rows(self) -> list[Row]:
        settings = self.settings
        save = self.progress.save_settings
        themes = {name: tr(theme.title) for name, theme in THEMES.items()}
        if self.context.frontend.system_theme():
            themes = {"": tr("System"), **themes}
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        return [
            _choice(
                "language",
                tr("Language"),
                {"": tr("System"), **languages()},
                settings.language,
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
            Row(
                Slider("volume", tr("Volume"), settings.volume, LOUDEST, self._set_volume),
                Label("volume label", tr("Volume"), widest=tr("Animation speed"), align="left"),
            ),
            _switch("speech", tr("Speech"), settings.speech, self.context.narrator.switch),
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


def _switch(control_id: str, label: str, on: bool, change: Callable[[bool], None]) -> Row:
    """Return the row for a setting that is on or off."""
    return Row(Switch(control_id, label, on, lambda: change(not on)))


def _choice(
    control_id: str, title: str, options: dict[str, str], chosen: str, change: Callable[[str], None]
) -> Row:
    """Return the row for a setting that has a few options."""
    if chosen not in options:  # a save may name one that this version does not have
        chosen = next(iter(options))
    label = Label(f"{control_id} label", title, align="left")
    label.width = None  # it takes the rest of the row, which pushes the options to the right
    return Row(Segments(control_id, options, chosen, change, name=title), label)
