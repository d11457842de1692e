"""The buttons for a game's tools, and what they say that help will cost."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.game import Game
from game.play.message import Message
from game.play.terms import Tool
from game.text import listed, mark_for_translation, tr
from game.ui.controls import Button, Command, row_of
from game.ui.drawing import Box, natural_width, styles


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
_IN_A_COMPACT_BAR = (Tool.UNDO, Tool.RESTART, Tool.NUDGE, Tool.HINT)
_WIDEST_COMPACT_BAR = 440
_COMPACT_GAP = 6
_SMALLEST_LABEL = styles.LABEL.sized(styles.SMALLEST_TEXT)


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

    def buttons(self, bar: Box, compact: bool) -> list[Button]:
        """Return the bar's buttons. One that is of no use just now is disabled, so that none ever moves."""
        tools = [tool for tool in self._offered if not self._is_in_menu(tool, compact)]
        buttons = [self._button(tool, says_its_cost=tool is Tool.HINT) for tool in tools]
        if compact:
            bar = bar.at_most(_WIDEST_COMPACT_BAR)
            cells = bar.columns(_shared_widths(tools, bar.width), _COMPACT_GAP)
            for button, cell in zip(buttons, cells, strict=True):
                button.box = cell
        else:
            for button, tool in zip(buttons, tools, strict=True):
                button.width = _width_of(tool, styles.LABEL) + 2 * styles.L
            row_of(buttons, bar)
        return buttons

    def buttons_in_menu(self, compact: bool) -> list[Button]:
        """Return the tools that wait in the menu."""
        tools = [tool for tool in self._offered if self._is_in_menu(tool, compact)]
        return [self._button(tool, says_its_cost=True) for tool in tools]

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

    def _is_in_menu(self, tool: Tool, compact: bool) -> bool:
        if compact:
            return tool not in _IN_A_COMPACT_BAR
        return self._hides_map_and_review and tool in (Tool.MAP, Tool.REVIEW)

    def _button(self, tool: Tool, says_its_cost: bool) -> Button:
        game = self._game
        label = tr(_TOOLS[tool].label)
        note = ""
        if tool is Tool.HINT and game.shown_hint:
            label = tr("Play it")
        elif says_its_cost and game.costs_a_star(tool):
            note = tr("costs a star")
        words = label
        if not note and game.costs_a_star(tool):
            words = listed([label, tr("costs a star")])
        return Button(
            _control_id(tool),
            label,
            partial(self._use, tool),
            _TOOLS[tool].key,
            enabled=game.can_use(tool),
            switched_on=tool is Tool.MAP and game.shows_map,
            note=note,
            spoken_as=words,
        )


def _width_of(tool: Tool, style: styles.Style) -> float:
    """Return the width of the longest thing that a tool's button can ever say."""
    widths = [natural_width(tr(_TOOLS[tool].label), style)]
    if tool is Tool.HINT:
        widths.append(natural_width(tr("Play it"), style))
        widths.append(natural_width(tr("costs a star"), styles.SMALL_NOTE))
    return max(widths)


def _shared_widths(tools: list[Tool], bar_width: float) -> list[float]:
    """Share a bar equally, except that a button whose words need more gets it from the others."""
    needs = {tool: _width_of(tool, _SMALLEST_LABEL) + styles.M for tool in tools}
    room = bar_width - _COMPACT_GAP * (len(tools) - 1)
    widths: dict[Tool, float] = {}
    for tool in sorted(tools, key=lambda tool: needs[tool], reverse=True):
        fair_share = room / (len(tools) - len(widths))
        widths[tool] = max(needs[tool], fair_share)
        room -= widths[tool]
    return [widths[tool] for tool in tools]
