"""Exact distance, route and hint on three pegs, under any rules, in time linear in the disks."""

from collections.abc import Callable
from functools import cache, lru_cache

from game.puzzle import Position, Rules
from game.puzzle.position import Peg
from game.solver.hint import Cause, Hint, SubGoal
from game.solver.interface import Route, Solver
from game.solver.plan import DiskMove, Part, Task, walk
from game.solver.transfer_costs import THREE_PEGS, Transfer, TransferCosts, transfer_costs

_SMALL_DISKS = 6

Costs = dict[Peg, int]
"""A number of moves for each peg on which a tower of the smaller disks might stand."""


class ThreePegSolver(Solver):
    @staticmethod
    def accepts(rules: Rules) -> bool:
        """Plain rules under which every peg can be reached from every other."""
        left, entered = {move.source for move in rules.moves}, {move.target for move in rules.moves}
        return rules.plain and rules.pegs == THREE_PEGS and left == entered == set(THREE_PEGS)

    def __init__(self, rules: Rules, goal: Position) -> None:
        super().__init__(rules, goal)
        self._transfers = transfer_costs(rules, goal.disks)
        self._spreading = _spreading_costs(self._transfers, goal)
        # A move seldom touches the large disks, and the small ones have few arrangements. So with both
        # remembered, each distance along a list of moves costs two look-ups.
        self._outlook: Callable[[str], Costs] = lru_cache(maxsize=1024)(self._find_outlook)
        self._gathering = cache(lambda letters: _gathering_costs(self._transfers, Position(letters))[-1])

    def distance(self, position: Position) -> int:
        self._check(position)
        letters, goal = position.letters, self.goal.letters
        larger = letters[:-_SMALL_DISKS]
        if goal.startswith(larger):
            return 0 if letters == goal else min(self._outlook(letters).values())
        gathering = self._gathering(letters[-_SMALL_DISKS:])
        return min([gathering[peg] + rest for peg, rest in self._outlook(larger).items()])

    def route(self, position: Position) -> "ThreePegRoute":
        return ThreePegRoute(self._transfers, position, self.goal, self._spreading, self.distance(position))

    def hint(self, position: Position) -> Hint | None:
        chain = self.route(position).sub_goals()
        if not chain:
            return None
        if len(chain) > 1:
            cause = Cause.CLEARS_WAY
        elif chain[0].via:
            straight = (chain[0].source, chain[0].target) in self.rules.moves
            cause = Cause.SHORTER_DETOUR if straight else Cause.FORCED_DETOUR
        else:
            cause = Cause.LAST_HOME if len(position.differences(self.goal)) == 1 else Cause.LARGEST_HOME
        return Hint.because(cause, *chain)

    def _find_outlook(self, letters: str) -> Costs:
        """The moves left once the smaller disks have gathered on a peg, given where the larger ones are.

        Not every disk of `letters` is home. A peg on which there is no use in gathering is left out.
        """
        disk = self.goal.disks - len(letters) + 1
        larger, peg = letters[:-1], letters[-1]
        ways = self._transfers.disk[disk]
        if self.goal.letters.startswith(larger):
            spreading = self._spreading[disk - 1]
            return {way.before: way.cost + spreading[way.after] for way in ways[peg, self.goal.peg_of(disk)]}
        tower = self._transfers.tower[disk - 1]
        outlook: Costs = {}
        for target, rest in self._outlook(larger).items():
            if target == peg:
                outlook[peg] = rest
                continue
            for before, cost, after, _ in ways[peg, target]:
                total = cost + tower[after, target] + rest
                if before not in outlook or total < outlook[before]:
                    outlook[before] = total
        return outlook


