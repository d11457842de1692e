"""The scales in the window: two pans on a beam, and a needle that has to stay in the green."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from game.play.puzzles.draft import Draft
from game.puzzle.pieces.scales import LARGEST_DIFFERENCE, Scales, load_of
from game.puzzle.position import Peg, Position
from game.text import tr
from game.ui.board.geometry import Geometry
from game.ui.board.look import PegNote, PieceLook
from game.ui.controls import Button
from game.ui.drawing import CREAM, GILT, JADE, Box, Canvas, Point, natural_width, styles
from game.ui.drawing.theme import rgb
from game.ui.tree import Node

_BRONZE, _DARK_BRONZE, _RED = rgb("b8893a 6b4d1c e5604c")
_PAN_SHARE = 0.9  # of its column
_FOOT_HEIGHT = 18
_CAPTION_HEIGHT = 22
_BEAM_BELOW_BASE = 3
_DIAL_SHARE = 0.16  # of a column: how far the needle's tip goes to the end of the green
_RED_BEYOND = 1.6
_MOST_SINKING = 1.4  # the editor may show a position that tips the scales
_FIRST_LIMIT = 3


class ScalesLook(PieceLook):
    """One pair of scales."""

    room_below = _BEAM_BELOW_BASE + _FOOT_HEIGHT + _CAPTION_HEIGHT

    def __init__(self, scales: Scales) -> None:
        self._scales = scales
        self.own_pegs = scales.left + scales.right

    def note(self, position: Position, peg: Peg) -> PegNote | None:
        if peg not in self.own_pegs:
            return None
        load = load_of(position, peg)
        return PegNote(tr("weighs {n}", n=load), tr("{n} kg", n=load), str(load))

    def sinking(self, position: Position) -> dict[Peg, float]:
        scales = self._scales
        difference = load_of(position, scales.left) - load_of(position, scales.right)
        share = max(-_MOST_SINKING, min(difference / scales.most, _MOST_SINKING))
        return {scales.left: share, scales.right: -share}

    def draw_behind(self, canvas: Canvas, geometry: Geometry) -> None:
        left, right = (_under(geometry.pier(peg)) for peg in self.own_pegs)
        x = (left[0] + right[0]) / 2
        y = geometry.base.bottom + _BEAM_BELOW_BASE
        _draw_needle(canvas, geometry, (x, y), lean=-geometry.sinking.get(self._scales.left, 0))
        canvas.polygon([(x, y), (x + 14, y + _FOOT_HEIGHT), (x - 14, y + _FOOT_HEIGHT)], _BRONZE, rounding=1)
        canvas.line([left, right], _BRONZE, thickness=7)
        canvas.dot((x, y), 12, GILT)

        caption = tr("at most {n} apart", n=self._scales.most)
        width = canvas.width_of(caption, styles.SMALL_LABEL) + 2 * styles.M
        plate = Box(x - width / 2, y + _FOOT_HEIGHT, width, _CAPTION_HEIGHT)
        plate = plate._replace(x=max(geometry.box.x, min(plate.x, geometry.box.right - width)))
        canvas.panel(plate, _DARK_BRONZE, _BRONZE, radius=7)
        canvas.text(caption, styles.SMALL_LABEL.colored(CREAM), plate, "center")

    def draw_foot(self, canvas: Canvas, geometry: Geometry, peg: Peg) -> None:
        pier = geometry.pier(peg)
        canvas.kept(Box.around(pier.center, geometry.column * _PAN_SHARE, pier.height), _draw_pan)


def _under(pier: Box) -> Point:
    x, _ = pier.center
    return x, pier.bottom + _BEAM_BELOW_BASE - 1


def _draw_pan(canvas: Canvas) -> None:
    """Draw a bowl with a flat bottom, which is wide enough for its label."""
    box = canvas.box.inset(1.5)
    curve = min(box.height * 1.1, box.width * 0.16)
    angles = [math.pi / 2 * step / 8 for step in range(9)]
    side = [(curve * (1 - math.cos(angle)), box.height * math.sin(angle)) for angle in angles]
    outline = [(box.x + inward, box.y + down) for inward, down in side]
    outline += [(box.right - inward, box.y + down) for inward, down in reversed(side)]
    canvas.polygon(outline, _DARK_BRONZE)
    canvas.line([*outline, outline[0]], GILT, thickness=2)


def _draw_needle(canvas: Canvas, geometry: Geometry, pivot: Point, lean: float) -> None:
    """Draw a dial between the pegs' tips. A `lean` of 1 points at the right end of its green."""
    x, y = pivot
    radius = y - geometry.peg_top - styles.S
    green_angle = min(geometry.column * _DIAL_SHARE, 36) / radius

    def on_dial(share: float, reach: float = radius) -> Point:
        return x + reach * math.sin(share * green_angle), y - reach * math.cos(share * green_angle)

    shares = [step / 4 for step in range(-4, 5)]
    canvas.line([on_dial(share * _RED_BEYOND) for share in shares], _RED, thickness=5)
    canvas.line([on_dial(share * 1.1) for share in shares], JADE, thickness=7)
    canvas.line([pivot, on_dial(lean, reach=radius - styles.S)], canvas.theme.accent, thickness=2.5)


def editor_controls(draft: Draft, edit: Callable[[Draft], None]) -> list[Node]:
    """Return a button that steps through the pairs of pegs, and one that steps through the limits."""
    scales = next((piece for piece in draft.rules.pieces if isinstance(piece, Scales)), None)

    def change_to(new: Scales | None) -> None:
        edit(draft.with_piece_changed(scales, new))

    def pair_label(pegs: str) -> str:
        return tr("Scales: {pegs}", pegs=pegs)

    pair = Button(
        "scales",
        pair_label(f"{scales.left} {scales.right}") if scales else tr("Scales"),
        lambda: change_to(_on_next_pair(scales, draft.rules.pegs)),
        switched_on=scales is not None,
    )
    # One width for every label, so that the button stays under the pointer from click to click.
    pair.at_least(natural_width(pair_label("D D"), styles.LABEL) + 2 * styles.L + styles.S)
    most = scales.most if scales else _FIRST_LIMIT
    looser = replace(scales, most=most % LARGEST_DIFFERENCE + 1) if scales else None
    limit = Button(
        "limit", tr("at most {n} apart", n=most), lambda: change_to(looser), enabled=scales is not None
    )
    return [pair, limit]


def _on_next_pair(scales: Scales | None, pegs: str) -> Scales | None:
    """Begin with the pairs that leave the two ends free, where the start and the goal usually are."""
    pairs = sorted(combinations(pegs, 2), key=lambda pair: pegs[0] in pair or pegs[-1] in pair)
    if scales is None:
        return Scales(*pairs[0], _FIRST_LIMIT)
    following = pairs[pairs.index((scales.left, scales.right)) + 1 :]
    return Scales(*following[0], scales.most) if following else None
