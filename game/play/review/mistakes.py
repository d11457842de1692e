"""A run of wasted moves is one mistake. Its cause comes from setting it against a shortest route."""

from enum import Enum, auto
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.review.analysis import Analysis
from game.puzzle import Position
from game.solver import Route, Solver
from game.solver.plan import DiskMove, walk

_STEPS_TO_RECOVER = 3
"""After this many best steps in a row the player is back on course, and a new slip has a new cause."""
_LEAST_SHARE_OF_NEW_POSITIONS = 0.75
"""Steps that find fewer new positions than this are a wander, in which no plan should be read."""


class Mistake(NamedTuple):
    """A mistake is the steps from `first` to `last`, which wasted `cost` moves. All count from 1."""

    number: int
    first: int
    last: int
    cost: int

    @property
    def steps_before(self) -> int:
        """How many steps had been made when it began."""
        return self.first - 1

    @property
    def steps(self) -> range:
        """The number of each of its steps."""
        return range(self.first, self.last + 1)


def find_mistakes(attempt: Attempt, analysis: Analysis) -> list[Mistake]:
    """Return an attempt's mistakes in order, in one pass. Every slip is in exactly one of them."""
    mistakes: list[Mistake] = []
    last = 0
    for slip in analysis.slips:
        if slip.move <= last:
            continue
        last = _last_step(attempt, analysis, first=slip.move)
        cost = analysis.wasted_after(last) - analysis.wasted_after(slip.move - 1)
        mistakes.append(Mistake(number=len(mistakes) + 1, first=slip.move, last=last, cost=cost))
    return mistakes


def _last_step(attempt: Attempt, analysis: Analysis, first: int) -> int:
    """Return where the mistake that begins with a slip ends.

    It is over once the player is back where it began, is nearer the goal than that, or has recovered.
    """
    start = attempt.position_after(first - 1)
    distance_at_start = analysis.distances[first - 1]
    last_slip = first
    for step in range(first, attempt.cursor + 1):
        distance = analysis.distances[step]
        if distance == distance_at_start and attempt.position_after(step) == start:
            return step
        if analysis.wasted_at(step):
            last_slip = step
        if distance < distance_at_start or step - last_slip == _STEPS_TO_RECOVER:
            break
    return last_slip


class CauseKind(Enum):
    """The kinds of cause. A mistake has the first that is true of it."""

    CAME_BACK = auto()
    WRONG_TOWER = auto()
    NEEDLESS_DISK = auto()
    TOO_SOON = auto()
    """A disk moved while a larger one should have."""
    WRONG_PEG = auto()
    LONGER_WAY = auto()


class Cause(NamedTuple):
    """A cause sets what the player had `built` by step `until` beside what was `needed`."""

    fault: CauseKind
    until: int
    built: Position
    needed: Position
    """A position on a shortest route from the start of the mistake."""
    disk: int
    """The largest disk that had moved by then."""
    overdue_disk: int | None = None
    """With `CauseKind.TOO_SOON`, the larger disk that should have moved."""


def cause_of(mistake: Mistake, attempt: Attempt, solver: Solver) -> Cause:
    """Work out a mistake's cause. That takes a route and a pass over its steps, so keep the answer."""
    start = attempt.position_after(mistake.steps_before)
    end = attempt.position_after(mistake.last)
    route = solver.route(start)
    disks = {step: _disk_moved(attempt, step) for step in mistake.steps}

    if end != start and not _wanders(mistake, attempt):
        cause = _wrong_tower(mistake, attempt, route, disks) or _wrong_disk(attempt, route, disks)
        if cause:
            return cause
    fault = CauseKind.CAME_BACK if end == start else CauseKind.LONGER_WAY
    largest = max(disks.values())
    return Cause(fault, mistake.last, built=end, needed=_next_waypoint(route, largest), disk=largest)


def _disk_moved(attempt: Attempt, step: int) -> int:
    """Return the disk that a step moved, or the largest that it carried."""
    disk = attempt.position_after(step - 1).lowest_of(attempt.steps[step - 1].step)
    assert disk is not None, "a legal step moves a disk"
    return disk


def _wanders(mistake: Mistake, attempt: Attempt) -> bool:
    visited = {attempt.position_after(step) for step in mistake.steps}
    return len(visited) < _LEAST_SHARE_OF_NEW_POSITIONS * len(mistake.steps)


def _wrong_tower(mistake: Mistake, attempt: Attempt, route: Route, disks: dict[int, int]) -> Cause | None:
    """Blame the last tower that was built, if the route has it on another peg when a larger disk goes."""
    size = 0
    until = 0
    largest_moved = 0
    for step, disk in disks.items():
        largest_moved = max(largest_moved, disk)
        if attempt.position_after(step).small_tower >= largest_moved:
            size = largest_moved
            until = step

    # A tower that was finished in the first half of a mistake does not explain the rest of it.
    steps_to_build = until - mistake.steps_before
    if size < 2 or 2 * steps_to_build < len(mistake.steps) or size in route.idle_disks():
        return None
    built = attempt.position_after(until)
    needed = route.position_at(_moves_before_larger(route, size))
    if needed.small_tower < size or needed.peg_of(size) == built.peg_of(size):
        return None
    return Cause(CauseKind.WRONG_TOWER, until, built, needed, size)


def _wrong_disk(attempt: Attempt, route: Route, disks: dict[int, int]) -> Cause | None:
    """Blame the first move of the largest disk that moved, unless the route makes that move too."""
    disk = max(disks.values())
    until = min(step for step, moved in disks.items() if moved == disk)
    built = attempt.position_after(until)
    due = _first_move(route, smallest=disk)
    if due is None or disk in route.idle_disks():
        return Cause(CauseKind.NEEDLESS_DISK, until, built, _next_waypoint(route, disk), disk)
    needed = route.position_at(due.number)
    if due.disk > disk:
        return Cause(CauseKind.TOO_SOON, until, built, needed, disk, overdue_disk=due.disk)
    if due.target != built.peg_of(disk):
        return Cause(CauseKind.WRONG_PEG, until, built, needed, disk)
    return None


def _next_waypoint(route: Route, disk: int) -> Position:
    """Return where the route leads the disks up to this one. If a larger goes at once, look past that."""
    moves = max(1, _moves_before_larger(route, disk))
    return route.position_at(min(moves, route.length))


def _moves_before_larger(route: Route, disk: int) -> int:
    """Return how many moves a route makes before a larger disk goes: all of them, if none does."""
    move = _first_move(route, smallest=disk + 1)
    if move is None:
        return route.length
    return move.number - 1


def _first_move(route: Route, smallest: int) -> DiskMove | None:
    """Return the route's first move of a disk of at least this size, without listing the moves before it."""
    parts = walk(route.plan, route.split, should_open=lambda task: task.disks >= smallest and task.length > 0)
    for part in parts:
        if isinstance(part, DiskMove) and part.disk >= smallest:
            return part
    return None