class ThreePegRoute(Route):
    """In its tasks, a source of None is the start, and a target of None is the goal."""

    def __init__(
        self, transfers: TransferCosts, start: Position, goal: Position, spreading: list[Costs], length: int
    ) -> None:
        super().__init__(start, Task(start.disks, start.tower_peg, goal.tower_peg, 0, length))
        self._transfers = transfers
        self._goal = goal
        self._gathering = _gathering_costs(transfers, start)
        self._spreading = spreading
        # A frame of the replay descends to the same move more than once.
        self._parts = lru_cache(maxsize=128)(self._find_parts)

    def split(self, task: Task) -> list[Part]:
        return self._parts(task)

    def _find_parts(self, task: Task) -> list[Part]:
        if not task.length:
            return []
        disk, source, target, way = self._choose(task)
        parts: list[Part] = []
        done = task.moves_before

        def add_smaller(origin: Peg | None, destination: Peg | None) -> int:
            if length := self._cost(disk - 1, origin, destination):
                parts.append(Task(disk - 1, origin, destination, done, length))
            return length

        done += add_smaller(task.source, way.before) + 1
        if way.via:
            parts.append(DiskMove(disk, source, way.via, done))
            done += add_smaller(way.before, way.after) + 1
        parts.append(DiskMove(disk, way.via or source, target, done))
        add_smaller(way.after, task.target)
        return parts

    def sub_goals(self) -> list[SubGoal]:
        """From the largest disk that is out of place, down to the disk that moves first."""
        chain = []
        task = self.plan
        while task.length:
            disk, source, target, way = self._choose(task)
            chain.append(SubGoal(disk, source, target, way.via))
            task = Task(disk - 1, task.source, way.before, 0, self._cost(disk - 1, task.source, way.before))
        return chain

    def _position_at(self, count: int) -> Position:
        letters = list(self.start.letters)
        for part in walk(self.plan, self.split, lambda task: task.moves_before < count < task.last):
            if part.last > count:
                break
            if isinstance(part, DiskMove):
                letters[-part.disk] = part.target
            else:
                arrived = part.target * part.disks if part.target else self._goal.letters[-part.disks :]
                letters[-part.disks :] = arrived
        return Position("".join(letters))

    def _choose(self, task: Task) -> tuple[int, Peg, Peg, Transfer]:
        """The largest disk that the task moves, from where to where, and its cheapest way."""
        for disk in range(task.disks, 0, -1):
            source, target = task.source or self.start.peg_of(disk), task.target or self._goal.peg_of(disk)
            if source == target:
                continue
            for way in self._transfers.disk[disk][source, target]:
                before = self._cost(disk - 1, task.source, way.before)
                if before + way.cost + self._cost(disk - 1, way.after, task.target) == task.length:
                    return disk, source, target, way
        raise ValueError(f"{task!r} is not a task of this route.")

    def _cost(self, disks: int, source: Peg | None, target: Peg | None) -> int:
        if source and target:
            return self._transfers.tower[disks][source, target]
        if target:
            return self._gathering[disks][target]
        assert source, "only the whole plan runs from the start to the goal"
        return self._spreading[disks][source]


def _gathering_costs(transfers: TransferCosts, start: Position) -> list[Costs]:
    """For each number of smallest disks, the moves from the start to a tower of them on each peg."""
    costs = [dict.fromkeys(THREE_PEGS, 0)]
    for disk in range(1, start.disks + 1):
        source, smaller, tower = start.peg_of(disk), costs[-1], transfers.tower[disk - 1]
        row = dict(smaller)
        for target in THREE_PEGS.replace(source, ""):
            options = transfers.disk[disk][source, target]
            row[target] = min(smaller[way.before] + way.cost + tower[way.after, target] for way in options)
        costs.append(row)
    return costs


def _spreading_costs(transfers: TransferCosts, goal: Position) -> list[Costs]:
    """For each number of smallest disks, the moves from a tower of them on each peg to the goal."""
    costs = [dict.fromkeys(THREE_PEGS, 0)]
    for disk in range(1, goal.disks + 1):
        target, smaller, tower = goal.peg_of(disk), costs[-1], transfers.tower[disk - 1]
        row = dict(smaller)
        for source in THREE_PEGS.replace(target, ""):
            options = transfers.disk[disk][source, target]
            row[source] = min(tower[source, way.before] + way.cost + smaller[way.after] for way in options)
        costs.append(row)
    return costs
