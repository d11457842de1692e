"""Exact distance, route and hint on three pegs, under any rules with no pieces, in time linear in the disks.

The largest disk that is out of place has at most two ways home (see `transfer_costs.py`). Either way, a
route has three stages, and a table that is built a disk at a time prices each:

gathering  the smaller disks go from the start to a tower, out of its way
transfer   it goes home, straight or by a detour
spreading  the smaller disks go from a tower to the goal

Gathering and spreading are smaller problems of the same kind, so the cheaper way at each disk is exact.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from game.puzzle import Position, Rules
from game.puzzle.position import Peg
from game.solver.chain import SubGoal, last_links, opening
from game.solver.hint import Hint
from game.solver.interface import Solver
from game.solver.plan import DiskMove, Part, Task
from game.solver.route import Route
from game.solver.transfer_costs import THREE_PEGS, Transfer, TransferCosts, transfer_costs
from game.solver.waypoints import waypoints_after

_SMALL_DISKS = 6
"""So few disks have only 729 arrangements, and the gathering costs of all can be remembered."""

Costs = dict[Peg, int]
"""A number of moves for each peg on which a tower of the smaller disks might stand."""


class ThreePegSolver(Solver):
    """The solver for three pegs, which needs no search and so is ready at once for any number of disks."""

    @staticmethod
    def accepts(rules: Rules) -> bool:
        """Return whether the rules have no pieces, and three pegs that each lead to every other."""
        sources = {move.source for move in rules.moves}
        targets = {move.target for move in rules.moves}
        return not rules.pieces and rules.pegs == THREE_PEGS and sources == targets == set(THREE_PEGS)

    def __init__(self, rules: Rules, goal: Position) -> None:
        super().__init__(rules, goal)
        self._transfers = transfer_costs(rules, goal.disks)
        self._spreading = _spreading_costs(self._transfers, goal)
        # A move seldom touches the large disks, and the small ones have few arrangements. So with both
        # remembered, each distance along a list of moves costs two look-ups.
        self._remaining_by_peg: Callable[[str], Costs] = lru_cache(maxsize=1024)(self._find_remaining_by_peg)
        self._gathering = cache(self._find_gathering)

    def distance(self, position: Position) -> int:
        self._check(position)
        letters = position.letters
        if letters == self.goal.letters:
            return 0
        large = letters[:-_SMALL_DISKS]
        if self.goal.letters.startswith(large):
            # Only small disks are out of place. Count all disks as large, which leaves none to gather.
            return min(self._remaining_by_peg(letters).values())
        small = letters[-_SMALL_DISKS:]
        gathering = self._gathering(small)
        remaining = self._remaining_by_peg(large)
        return min([gathering[peg] + moves_left for peg, moves_left in remaining.items()])

    def route(self, position: Position) -> "ThreePegRoute":
        return ThreePegRoute(self._transfers, position, self.goal, self._spreading, self.distance(position))

    def hint(self, position: Position) -> Hint | None:
        chain = self.route(position).sub_goals()
        if not chain:
            return None
        step = chain[-1]
        rest = self.route(position.with_disk(step.disk, step.move.target))
        return Hint(
            step.move,
            step.disk,
            waypoints=waypoints_after(1, rest),
            claims=last_links(self.rules, chain, lifts_disk_1=step.disk == 1),
            chain=tuple(chain),
            opening=opening(self.rules, chain),
        )

    def _find_gathering(self, letters: str) -> Costs:
        """Return the moves that bring the smallest disks, which stand as `letters` says, to each peg."""
        return _gathering_costs(self._transfers, Position(letters))[-1]

    def _find_remaining_by_peg(self, letters: str) -> Costs:
        """Return the moves left once the other disks have gathered on a peg, given where the largest are.

        `letters` places the largest disks, of which at least one must be out of place. The answer comes from
        that for one disk fewer. A peg on which there is no use in gathering is left out.
        """
        disk = self.goal.disks - len(letters) + 1  # the smallest of those that `letters` places
        source = letters[-1]
        larger = letters[:-1]
        ways = self._transfers.disk[disk]

        if self.goal.letters.startswith(larger):
            # This is the largest disk out of place: it goes home, and the smaller ones spread to the goal.
            spreading = self._spreading[disk - 1]
            ways_home = ways[source, self.goal.peg_of(disk)]
            return {way.before: way.cost + spreading[way.after] for way in ways_home}

        # A larger disk needs this one and all smaller ones in a tower, on one of its pegs.
        smaller_tower = self._transfers.tower[disk - 1]
        remaining: Costs = {}
        for target, moves_left in self._remaining_by_peg(larger).items():
            if target == source:
                remaining[source] = moves_left
                continue
            for way in ways[source, target]:
                total = way.cost + smaller_tower[way.after, target] + moves_left
                if way.before not in remaining or total < remaining[way.before]:
                    remaining[way.before] = total
        return remaining


class _Journey(NamedTuple):
    """What the largest disk that moves in a task does."""

    disk: int
    source: Peg
    target: Peg
    way: Transfer


class ThreePegRoute(Route):
    """A route that stores no moves, and works out each task's parts from the tables of costs.

    In its tasks, a source of None is the start, and a target of None is the goal.
    """

    def __init__(
        self, transfers: TransferCosts, start: Position, goal: Position, spreading: list[Costs], length: int
    ) -> None:
        whole = Task(start.disks, start.tower_peg, goal.tower_peg, moves_before=0, length=length)
        super().__init__(start, whole)
        self._transfers = transfers
        self._goal = goal
        self._gathering = _gathering_costs(transfers, start)
        self._spreading = spreading
        # There is room for the six ways to move a tower of each size, which a replay meets in every frame.
        self._parts = lru_cache(maxsize=512)(self._find_parts)

    def split(self, task: Task) -> list[Part]:
        return self._parts(task)

    def sub_goals(self) -> list[SubGoal]:
        """Return what each disk must do, from the largest out of place to the one that moves first."""
        chain = []
        task = self.plan
        while task.length:
            disk, source, target, way = self._journey_in(task)
            chain.append(SubGoal(disk, source, target, way.via))
            task = self._task(disk - 1, task.source, way.before, moves_before=0)
        return chain

    def _find_parts(self, task: Task) -> list[Part]:
        """Split a task into the smaller disks' making way, the largest one's journey, and their following."""
        if not task.length:
            return []
        disk, source, target, way = self._journey_in(task)
        parts: list[Part] = []

        make_way = self._task(disk - 1, task.source, way.before, task.moves_before)
        if make_way.length:
            parts.append(make_way)

        departure = make_way.last + 1
        arrival = make_way.last + way.cost
        if way.via:
            parts.append(DiskMove(disk, source, way.via, departure))
            cross_over = self._task(disk - 1, way.before, way.after, moves_before=departure)
            if cross_over.length:
                parts.append(cross_over)
            parts.append(DiskMove(disk, way.via, target, arrival))
        else:
            parts.append(DiskMove(disk, source, target, arrival))

        follow = self._task(disk - 1, way.after, task.target, moves_before=arrival)
        if follow.length:
            parts.append(follow)
        return parts

    def _position_at(self, count: int) -> Position:
        """Open only the tasks that are under way at this move. One that is over is applied whole."""
        letters = list(self.start.letters)
        parts: list[Part] = [self.plan]
        while parts:
            part, *parts = parts
            if part.last <= count:
                self._apply(part, letters)
            elif isinstance(part, Task) and part.moves_before < count:
                # Counted from its own start, a task is the same wherever it comes, so its parts are known.
                count -= part.moves_before
                parts = self.split(Task(part.disks, part.source, part.target, 0, part.length))
            else:
                break
        return Position("".join(letters))

    def _apply(self, part: Part, letters: list[Peg]) -> None:
        """Put disks where a part of the plan leaves them."""
        if isinstance(part, DiskMove):
            letters[-part.disk] = part.target
        elif part.target:
            letters[-part.disks :] = part.target * part.disks
        else:
            letters[-part.disks :] = self._goal.letters[-part.disks :]

    def _journey_in(self, task: Task) -> _Journey:
        """Find the largest disk that a task moves, and the way for it that gives the task's length."""
        for disk in range(task.disks, 0, -1):
            source = task.source
            if source is None:
                source = self.start.peg_of(disk)
            target = task.target
            if target is None:
                target = self._goal.peg_of(disk)
            if source == target:
                continue
            for way in self._transfers.disk[disk][source, target]:
                making_way = self._cost(disk - 1, task.source, way.before)
                following = self._cost(disk - 1, way.after, task.target)
                if making_way + way.cost + following == task.length:
                    return _Journey(disk, source, target, way)
        raise ValueError(f"{task!r} is not a task of this route.")

    def _task(self, disks: int, source: Peg | None, target: Peg | None, moves_before: int) -> Task:
        return Task(disks, source, target, moves_before, self._cost(disks, source, target))

    def _cost(self, disks: int, source: Peg | None, target: Peg | None) -> int:
        """Return a task's length, from whichever of the three tables has it."""
        if source and target:
            return self._transfers.tower[disks][source, target]
        if target:
            return self._gathering[disks][target]
        assert source, "only the whole plan runs from the start to the goal"
        return self._spreading[disks][source]


