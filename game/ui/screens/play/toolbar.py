"""The buttons for a game's tools, and what they say that help will cost."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.game import Game
from game.play.message import Message
from game.play.terms import Tool
from game.text import mark_for_translation, tr
from game.ui.controls import Button, Command, row_of
from game.ui.drawing import Box


class _Look(NamedTuple):
    label: str
    key: Command
    purpose: str = ""
    """For a kind of help: what it shows."""


_TOOLS = {
    Tool.REDO: _Look(mark_for_translation("Redo"), Command.REDO),
    Tool.UNDO: _Look(mark_for_translation("Undo"), Command.UNDO),
    Tool.RESTART: _Look(mark_for_translation("Restart"), Command.RESTART),
    Tool.NUDGE: _Look(
        mark_for_translation("Nudge"),
        Command.NUDGE,
        mark_for_translation("A nudge gives you an idea, but not the move"),
    ),
    Tool.HINT: _Look(
        mark_for_translation("Hint"),
        Command.HINT,
        mark_for_translation("A hint shows the best move, and why"),
    ),
    Tool.SOLVE: _Look(
        mark_for_translation("Solve"), Command.SOLVE, mark_for_translation("Watch the puzzle solve itself")
    ),
    Tool.MAP: _Look(
        mark_for_translation("Map"),
        Command.MAP,
        mark_for_translation("The map shows every position, and your trail"),
    ),
    Tool.REVIEW: _Look(
        mark_for_translation("Review"),
        Command.REVIEW,
        mark_for_translation("Review shows any moves that were wasted"),
    ),
}


def _control_id(tool: Tool) -> str:
    return tool.name.lower()


class Toolbar:
    """One button for each tool that a game offers."""

    def __init__(self, game: Game, use: Callable[[Tool], None], hides_map_and_review: bool) -> None:
        self._game = game
        self._use = use
        self._hides_map_and_review = hides_map_and_review
        self._offered = [tool for tool in _TOOLS if game.offers(tool)]

    def tool_for(self, command: Command) -> Tool | None:
        """Return the tool that a key stands for. A key works even while its button is not shown."""
        return next((tool for tool in self._offered if _TOOLS[tool].key is command), None)

    def buttons(self, bar: Box) -> list[Button]:
        """Return the tools that can be of use. Each keeps its place, so none slides under the pointer."""
        buttons = {tool: self._button(tool) for tool in self._offered}
        _place_around(buttons[Tool.HINT], list(buttons.values()), bar)
        return [button for tool, button in buttons.items() if button.enabled and not self._is_in_menu(tool)]

    def buttons_in_menu(self) -> list[Button]:
        """Return the tools that wait in the menu."""
        return [self._button(tool) for tool in self._offered if self._is_in_menu(tool)]

    def explain(self, control_id: str | None) -> Message | None:
        """If a control is a kind of help, say what it shows and what it would cost."""
        if not self._game.terms.earns_stars:
            return None
        for tool in self._offered:
            purpose = _TOOLS[tool].purpose
            if purpose and _control_id(tool) == control_id:
                return Message(tr(purpose), self._cost_of(tool))
        return None

    def _cost_of(self, tool: Tool) -> str:
        if self._game.costs_a_star(tool):
            return tr("It costs the third star.")
        if tool is Tool.NUDGE:
            return tr("It is free.")
        return tr("It costs nothing now.")

    def _is_in_menu(self, tool: Tool) -> bool:
        if not self._hides_map_and_review:
            return False
        return tool is Tool.REVIEW or (tool is Tool.MAP and not self._game.shows_map)

    def _button(self, tool: Tool) -> Button:
        game = self._game
        label = tr(_TOOLS[tool].label)
        note = ""
        if tool is Tool.HINT and game.shown_hint:
            label = tr("Play it")
        elif tool is Tool.HINT and game.costs_a_star(tool):
            note = tr("costs a star")
        return Button(
            _control_id(tool),
            label,
            partial(self._use, tool),
            _TOOLS[tool].key,
            enabled=game.can_use(tool),
            primary=tool is Tool.HINT,
            switched_on=tool is Tool.MAP and game.shows_map,
            note=note,
        )


def _place_around(middle: Button, buttons: list[Button], bar: Box) -> None:
    """Lay the buttons out in a row, with one of them as near the bar's middle as the ends allow."""
    row_of(buttons, bar)
    wanted = bar.center[0] - middle.box.center[0]
    farthest_left = bar.x - buttons[0].box.x
    farthest_right = bar.right - buttons[-1].box.right
    shift = max(farthest_left, min(wanted, farthest_right))
    for button in buttons:
        button.box = button.box.moved(shift, 0)
