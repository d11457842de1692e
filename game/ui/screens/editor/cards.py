"""The editor's two cards: the start and the goal, each a board with a few buttons."""

from collections.abc import Callable
from random import Random

from game.play.puzzles.draft import Draft
from game.puzzle import Position
from game.text import tr
from game.ui.board.arranger import Arranger, Selection
from game.ui.controls import Button
from game.ui.drawing import styles
from game.ui.stand import goal_stand_for, stand_for
from game.ui.tree import Column, Layers, Node, Panel, Row, Speech, Text

_LOWEST_BOARD = 130


class Cards:
    """Both cards, and what the player has hold of on each."""

    def __init__(self, edit: Callable[[Draft], None]) -> None:
        """`edit` is given the draft as each change leaves it."""
        self._edit = edit
        self._grips = {"start": Selection(), "goal": Selection()}

    @property
    def holds_a_disk(self) -> bool:
        return any(grip.disk for grip in self._grips.values())

    def is_board(self, control_id: str | None) -> bool:
        """Tell whether a control is one of the two boards."""
        return control_id in self._grips

    def let_go(self) -> None:
        """Put back any disk that is held."""
        for grip in self._grips.values():
            grip.let_go()

    def start(self, draft: Draft) -> Node:
        """Return the start's card."""

        def change(start: Position) -> None:
            self._edit(draft.with_start(start))

        title = tr("Start", "the first position")
        board = Arranger("start", title, stand_for(draft.rules), draft.start, self._grips["start"], change)
        buttons = _arranging_buttons("start", title, draft, draft.start, change)
        if len(draft.rules.states(draft.start.letters)) > 1:
            label = tr("Turn", "turn the magnets over")
            buttons.insert(0, Button("turn", label, lambda: self._edit(draft.with_next_state())))
        return _card(title, buttons, board)

    def goal(self, draft: Draft) -> Node:
        """Return the goal's card."""

        def change(goal: Position) -> None:
            self._edit(draft._replace(goal=goal))

        title = tr("Goal")
        board = Arranger("goal", title, goal_stand_for(draft.rules), draft.goal, self._grips["goal"], change)
        return _card(title, _arranging_buttons("goal", title, draft, draft.goal, change), board)


def _card(title: str, buttons: list[Button], board: Arranger) -> Node:
    heading = Layers(Text(title, styles.HEADING).said(Speech.NEVER), padding=(styles.XS, 0))
    top = Row(heading.growing(), *buttons, gap=styles.XS, align="right")
    content = Column(top, board.at_least(height=_LOWEST_BOARD).growing(), gap=0)
    return Panel(content, padding=(styles.S, styles.S)).growing()


def _arranging_buttons(
    name: str, title: str, draft: Draft, position: Position, change: Callable[[Position], None]
) -> list[Button]:
    pegs = draft.rules.pegs
    tower = Position.tower(position.disks, pegs[0] if name == "start" else pegs[-1])

    def button(kind: str, label: str, action: Callable[[], None]) -> Button:
        words = tr("{setting}: {value}", setting=title, value=label)
        return Button(f"{kind} {name}", label, action, spoken_as=words)

    return [
        button("shuffle", tr("Shuffle"), lambda: change(draft.shuffled(position, Random()))),
        button("tower", tr("Tower"), lambda: change(tower)),
    ]