def _gathering_costs(transfers: TransferCosts, start: Position) -> list[Costs]:
    """Return, for each number of smallest disks, the moves from the start to a tower of them on each peg."""
    costs = [dict.fromkeys(THREE_PEGS, 0)]
    for disk in range(1, start.disks + 1):
        source = start.peg_of(disk)
        gather = costs[disk - 1]
        tower = transfers.tower[disk - 1]
        row = {source: gather[source]}  # the disk stays, and the smaller ones come to it
        for target in THREE_PEGS.replace(source, ""):
            ways = transfers.disk[disk][source, target]
            row[target] = min(gather[way.before] + way.cost + tower[way.after, target] for way in ways)
        costs.append(row)
    return costs


def _spreading_costs(transfers: TransferCosts, goal: Position) -> list[Costs]:
    """Return, for each number of smallest disks, the moves from a tower of them on each peg to the goal."""
    costs = [dict.fromkeys(THREE_PEGS, 0)]
    for disk in range(1, goal.disks + 1):
        target = goal.peg_of(disk)
        spread = costs[disk - 1]
        tower = transfers.tower[disk - 1]
        row = {target: spread[target]}  # the disk is home, and the smaller ones leave from it
        for source in THREE_PEGS.replace(target, ""):
            ways = transfers.disk[disk][source, target]
            row[source] = min(tower[source, way.before] + way.cost + spread[way.after] for way in ways)
        costs.append(row)
    return costs
