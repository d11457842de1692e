"""Solvers that look every distance up, and find a route by following the distances downhill."""

from abc import abstractmethod
from collections import deque
from collections.abc import Sequence
from itertools import permutations

from game.puzzle import Position, Rules
from game.solver.hint import Hint
from game.solver.interface import ReportProgress, Solver, ignore_progress
from game.solver.listed_route import ListedRoute
from game.solver.outward import PIECES_HANDLED, OutwardDistances
from game.solver.purposes import Purposes
from game.solver.route import Route
from game.solver.tables import PatternDistances, TowerDistances
from game.solver.waypoints import Waypoint, waypoints_after

_FARTHEST_KEPT_TO = 12  # moves; the ways to a farther waypoint can be too many to try within a frame
_MOST_POSITIONS = 2_000_000  # a piece that remembers without end would be searched for ever


class _LookupSolver(Solver):
    """Routes and hints for a solver that knows nothing but each position's distance."""

    def route(self, position: Position) -> Route:
        return ListedRoute(self._downhill_from(position))

    def hint(self, position: Position) -> Hint | None:
        return self._hint_along(self._downhill_from(position))

    def hint_keeping_to(self, position: Position, shown: Sequence[Waypoint]) -> Hint | None:
        for waypoint in shown:
            moves_ahead = self.distance(position) - self.distance(waypoint.position)
            if not 0 < moves_ahead <= _FARTHEST_KEPT_TO:
                continue
            if way := self._way_to(position, waypoint.position):
                # Routes always go downhill alike, so from there on this is the route that was shown.
                return self._hint_along(way[:-1] + self._downhill_from(waypoint.position))
        return self.hint(position)

    def _downhill_from(self, position: Position) -> list[Position]:
        """Return the positions of a shortest route, taking the first best move at each."""
        positions = [position]
        for moves_left in reversed(range(self.distance(position))):
            positions.append(next(self._neighbours_at(positions[-1], moves_left)))
        return positions

    def _hint_along(self, positions: list[Position]) -> Hint | None:
        if len(positions) == 1:
            return None
        route = ListedRoute(positions)
        first = next(route.disk_moves())
        waypoints = waypoints_after(1, ListedRoute(positions[1:]))
        claims = Purposes(self, route).of_first_move()
        return Hint(first.move, first.disk, waypoints=waypoints, claims=claims)


class TableSolver(_LookupSolver):
    """The fast path for four and five pegs, where no formula is known: a table that numpy fills."""

    @staticmethod
    def accepts(rules: Rules) -> bool:
        """Return whether the rules have no pieces, and join each of four or more pegs to every other."""
        joins_all_pegs = set(rules.moves) == set(permutations(rules.pegs, 2))
        return not rules.pieces and len(rules.pegs) > 3 and joins_all_pegs

    def __init__(self, rules: Rules, goal: Position, progress: ReportProgress) -> None:
        super().__init__(rules, goal)
        self._table: TowerDistances | PatternDistances
        if goal.tower_peg:
            self._table = TowerDistances(rules.pegs, goal, progress)
        else:
            self._table = PatternDistances(rules.pegs, goal, progress)

    def distance(self, position: Position) -> int:
        self._check(position)
        return self._table.distance(position)


class _Searched(_LookupSolver):
    """A solver that searches, and may find that some positions have no way to the goal.

    Making one raises ValueError if there are more than its `most_arrangements` of the disks.
    """

    most_arrangements: int

    def __init__(self, rules: Rules, goal: Position) -> None:
        super().__init__(rules, goal)
        if len(rules.pegs) ** goal.disks > self.most_arrangements:
            raise ValueError(
                f"The {rules.name} rules need a search, and {goal.disks} disks are too many for one."
            )

    @abstractmethod
    def _look_up(self, position: Position) -> int | None:
        """Return a position's distance, or None if the search never came to it."""

    def distance(self, position: Position) -> int:
        self._check(position)
        distance = self._look_up(position)
        if distance is None:
            raise ValueError(f"The goal cannot be reached from {position}.")
        return distance

    def reaches_goal(self, position: Position) -> bool:
        self._check(position)
        return self._look_up(position) is not None


class OutwardSolver(_Searched):
    """The fast search, for missing moves and the pieces that it lists, in any mixture."""

    most_arrangements = 4**10

    @staticmethod
    def accepts(rules: Rules) -> bool:
        """Return whether every move can be undone, and every piece is one that the search knows."""
        # By its very type, since a subclass may have another rule.
        return not rules.one_way and all(type(piece) in PIECES_HANDLED for piece in rules.pieces)

    def __init__(self, rules: Rules, goal: Position, progress: ReportProgress = ignore_progress) -> None:
        super().__init__(rules, goal)
        self._distances = OutwardDistances(rules, goal, progress)

    def _look_up(self, position: Position) -> int | None:
        return self._distances.distance(position)


class SearchSolver(_Searched):
    """The solver for any rules at all: a breadth-first search backwards from the goal.

    It asks the rules for every position and move, and so assumes nothing.
    """

    most_arrangements = 4**8

    def __init__(self, rules: Rules, goal: Position, progress: ReportProgress = ignore_progress) -> None:
        super().__init__(rules, goal)
        positions = list(rules.positions(goal.disks))
        leading_to = _moves_backwards(rules, positions, progress)
        solved = [position for position in leading_to if position.letters == goal.letters]
        self._distances = _distances_to(solved, leading_to)

    def _look_up(self, position: Position) -> int | None:
        return self._distances.get(position)


def _moves_backwards(
    rules: Rules, starts: list[Position], progress: ReportProgress
) -> dict[Position, list[Position]]:
    """Return each position that play can come to, with those from which one move leads to it."""
    leading_to: dict[Position, list[Position]] = {start: [] for start in starts}
    waiting = deque(starts)
    while waiting:
        progress(1 - len(waiting) / len(leading_to))
        position = waiting.popleft()
        for move in rules.legal_moves(position):
            after = rules.play(position, move)
            if after not in leading_to:
                leading_to[after] = []
                waiting.append(after)
            leading_to[after].append(position)
        if len(leading_to) > _MOST_POSITIONS:
            raise ValueError(f"The {rules.name} rules have too many positions to search.")
    return leading_to


def _distances_to(solved: list[Position], leading_to: dict[Position, list[Position]]) -> dict[Position, int]:
    """Return the distance of each position from which a solved one can be reached."""
    distances = dict.fromkeys(solved, 0)
    queue = deque(solved)
    while queue:
        here = queue.popleft()
        for earlier in leading_to[here]:
            if earlier not in distances:
                distances[earlier] = distances[here] + 1
                queue.append(earlier)
    return distances
