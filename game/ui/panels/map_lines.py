"""The lines and dots of the map, and the player's trail along them."""

from functools import lru_cache

from game.play.help import state_graph
from game.play.review.analysis import Stretch
from game.puzzle import Rules
from game.ui.drawing import Box, Canvas, Point, mix

MARGIN = 6


def draw_map(canvas: Canvas, triangle: Box, rules: Rules, disks: int, trail: frozenset[Stretch]) -> None:
    """Draw every position and move within a triangle's box, with the trail on top."""
    canvas.kept(triangle.inset(-MARGIN), _draw_trail, rules, disks, trail, background=canvas.theme.panel)


def _draw_trail(canvas: Canvas, rules: Rules, disks: int, trail: frozenset[Stretch]) -> None:
    """Draw the trail over the web. Slips are thicker as well as of another colour, and lie on top."""
    canvas.kept(canvas.box, _draw_web, rules, disks, background=canvas.theme.panel)
    places = _places(canvas.box, disks)
    good = []
    slips = []
    for source, target, slipped in trail:
        segment = (places[source], places[target])
        if slipped:
            slips.append(segment)
        else:
            good.append(segment)
    thickness = max(2, min(4, _spacing(canvas.box, disks) * 0.3))
    canvas.segments(good, canvas.theme.good, thickness)
    canvas.segments(slips, canvas.theme.bad, thickness * 1.6)


def _draw_web(canvas: Canvas, rules: Rules, disks: int) -> None:
    """Draw a dot for each position and a line for each move. A move and its reverse share one line."""
    theme = canvas.theme
    places = _places(canvas.box, disks)
    spacing = _spacing(canvas.box, disks)
    moves = sorted(state_graph.lines(rules, disks))
    if not rules.one_way:
        moves = [(source, target) for source, target in moves if source < target]
    lines = [(places[source], places[target]) for source, target in moves]
    line_color = mix(theme.border, theme.faint, 0.45)
    canvas.segments(lines, line_color, thickness=max(1, min(2, spacing * 0.12)), tapered=rules.one_way)
    dots = [(place, place) for place in places.values()]
    canvas.segments(dots, theme.faint, thickness=max(2.2, min(8, spacing * 0.24)))


@lru_cache(maxsize=1)
def _places(box: Box, disks: int) -> dict[str, Point]:
    """Return where each position's dot lies, by the position's letters."""
    side = box.inset(MARGIN).width
    dots = state_graph.dots(disks)
    return {letters: (MARGIN + x * side, MARGIN + y * side) for letters, (x, y) in dots.items()}


def _spacing(box: Box, disks: int) -> float:
    """Return the distance from one dot to the next."""
    gaps_along_a_side: int = 2**disks - 1
    return box.inset(MARGIN).width / gaps_along_a_side
