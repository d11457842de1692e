"""What the disks stand on: the pegs, their names, and one plank or a pier for each peg."""

from collections.abc import Collection
from random import Random

from game.puzzle.position import Move, Peg, Position
from game.text import tr
from game.ui.board.bridges import draw_bridges
from game.ui.board.disks import GLEAM_OPACITY, Stand
from game.ui.board.geometry import Geometry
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
_NARROWEST_IN_FULL_SIZE = 70
_PLANK_RADIUS = 10
_, _DARK_WOOD = WOOD


def draw_stand(
    canvas: Canvas,
    geometry: Geometry,
    stand: Stand,
    position: Position,
    goal: Peg | None,
    lit: Collection[Peg] = (),
    lifted_from: Peg | None = None,
    keys: bool = False,
) -> None:
    """Draw the pegs and their base. The goal is marked on the base, where no disk can cover it.

    The bridges from `lifted_from` to the `lit` pegs are lit too. With `keys`, each peg shows its key.
    """
    if stand.ways:
        lit_ways = [Move(lifted_from, peg) for peg in lit if lifted_from]
        draw_bridges(canvas, geometry, stand.ways, lit_ways)
    for look in stand.looks:
        look.draw_behind(canvas, geometry)
    for peg in geometry.pegs:
        _draw_rod(canvas, geometry.rod(peg, stand.capacity(peg)), is_lit=peg in lit)
    _draw_base(canvas, geometry, stand)
    for peg in geometry.pegs:
        names = _names_of(peg, stand, position, is_goal=peg == goal)
        color = GILT if peg == goal else CREAM
        if peg in lit:
            color = JADE
        name, taken = _draw_label(canvas, geometry, stand, peg, names, styles.LABEL.colored(color), keys)
        if peg == goal and name != names[0]:
            # There was no room for the word, and colour alone is not enough.
            draw_star(canvas, (taken.right + 9, taken.center[1]), size=13, color=GILT)


def _draw_base(canvas: Canvas, geometry: Geometry, stand: Stand) -> None:
    """Draw one plank, or else a pier for each peg that no piece holds up."""
    holders = {peg: look for look in stand.looks for peg in look.own_pegs}
    planks = [geometry.base]
    if stand.on_piers:
        planks = [geometry.pier(peg) for peg in geometry.pegs if peg not in holders]
    for plank in planks:
        _draw_feet(canvas, plank)
        canvas.kept(plank, _draw_plank)
    for peg, look in holders.items():
        look.draw_foot(canvas, geometry, peg)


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


def _names_of(peg: Peg, stand: Stand, position: Position, is_goal: bool) -> list[str]:
    """Return the ways to write a peg's name, from the longest to the shortest."""
    notes = [note for look in stand.looks if (note := look.note(position, peg))]
    in_brief = [peg, *(note.brief for note in notes)]
    fullest = " · ".join([peg, *(note.full for note in notes)])
    if is_goal:
        fullest = tr("{peg} · goal", peg=" · ".join(in_brief))
    barest = [peg, *(note.figure or note.brief for note in notes[-1:])]
    return [fullest, " · ".join(in_brief), " ".join(in_brief), " ".join(barest)]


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
    pier = geometry.pier(peg)
    width = pier.width if stand.on_piers else geometry.column - styles.S
    x, y = pier.center
    label = Box.around((x, y + 1), width - styles.XS, height=22)
    smaller = style.sized(styles.SMALL_LABEL.size)
    widths = {name: canvas.width_of(name, smaller) for name in names}
    shows_key = keys and label.width >= max(_NARROWEST_KEYED, widths[names[1]] + _KEY_ROOM)
    if shows_key:
        label = label.without_left(_KEY_ROOM)
    name = next((name for name in names if widths[name] <= label.width), names[-1])
    if label.width < _NARROWEST_IN_FULL_SIZE:
        style = smaller
    taken = canvas.text(name, style, label, "center")
    if shows_key:
        key = str(geometry.pegs.index(peg) + 1)
        draw_key(canvas, (taken.x - 15, y + 1), key)
    return name, taken
