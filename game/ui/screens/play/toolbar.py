"""The buttons for a game's tools: five in the bar, and the rest in the menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.game import Game
from game.play.options import Tool
from game.text import mark_for_translation, tr
from game.ui.controls import Button, Command
from game.ui.controls.tool_button import ToolButton
from game.ui.drawing import signs


class _Face(NamedTuple):
    label: str
    key: Command
    sign: signs.Sign = ()
    """A tool that has none waits in the menu."""


_TOOLS = {
    Tool.UNDO: _Face(mark_for_translation("Undo"), Command.UNDO, signs.UNDO),
    Tool.RESTART: _Face(mark_for_translation("Restart"), Command.RESTART, signs.RESTART),
    Tool.NUDGE: _Face(mark_for_translation("Nudge"), Command.NUDGE, signs.QUESTION),
    Tool.HINT: _Face(mark_for_translation("Hint"), Command.HINT, signs.BULB),
    Tool.SOLVE: _Face(mark_for_translation("Solve"), Command.SOLVE, signs.PLAY),
    Tool.REDO: _Face(mark_for_translation("Redo"), Command.REDO),
    Tool.MAP: _Face(mark_for_translation("Map"), Command.MAP),
    Tool.REVIEW: _Face(mark_for_translation("Review"), Command.REVIEW),
}
_PLAY_THE_HINT = _Face(mark_for_translation("Play it"), Command.HINT, signs.ARROW)


class Toolbar:
    """One button for each tool that a game offers."""

    def __init__(self, game: Game, use: Callable[[Tool], None]) -> None:
        self._game = game
        self._use = use
        self._offered = [tool for tool in _TOOLS if game.offers(tool)]

    def tool_for(self, command: Command) -> Tool | None:
        """Return the tool that a key stands for. A key works even while its button is not shown."""
        return next((tool for tool in self._offered if _TOOLS[tool].key is command), None)

    def buttons(self, stacked: bool) -> list[ToolButton]:
        """Return the bar's buttons. One that is of no use just now is disabled, so that none ever moves."""
        return [self._bar_button(tool, stacked) for tool in self._offered if _TOOLS[tool].sign]

    def buttons_in_menu(self) -> list[Button]:
        """Return the tools that wait in the menu."""
        return [self._menu_button(tool) for tool in self._offered if not _TOOLS[tool].sign]

    def _bar_button(self, tool: Tool, stacked: bool) -> ToolButton:
        face = other_face = _TOOLS[tool]
        if tool is Tool.HINT and self._game.shown_hint:
            face = _PLAY_THE_HINT
        elif tool is Tool.HINT:
            other_face = _PLAY_THE_HINT
        return ToolButton(
            tool.name.lower(),
            face.sign,
            tr(face.label),
            partial(self._use, tool),
            face.key,
            stacked=stacked,
            other_label=tr(other_face.label),
            enabled=self._game.can_use(tool),
            costs_a_star=self._game.costs_a_star(tool),
        )

    def _menu_button(self, tool: Tool) -> Button:
        label = tr(_TOOLS[tool].label)
        if tool is Tool.MAP and self._game.shows_map:
            label = tr("Hide the map")
        return Button(
            tool.name.lower(),
            label,
            partial(self._use, tool),
            enabled=self._game.can_use(tool),
            costs_a_star=self._game.costs_a_star(tool),
        )
