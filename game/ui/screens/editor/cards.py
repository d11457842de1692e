"""The editor's two cards: the start and the goal, each a board with a few buttons."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.play.draft import Draft
from game.puzzle import Position
from game.text import tr
from game.ui.board.arranger import Arranger, Grip
from game.ui.board.geometry import Geometry
from game.ui.controls import SMALLEST_TARGET, Button, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.stand import goal_stand_for, stand_for

_TITLE_HEIGHT = 32
_TITLE_WIDTH = 72
_UNDER_THE_BOARD = 6


class Card(NamedTuple):
    """Where one card and its parts lie."""

    box: Box
    title: Box
    buttons: Box
    board: Box

    def draw(self, canvas: Canvas, title: str) -> None:
        """Draw what lies under the card's controls."""
        canvas.card(self.box)
        canvas.text(title, styles.HEADING, self.title)


def regular_card(box: Box) -> Card:
    """Lay out a card with small buttons beside its title."""
    return _card_in(box, margin=styles.M, top_height=_TITLE_HEIGHT)


def compact_card(box: Box) -> Card:
    """Lay out a card whose buttons are large enough for a finger."""
    return _card_in(box, margin=styles.S, top_height=SMALLEST_TARGET)


def _card_in(box: Box, margin: float, top_height: float) -> Card:
    top, rest = box.inset(margin).cut_top(top_height, gap=styles.XS)
    title, buttons = top.cut_left(_TITLE_WIDTH)
    return Card(box, title.inset(styles.XS, 0), buttons, board=rest.without_bottom(_UNDER_THE_BOARD))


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

    def start_controls(self, card: Card, draft: Draft, pixel: float) -> list[Control]:
        """Return the start's board and buttons."""

        def arrange(start: Position) -> None:
            self._edit(draft.with_start(start))

        buttons = _arranging_buttons("start", draft, draft.start, draft.rules.pegs[0], arrange)
        if len(draft.rules.states(draft.start.letters)) > 1:
            label = tr("Turn", "turn the magnets over")
            buttons.insert(0, Button("turn", label, lambda: self._edit(draft.with_next_state())))
        geometry = _geometry_in(card, draft, draft.start, pixel)
        board = Arranger(
            "start",
            tr("Start", "the first position"),
            geometry,
            stand_for(draft.rules),
            draft.start,
            self._grips["start"],
            arrange,
        )
        return [board, *row_of(buttons, card.buttons, "right")]

    def goal_controls(self, card: Card, draft: Draft, pixel: float) -> list[Control]:
        """Return the goal's board and buttons."""

        def arrange(goal: Position) -> None:
            self._edit(draft._replace(goal=goal))

        buttons = _arranging_buttons("goal", draft, draft.goal, draft.rules.pegs[-1], arrange)
        stand = goal_stand_for(draft.rules)
        board = Arranger(
            "goal",
            tr("Goal"),
            _geometry_in(card, draft, draft.goal, pixel),
            stand,
            draft.goal,
            self._grips["goal"],
            arrange,
        )
        return [board, *row_of(buttons, card.buttons, "right")]


def _arranging_buttons(
    name: str, draft: Draft, position: Position, tower_peg: str, arrange: Callable[[Position], None]
) -> list[Button]:
    tower = Position.tower(position.disks, tower_peg)
    title = tr("Goal")
    if name == "start":
        title = tr("Start", "the first position")

    def button(kind: str, label: str, action: Callable[[], None]) -> Button:
        words = tr("{setting}: {value}", setting=title, value=label)
        return Button(f"{kind} {name}", label, action, spoken_as=words)

    return [
        button("shuffle", tr("Shuffle"), lambda: arrange(draft.shuffled(position, Random()))),
        button("tower", tr("Tower"), lambda: arrange(tower)),
    ]


def _geometry_in(card: Card, draft: Draft, position: Position, pixel: float) -> Geometry:
    stand = stand_for(draft.rules)
    return stand.geometry(card.board, position.disks, pixel, stand.sinking(position))
