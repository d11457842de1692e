"""What the disks stand on: the pegs, their names, and one plank or a pier for each peg."""

from collections.abc import Collection
from random import Random

from game.puzzle.position import Move, Peg
from game.text import tr
from game.ui.board.bridges import draw_bridges
from game.ui.board.geometry import Geometry
from game.ui.board.pieces import GLEAM_OPACITY, Stand
from game.ui.drawing import (
    BLACK,
    BRASS,
    CREAM,
    GILT,
    JADE,
    WOOD,
    Box,
    Canvas,
    Gradient,
    draw_key,
    draw_star,
    mix,
    styles,
)

_KEY_ROOM = 26
_NARROWEST_KEYED = 60
_PLANK_RADIUS = 10
_, _DARK_WOOD = WOOD


def draw_stand(
    canvas: Canvas,
    geometry: Geometry,
    stand: Stand,
    goal: Peg | None,
    lit: Collection[Peg] = (),
    lifted_from: Peg | None = None,
    keys: bool = False,
) -> None:
    """Draw the pegs and their base. The goal is marked on the base, where no disk can cover it.

    The bridges from `lifted_from` to the `lit` pegs are lit too. With `keys`, each peg shows its key.
    """
    planks = [geometry.base]
    if stand.ways:
        planks = [geometry.pier(peg) for peg in geometry.pegs]
        lit_ways = [Move(lifted_from, peg) for peg in lit if lifted_from]
        draw_bridges(canvas, geometry, stand.ways, lit_ways)
    for peg in geometry.pegs:
        _draw_rod(canvas, geometry.rod(peg, stand.capacity(peg)), is_lit=peg in lit)
    for plank in planks:
        _draw_feet(canvas, plank)
        canvas.kept(plank, _draw_plank)
    for peg in geometry.pegs:
        names = _names_of(peg, stand.capacity(peg), is_goal=peg == goal)
        color = GILT if peg == goal else CREAM
        if peg in lit:
            color = JADE
        name, taken = _draw_label(canvas, geometry, stand, peg, names, styles.LABEL.colored(color), keys)
        if peg == goal and name == names[-1]:
            # There was no room for the word, and colour alone is not enough.
            draw_star(canvas, (taken.right + 9, geometry.label_y), size=13, color=GILT)


def _draw_feet(canvas: Canvas, plank: Box) -> None:
    middle, _ = plank.center
    width = min(plank.height, plank.width * 0.13)
    spread = min(plank.width * 0.43, plank.width / 2 - width)
    color = mix(_DARK_WOOD, BLACK, 0.35)
    for x in (middle - spread, middle + spread):
        foot = Box.around((x, plank.bottom + 1), width, height=plank.height * 0.45)
        canvas.panel(foot, color, radius=3)


def _draw_rod(canvas: Canvas, rod: Box, is_lit: bool) -> None:
    stops = BRASS
    if is_lit:
        halo = rod.inset(sides=-rod.width * 2.2, ends=-rod.width * 1.5)
        canvas.glow(halo, canvas.theme.good, opacity=0.43)
        stops = tuple(mix(stop, canvas.theme.good, 0.7) for stop in BRASS)
    canvas.panel(rod, Gradient(stops, across=True), radius=rod.width)


def _draw_plank(canvas: Canvas) -> None:
    """The grain and the lit edge are measured in whole pixels, which keeps them crisp."""
    width, height = canvas.size
    radius = canvas.pixels(_PLANK_RADIUS)
    random = Random(1)
    canvas.panel(canvas.box, Gradient(WOOD), radius=_PLANK_RADIUS)
    for _ in range(width // height * 2):
        length = random.randint(height, 5 * height)
        x = random.randint(radius, max(radius, width - radius - length))
        y = random.randint(height // 6, height - 3)
        grain = Box(x, y, length, max(1, height // 36))
        canvas.panel(grain.scaled(canvas.pixel), BLACK, radius=0, opacity=0.102)
    lit_edge = Box(radius // 2, 0, width - radius, max(1, height // 14))
    canvas.panel(lit_edge.scaled(canvas.pixel), CREAM, radius=_PLANK_RADIUS, opacity=GLEAM_OPACITY)


def _names_of(peg: Peg, capacity: int | None, is_goal: bool) -> list[str]:
    """Return the ways to write a peg's name, from the longest to the shortest."""
    name = peg if capacity is None else f"{peg} · {capacity}"
    if is_goal:
        return [tr("{peg} · goal", peg=name), name]
    if capacity is None:
        return [name]
    return [tr("{peg} · holds {n}", peg=peg, n=capacity), name]


def _draw_label(
    canvas: Canvas,
    geometry: Geometry,
    stand: Stand,
    peg: Peg,
    names: list[str],
    style: styles.Style,
    keys: bool,
) -> tuple[str, Box]:
    """Write the longest of a peg's names that fits on the base, with its key beside it if there is room.

    Return the name that was written, and the room that it took.
    """
    width = geometry.pier(peg).width if stand.ways else geometry.column
    label = Box.around((geometry.peg_x(peg), geometry.label_y), width - styles.M, height=22)
    shows_key = keys and label.width >= _NARROWEST_KEYED
    if shows_key:
        label = label.without_left(_KEY_ROOM)
    smaller = style.sized(styles.SMALL_LABEL.size)
    fitting = (name for name in names if canvas.width_of(name, smaller) <= label.width)
    name = next(fitting, names[-1])
    taken = canvas.text(name, style, label, "center")
    if shows_key:
        key = str(geometry.pegs.index(peg) + 1)
        draw_key(canvas, (taken.x - 15, geometry.label_y), key)
    return name, taken
