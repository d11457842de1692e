"""Four and five pegs. No formula is known for these, so the route follows a table of distances downhill."""

from collections.abc import Callable

from game.puzzle import Position, Rules
from game.solver.interface import Hint, Route, Solver
from game.solver.plan import DiskMove, Part, Task
from game.solver.reasons import explain_route
from game.solver.tables import PatternDistances, TowerDistances


class TableSolver(Solver):
    def __init__(self, rules: Rules, goal: Position, progress: Callable[[float], None]) -> None:
        super().__init__(rules, goal)
        self._table = (TowerDistances if goal.tower_peg else PatternDistances)(rules.pegs, goal, progress)

    def distance(self, position: Position) -> int:
        self._check(position)
        return self._table.distance(position)

    def route(self, position: Position) -> Route:
        positions = [position]
        for left in reversed(range(self.distance(position))):
            here = positions[-1]
            neighbours = (self.rules.play(here, move) for move in self.rules.legal_moves(here))
            positions.append(next(there for there in neighbours if self.distance(there) == left))
        return _ListedRoute(positions)

    def hint(self, position: Position) -> Hint | None:
        moves = list(self.route(position).disk_moves())
        return Hint(moves[0].move, moves[0].disk, explain_route(moves, self.goal)) if moves else None


class _ListedRoute(Route):
    """Within the limits on disks these routes stay under 255 moves, so this one keeps its positions."""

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
