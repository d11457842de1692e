"""Solvers that look every distance up, and find a route by following the distances downhill."""

import sys
from collections import defaultdict, deque
from collections.abc import Callable
from itertools import permutations

from game.puzzle import Position, Rules
from game.solver.hint import Cause, Group, Hint, SubGoal
from game.solver.interface import Route, Solver
from game.solver.plan import DiskMove, Part, Task

_ROOM_FOR_NUMPY = 100_000_000
MOST_SEARCHED = 4**8
"""Arrangements of the disks."""


class _LookupSolver(Solver):
    def route(self, position: Position) -> Route:
        positions = [position]
        for left in reversed(range(self.distance(position))):
            here = positions[-1]
            neighbours = (self.rules.play(here, move) for move in self.rules.legal_moves(here))
            positions.append(next(there for there in neighbours if self._is_at(there, left)))
        return _ListedRoute(positions)

    def hint(self, position: Position) -> Hint | None:
        route = self.route(position)
        moves = list(route.disk_moves())
        if not moves:
            return None
        first, *rest = (SubGoal(*move[:3]) for move in moves)
        links = [moves[0]]  # each move of a disk larger than any that has moved before it
        for move in moves:
            if move.disk > links[-1].disk:
                links.append(move)
        if len(links) > 1:
            largest, *chain = (SubGoal(*move[:3]) for move in reversed(links))
            if (home := self.goal.peg_of(largest.disk)) != largest.target:
                largest = largest._replace(target=home, via=largest.target)
            waiting = route.position_at(links[-1].number - 1)
            stacks = {
                peg: tuple(d for d in waiting.stack(peg) if d < largest.disk) for peg in self.rules.pegs
            }
            split = sorted(
                (Group(disks, peg) for peg, disks in stacks.items() if disks),
                key=lambda group: group.disks[-1],
            )
            return Hint.because(Cause.SPLITS, largest, *chain, split=tuple(split))
        if all(each.disk != first.disk for each in rest):
            return Hint.because(Cause.HOME_FOR_GOOD, first)
        if (home := self.goal.peg_of(first.disk)) == first.target:
            return Hint.because(Cause.WAITS, first)
        return Hint.because(Cause.ON_ITS_WAY, first._replace(target=home, via=first.target))

    def _is_at(self, position: Position, distance: int) -> bool:
        return self.distance(position) == distance


class TableSolver(_LookupSolver):
    """The fast path for four and five pegs, where no formula is known."""

    @staticmethod
    def accepts(rules: Rules) -> bool:
        """Plain rules that join every peg to every other."""
        return rules.plain and len(rules.pegs) > 3 and set(rules.moves) == set(permutations(rules.pegs, 2))

    def __init__(self, rules: Rules, goal: Position, progress: Callable[[float], None]) -> None:
        if "numpy" not in sys.modules:
            bytes(_ROOM_FOR_NUMPY)  # raises MemoryError where the import would end the process
        from game.solver.tables import PatternDistances, TowerDistances  # numpy is slow to import

        super().__init__(rules, goal)
        self._table = (TowerDistances if goal.tower_peg else PatternDistances)(rules.pegs, goal, progress)

    def distance(self, position: Position) -> int:
        self._check(position)
        return self._table.distance(position)


class SearchSolver(_LookupSolver):
    """Any rules at all, by a breadth-first search backwards from the goal."""

    def __init__(
        self, rules: Rules, goal: Position, progress: Callable[[float], None] = lambda share: None
    ) -> None:
        super().__init__(rules, goal)
        if len(rules.pegs) ** goal.disks > MOST_SEARCHED:
            raise ValueError(
                f"The {rules.name} rules need a search, and {goal.disks} disks are too many for one."
            )
        positions = list(rules.positions(goal.disks))
        leading_to = defaultdict(list)
        for done, position in enumerate(positions):
            progress(done / len(positions))
            for move in rules.legal_moves(position):
                leading_to[rules.play(position, move)].append(position)
        self._distances = {position: 0 for position in positions if position.letters == goal.letters}
        queue = deque(self._distances)
        while queue:
            here = queue.popleft()
            for earlier in leading_to[here]:
                if earlier not in self._distances:
                    self._distances[earlier] = self._distances[here] + 1
                    queue.append(earlier)

    def distance(self, position: Position) -> int:
        self._check(position)
        if position not in self._distances:
            raise ValueError(f"The goal cannot be reached from {position}.")
        return self._distances[position]

    def _is_at(self, position: Position, distance: int) -> bool:
        return self._distances.get(position) == distance


class _ListedRoute(Route):
    """A route that is short enough to keep its positions."""

    def __init__(self, positions: list[Position]) -> None:
        self._positions = positions
        self._moves = [self._find_move(number) for number in range(1, len(positions))]
        super().__init__(positions[0], self._task(0, len(self._moves)))

    def split(self, task: Task) -> list[Part]:
        parts: list[Part] = []
        done = task.moves_before
        for move in self._moves[done : task.last]:
            if move.disk == task.disks:
                parts += [self._task(done, move.number - 1), move]
                done = move.number
        parts.append(self._task(done, task.last))
        return [part for part in parts if isinstance(part, DiskMove) or part.length]

    def _position_at(self, count: int) -> Position:
        return self._positions[count]

    def _find_move(self, number: int) -> DiskMove:
        before, after = self._positions[number - 1 : number + 1]
        (disk,) = before.differences(after)
        return DiskMove(disk, before.peg_of(disk), after.peg_of(disk), number)

    def _task(self, moves_before: int, last: int) -> Task:
        disks = max((move.disk for move in self._moves[moves_before:last]), default=1)
        pegs = "".join(sorted(set(self._positions[last].letters[-disks:])))
        return Task(disks, None, pegs if len(pegs) == 1 else None, moves_before, last - moves_before, pegs)
