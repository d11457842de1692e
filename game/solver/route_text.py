"""A route as text, at the speed of the pipe it is written to."""

from collections.abc import Iterator

from game.solver.interface import Route
from game.solver.plan import DiskMove, Part, walk

# A piece that overfills a pipe makes its writer and reader take turns, where they could both be working.
_PIPE_BYTES = 65_536
_LONGEST_KEPT = _PIPE_BYTES // len("A -> C\n")


def route_text(route: Route) -> Iterator[str]:
    """One `A -> C` a line, in pieces of whole lines.

    A small tower's moves are the same every time it goes between the same pegs, so its text is kept.
    """
    towers: dict[tuple[int, str, str], str] = {}

    def text_of(part: Part) -> str:
        if isinstance(part, DiskMove):
            return f"{part.move}\n"
        if not (part.source and part.target):
            return "".join(map(text_of, route.split(part)))
        key = part.disks, part.source, part.target
        if key not in towers:
            towers[key] = "".join(map(text_of, route.split(part)))
        return towers[key]

    return map(text_of, walk(route.plan, route.split, lambda task: task.length > _LONGEST_KEPT))
