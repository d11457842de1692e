"""Solvers that look every distance up, and find a route by following the distances downhill."""

import sys
from abc import abstractmethod
from collections import defaultdict, deque
from itertools import permutations

from game.puzzle import Position, Rules
from game.solver.hint import Cause, Group, Hint, SubGoal
from game.solver.interface import ReportProgress, Route, Solver, ignore_progress
from game.solver.listed_route import ListedRoute
from game.solver.outward import OutwardDistances
from game.solver.plan import DiskMove

_BYTES_TO_IMPORT_NUMPY = 100_000_000
MOST_SEARCHED = 4**8
"""How many arrangements of the disks a search will take on."""


class _LookupSolver(Solver):
    """Routes and hints for a solver that knows nothing but each position's distance."""

    def route(self, position: Position) -> Route:
        positions = [position]
        for moves_left in reversed(range(self.distance(position))):
            positions.append(self._neighbour_at(positions[-1], moves_left))
        return ListedRoute(positions)

    def hint(self, position: Position) -> Hint | None:
        route = self.route(position)
        moves = list(route.disk_moves())
        if not moves:
            return None
        links = _moves_of_ever_larger_disks(moves)
        if len(links) > 1:
            return self._hint_to_make_way(route, links)

        # The disk that moves first is the largest that moves at all.
        first, *later = moves
        if all(move.disk != first.disk for move in later):
            cause = Cause.HOME_FOR_GOOD
        elif first.target == self.goal.peg_of(first.disk):
            cause = Cause.WAITS
        else:
            cause = Cause.ON_ITS_WAY
        return Hint.because(cause, self._way_home(first))

    def _hint_to_make_way(self, route: Route, links: list[DiskMove]) -> Hint:
        """Explain the first move by the largest disk, and by where the smaller ones must wait for it."""
        largest, *smaller = reversed(links)
        chain = [SubGoal(move.disk, move.source, move.target) for move in smaller]
        before_largest = route.position_at(largest.number - 1)
        split = _groups_smaller_than(largest.disk, before_largest, self.rules.pegs)
        return Hint.because(Cause.SPLITS, self._way_home(largest), *chain, split=split)

    def _way_home(self, move: DiskMove) -> SubGoal:
        """Describe a move as its disk's way to its goal peg, or as the first stop on that way."""
        home = self.goal.peg_of(move.disk)
        if move.target == home:
            return SubGoal(move.disk, move.source, home)
        return SubGoal(move.disk, move.source, home, via=move.target)

    def _neighbour_at(self, position: Position, distance: int) -> Position:
        """Return the first position, one move away, that is at this distance from the goal."""
        neighbours = (self.rules.play(position, move) for move in self.rules.legal_moves(position))
        return next(neighbour for neighbour in neighbours if self._is_at(neighbour, distance))

    def _is_at(self, position: Position, distance: int) -> bool:
        return self.distance(position) == distance


def _moves_of_ever_larger_disks(moves: list[DiskMove]) -> list[DiskMove]:
    """Return the first move, and each move of a disk larger than any that has moved before it."""
    links = [moves[0]]
    for move in moves:
        if move.disk > links[-1].disk:
            links.append(move)
    return links


def _groups_smaller_than(disk: int, position: Position, pegs: str) -> tuple[Group, ...]:
    """Return the disks smaller than `disk`, peg by peg, in the order of each peg's smallest."""
    groups = []
    for peg in pegs:
        smaller = tuple(each for each in position.stack(peg) if each < disk)
        if smaller:
            groups.append(Group(smaller, peg))
    return tuple(sorted(groups, key=lambda group: min(group.disks)))


class TableSolver(_LookupSolver):
    """The fast path for four and five pegs, where no formula is known: a table that numpy fills."""

    @staticmethod
    def accepts(rules: Rules) -> bool:
        """Return whether the rules are plain, and join each of four or more pegs to every other."""
        joins_all_pegs = set(rules.moves) == set(permutations(rules.pegs, 2))
        return rules.plain and len(rules.pegs) > 3 and joins_all_pegs

    def __init__(self, rules: Rules, goal: Position, progress: ReportProgress) -> None:
        if "numpy" not in sys.modules:
            bytes(_BYTES_TO_IMPORT_NUMPY)  # raises MemoryError where the import would end the process
        from game.solver.tables import PatternDistances, TowerDistances  # numpy is slow to import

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

    Making one raises ValueError if there are more than `MOST_SEARCHED` arrangements.
    """

    def __init__(self, rules: Rules, goal: Position) -> None:
        super().__init__(rules, goal)
        if len(rules.pegs) ** goal.disks > MOST_SEARCHED:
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

    def _is_at(self, position: Position, distance: int) -> bool:
        # A neighbour may be a dead end, for which `distance` would raise.
        return self._look_up(position) == distance


class OutwardSolver(_Searched):
    """The fast search, for missing moves, magnets and short pegs in any mixture."""

    @staticmethod
    def accepts(rules: Rules) -> bool:
        """Return whether every move can be undone, and no subclass can have added a rule."""
        return type(rules) is Rules and not rules.one_way

    def __init__(self, rules: Rules, goal: Position, progress: ReportProgress = ignore_progress) -> None:
        super().__init__(rules, goal)
        self._distances = OutwardDistances(rules, goal, progress)

    def _look_up(self, position: Position) -> int | None:
        return self._distances.distance(position)


class SearchSolver(_Searched):
    """The solver for any rules at all: a breadth-first search backwards from the goal.

    It asks the rules for every position and move, and so assumes nothing.
    """

    def __init__(self, rules: Rules, goal: Position, progress: ReportProgress = ignore_progress) -> None:
        super().__init__(rules, goal)
        positions = list(rules.positions(goal.disks))
        solved = [position for position in positions if position.letters == goal.letters]
        leading_to = _moves_backwards(rules, positions, progress)
        self._distances = _distances_to(solved, leading_to)

    def _look_up(self, position: Position) -> int | None:
        return self._distances.get(position)


def _moves_backwards(
    rules: Rules, positions: list[Position], progress: ReportProgress
) -> dict[Position, list[Position]]:
    """Return, for each position, those from which one move leads to it. Not every move can be undone."""
    leading_to = defaultdict(list)
    for done, position in enumerate(positions):
        progress(done / len(positions))
        for move in rules.legal_moves(position):
            leading_to[rules.play(position, move)].append(position)
    return leading_to


def _distances_to(solved: list[Position], leading_to: dict[Position, list[Position]]) -> dict[Position, int]:
    """Return the distance of each position from which a solved one can be reached."""
    distances = dict.fromkeys(solved, 0)
    queue = deque(solved)
    while queue:
        here = queue.popleft()
        for earlier in leading_to.get(here, ()):
            if earlier not in distances:
                distances[earlier] = distances[here] + 1
                queue.append(earlier)
    return distances
