"""The editor's two cards: the start and the goal, each a board with a few buttons."""

from collections.abc import Callable
from random import Random

from game.play.draft import Draft
from game.puzzle import Position
from game.text import tr
from game.ui.board.arranger import Arranger, Grip
from game.ui.board.geometry import Geometry
from game.ui.controls import Button, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.stand import goal_stand_for, stand_for

_TITLE_HEIGHT = 32
_TITLE_WIDTH = 64


class Cards:
    """Both cards, and what the player has hold of on each."""

    def __init__(self, edit: Callable[[Draft], None]) -> None:
        """`edit` is given the draft as each change leaves it."""
        self._edit = edit
        self._grips = {"start": Grip(), "goal": Grip()}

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

    def start_controls(self, card: Box, draft: Draft, pixel: float) -> list[Control]:
        """Return the start's board and buttons."""

        def arrange(start: Position) -> None:
            self._edit(draft.with_start(start))

        buttons = _arranging_buttons("start", draft, draft.start, draft.rules.pegs[0], arrange)
        if len(draft.rules.states(draft.start.letters)) > 1:
            label = tr("Turn", "turn the magnets over")
            buttons.insert(0, Button("turn", label, lambda: self._edit(draft.with_next_state())))
        geometry = _geometry_in(card, draft, pixel)
        board = Arranger(
            "start", geometry, stand_for(draft.rules), draft.start, self._grips["start"], arrange
        )
        return [board, *_beside_the_title(buttons, card)]

    def goal_controls(self, card: Box, draft: Draft, pixel: float) -> list[Control]:
        """Return the goal's board and buttons."""

        def arrange(goal: Position) -> None:
            self._edit(draft._replace(goal=goal))

        buttons = _arranging_buttons("goal", draft, draft.goal, draft.rules.pegs[-1], arrange)
        stand = goal_stand_for(draft.rules)
        board = Arranger(
            "goal", _geometry_in(card, draft, pixel), stand, draft.goal, self._grips["goal"], arrange
        )
        return [board, *_beside_the_title(buttons, card)]


def draw_card(canvas: Canvas, card: Box, title: str) -> None:
    """Draw what lies under a card's controls."""
    canvas.card(card)
    canvas.text(title, styles.HEADING, card.inset(styles.L, styles.M).top_part(_TITLE_HEIGHT))


def _arranging_buttons(
    name: str, draft: Draft, position: Position, tower_peg: str, arrange: Callable[[Position], None]
) -> list[Button]:
    tower = Position.tower(position.disks, tower_peg)
    return [
        Button(f"shuffle {name}", tr("Shuffle"), lambda: arrange(draft.shuffled(position, Random()))),
        Button(f"tower {name}", tr("Tower"), lambda: arrange(tower)),
    ]


def _geometry_in(card: Box, draft: Draft, pixel: float) -> Geometry:
    board = card.inset(styles.M).without_top(_TITLE_HEIGHT, gap=styles.XS).without_bottom(6)
    return Geometry(board, draft.rules.pegs, draft.start.disks, pixel)


def _beside_the_title(buttons: list[Button], card: Box) -> list[Control]:
    row = card.inset(styles.M).top_part(_TITLE_HEIGHT).without_left(_TITLE_WIDTH)
    return row_of(buttons, row, "right")
