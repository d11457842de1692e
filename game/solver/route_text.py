"""A route as text, at the speed of the pipe it is written to."""

from collections.abc import Iterator

from game.solver.plan import DiskMove, Part, Task, walk
from game.solver.route import Route

# A piece that overfills a pipe makes its writer and reader take turns, where they could both be working.
_PIPE_BYTES = 65_536
_MOST_MOVES_IN_A_PIECE = _PIPE_BYTES // len("A -> C\n")


def route_text(route: Route) -> Iterator[str]:
    """Yield a route as one `A -> C` a line, in pieces of whole lines.

    A small tower's moves are the same every time it goes between the same pegs, so its text is kept.
    """
    tower_texts: dict[tuple[int, str | None, str | None], str] = {}

    def text_of(part: Part) -> str:
        if isinstance(part, DiskMove):
            return f"{part.move}\n"
        if not part.is_tower_to_tower:
            return text_of_parts(part)
        tower = (part.disks, part.source, part.target)
        if tower not in tower_texts:
            tower_texts[tower] = text_of_parts(part)
        return tower_texts[tower]

    def text_of_parts(task: Task) -> str:
        return "".join(map(text_of, route.split(task)))

    pieces = walk(route.plan, route.split, should_open=lambda task: task.length > _MOST_MOVES_IN_A_PIECE)
    return map(text_of, pieces)
