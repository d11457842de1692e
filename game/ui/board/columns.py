"""The board as the pointer meets it: a peg's whole column is its target."""

from collections.abc import Callable, Hashable

from game.puzzle.position import Peg, Step
from game.ui.board.geometry import Geometry
from game.ui.board.grips import Grip, Grips
from game.ui.board.hand import Hand
from game.ui.board.marks import (
    boxes_of,
    draw_ghosts,
    draw_marker,
    draw_outline,
    draw_tag,
    landing_boxes,
    tag_box,
)
from game.ui.board.motion import top_disks
from game.ui.board.tags import is_clear, place_above, places_beside, resting_disks
from game.ui.controls import Look
from game.ui.controls.interaction import GestureControl, Press
from game.ui.drawing import Box, Canvas, Point


class PegColumns(GestureControl):
    """The control that passes the pointer on to the hand, and marks what a gesture would do."""

    is_dragged = True
    focusable = False
    holds_disk = True

    def __init__(
        self,
        area: Box,
        geometry: Geometry,
        hand: Hand,
        price: Callable[[list[Step]], str],
        marked: Peg | None,
        by_finger: bool,
    ) -> None:
        """Cover `area`. Given some carries, `price` says how many moves one of them would count.

        `marked` is the peg that a pad is at, if one is in use.
        """
        super().__init__("board")
        self.box = area
        self._geometry = geometry
        self._hand = hand
        self._price = price
        self._marked = marked
        self._position = hand.motion.position
        tower_disks = hand.most_from(self._position.peg_of(1))
        self._grips = Grips(geometry, self._position, tower_disks, by_finger)

    def place(self, canvas: Canvas, box: Box) -> None:
        """Keep the area that it was made with, which reaches beyond the board."""

    def part_at(self, point: Point) -> Hashable:
        """Return the grip that a drag would get, or only the peg if a click would drop disks there."""
        grip = self._grips.at(point)
        if grip.whole_tower and self._shows_handle:
            return grip
        if self._hand.source:
            return grip.peg
        if not self._position.top(grip.peg):
            return None
        tower = self._grips.tower
        if grip.peg == tower.peg and grip.disks <= tower.disks:
            return grip
        return Grip(grip.peg)

    def begin(self, press: Press) -> None:
        grip = self._grips.at(press.point, press.shift)
        self._hand.press(grip, press.point, press.is_second_click)

    def drag(self, point: Point) -> None:
        self._hand.drag(point, self._geometry)

    def release(self, point: Point) -> None:
        self.drag(point)
        # A disk that is carried high, or by a thumb under the base, is still in its peg's column.
        x, _ = point
        if self.box.x <= x < self.box.right:
            self._hand.release(self._geometry.peg_under(point))
        else:
            self._hand.release(None)

    def draw(self, canvas: Canvas, look: Look) -> None:
        steps = self._hand.steps(self._hand.source, self._hand.count)
        aimed_at = self._marked if self._marked else look.hovered
        aimed_steps = [step for step in steps if step.target == aimed_at]
        for step in aimed_steps:
            draw_ghosts(canvas, landing_boxes(self._geometry, self._position, step), canvas.theme.good)

        _, flight = self._hand.motion.picture()
        if flight:
            boxes = list(self._geometry.flying_boxes(flight).values())
            self._draw_price(canvas, boxes, aimed_steps if aimed_steps else steps)
        elif isinstance(look.hovered, Grip):
            self._draw_hovered_disks(canvas, look.hovered)
        if self._shows_handle:
            grips = self._grips
            hovered = look.hovered == grips.tower
            draw_tag(canvas, grips.handle(), grips.handle_label, canvas.theme.accent, filled=hovered)

    def draw_above(self, canvas: Canvas, look: Look) -> None:
        """Draw the pad's marker over its peg, or over the disks that hang there."""
        if not self._marked:
            return
        top = self._geometry.peg_top
        _, flight = self._hand.motion.picture()
        if flight and self._hand.source:
            top = min(top, *(box.y for box in self._geometry.flying_boxes(flight).values()))
        draw_marker(canvas, self._geometry, self._marked, top)

    @property
    def _shows_handle(self) -> bool:
        """Whether there is a tower to take: the hand is empty, or holds only that tower's top disk."""
        hand = self._hand
        if not self._grips.has_tower:
            return False
        return hand.source is None or (hand.source == self._grips.tower.peg and hand.count == 1)

    def _draw_hovered_disks(self, canvas: Canvas, grip: Grip) -> None:
        """Mark the disks that a drag would take."""
        boxes = boxes_of(self._geometry, self._position, top_disks(self._position, grip.peg, grip.disks))
        if self._grips.has_tower:
            draw_outline(canvas, boxes, canvas.theme.accent)
        self._draw_price(canvas, boxes, self._hand.steps(grip.peg, grip.disks))

    def _draw_price(self, canvas: Canvas, boxes: list[Box], steps: list[Step]) -> None:
        """Tag a tower with what carrying it would count. A single disk gets no tag."""
        if not steps or not steps[0].is_carry:
            return
        price = self._price(steps)
        draw_tag(canvas, self._place_price(price, boxes), price, canvas.theme.accent)

    def _place_price(self, price: str, tower: list[Box]) -> Box:
        """Return a place beside a tower's middle, or else above the tower."""
        geometry = self._geometry
        middle_disk = tower[len(tower) // 2]
        tag = tag_box(price, middle_disk.center)
        taken = [*tower, *resting_disks(geometry, self._position)]
        if self._shows_handle:
            taken.append(self._grips.handle())
        for place in places_beside(geometry, tag, middle_disk, tower):
            if is_clear(place, taken):
                return place
        above = place_above(geometry, tag, taken)
        return above._replace(y=max(geometry.box.y, above.y))
