"""The home screen's first door: the Tower, as a row of growing towers with their stars."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.modes.standing import record_of
from game.play.puzzles.levels import Level, chapters, tower_road
from game.play.words.naming import disks_counted
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Look, lit
from game.ui.controls.tile import Tile
from game.ui.drawing import Box, Canvas, Shape, disk_color, mix, styles
from game.ui.panels.stars import Stars
from game.ui.tree import Column, Drawing, Node, Panel, Row, Said, Speech, Text, Wrap

_CHAPTER = "tower"
_SHOWN_UPRIGHT = 5
_ROOM_FOR_A_TOWER = 60
_MOST_LAYERS = 24  # more would be too thin to tell apart
_WIDEST_TOWER = 84


class _Tower(NamedTuple):
    """A plain tower, and how the player stands with it."""

    level: Level
    stars: int
    is_won: bool

    @property
    def disks(self) -> int:
        return self.level.puzzle.disks


class _FlatTile(Tile):
    """A tile on a card, which shows its outline only under the pointer or when it is `marked`."""

    radius = 12

    def __init__(self, control_id: str, content: Node, action: Callable[[], object], marked: bool) -> None:
        super().__init__(control_id, content, action, padding=(styles.XS, styles.XS))
        self._marked = marked

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        if self._marked:
            fill = lit(canvas, mix(theme.panel, theme.accent, 0.1), look)
            canvas.panel(self.box, fill, theme.accent, self.radius)
        elif look.hovered:
            canvas.panel(self.box, lit(canvas, theme.panel, look), radius=self.radius)


class TowerDoor:
    """Every tower, or those around the next one. Two arrows then lead to the rest."""

    def __init__(self, context: Context) -> None:
        self._go = context.go
        self._towers = []
        for level in tower_road():
            record = record_of(context.progress, level)
            self._towers.append(_Tower(level, record.stars if record else 0, is_won=record is not None))
        self._next = _next_of(self._towers)
        self._middle = self._towers.index(self._next or self._towers[-1])
        """The index of the tower that the row is laid out around."""

    def view(self, canvas: Canvas) -> Node:
        """Return the card."""
        shown = self._shown(canvas)
        towers = self._towers[shown.start : shown.stop]
        tiles = [self._tile(tower, most_disks=towers[-1].disks) for tower in towers]
        heading = Row(self._heading(canvas).growing(), *self._arrows(shown), gap=styles.XS)
        card = Column(heading, Wrap(*tiles, gap=2).growing(), gap=styles.XS)
        return Panel(card, padding=(styles.S, styles.S))

    def _shown(self, canvas: Canvas) -> range:
        count = min(len(self._towers), int(canvas.box.width / _ROOM_FOR_A_TOWER))
        if canvas.shape is Shape.UPRIGHT:
            count = _SHOWN_UPRIGHT
        first = max(0, min(self._middle - count // 2, len(self._towers) - count))
        return range(first, first + count)

    def _heading(self, canvas: Canvas) -> Node:
        motto = "" if canvas.shape is Shape.UPRIGHT else tr("One more disk each time")
        title = Text(tr(chapters()[_CHAPTER].title), styles.TITLE)
        words = Row(Node(), title, Text(motto, styles.NOTE), gap=styles.M)
        return _FlatTile(_CHAPTER, words, partial(self._go.open, to.Levels(_CHAPTER)), marked=False)

    def _arrows(self, shown: range) -> list[Node]:
        if len(shown) == len(self._towers):
            return []
        smaller = Button(
            "smaller towers",
            "‹",
            partial(self._turn, shown, -1),
            enabled=shown.start > 0,
            spoken_as=tr("Smaller towers"),
        )
        larger = Button(
            "larger towers",
            "›",
            partial(self._turn, shown, 1),
            enabled=shown.stop < len(self._towers),
            spoken_as=tr("Larger towers"),
        )
        return [smaller.at_most(HEIGHT), larger.at_most(HEIGHT)]

    def _turn(self, shown: range, direction: int) -> None:
        self._middle = shown[len(shown) // 2] + direction * len(shown)

    def _tile(self, tower: _Tower, most_disks: int) -> Node:
        is_next = tower is self._next
        share = math.sqrt(math.log(tower.disks - 1) / math.log(most_disks - 1))

        def draw(canvas: Canvas, box: Box) -> None:
            width = min(box.width, _WIDEST_TOWER) * (0.35 + 0.65 * share)
            outline = box.bottom_part((box.height - styles.XS) * share).at_most(width)
            canvas.kept(outline, _draw_tower, tower.disks, tower.is_won or is_next)

        content = Column(
            Said(lambda: [disks_counted(tower.disks), tr("Up next") if is_next else ""]),
            Drawing(draw).growing().at_least(height=44),
            Text(str(tower.disks), styles.LABEL, "center").said(Speech.NEVER),
            Stars(tower.stars, width=40),
            gap=2,
        )
        play = partial(self._go.play_puzzle, tower.level.puzzle)
        return _FlatTile(f"tower {tower.disks}", content, play, marked=is_next)


def _next_of(towers: list[_Tower]) -> _Tower | None:
    """Return the tower after the largest that is won, or at the road's end, the first that was skipped."""
    onward = max((index + 1 for index, tower in enumerate(towers) if tower.is_won), default=0)
    return next((tower for tower in towers[onward:] + towers if not tower.is_won), None)


def _draw_tower(canvas: Canvas, disks: int, is_bright: bool) -> None:
    layers = min(disks, _MOST_LAYERS)
    for index, row in enumerate(canvas.box.rows(layers)):
        color = disk_color(index + 1)
        if not is_bright:
            color = mix(color, canvas.theme.panel, 0.5)
        width = row.width * (0.36 + 0.64 * index / (layers - 1))
        canvas.panel(row.at_most(width), color, radius=row.height * 0.42)
