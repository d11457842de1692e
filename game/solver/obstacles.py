"""Why a route's first move is made, found by asking the rules what is in the way."""

from collections.abc import Sequence

from game.puzzle import Move
from game.puzzle.position import Peg
from game.puzzle.refusal import RefusalKind
from game.solver.claims import Claim, Says
from game.solver.interface import Solver
from game.solver.plan import DiskMove
from game.solver.route import Route
from game.solver.waypoints import Waypoint

_DETOURS = {
    RefusalKind.NO_BRIDGE: Says.NO_BRIDGE,
    RefusalKind.SAME_COLOUR: Says.WRONG_COLOUR,
    RefusalKind.PEG_FULL: Says.NO_ROOM,
    RefusalKind.SMALLER_DISK: Says.TOO_BIG,
}
_OBSTACLES = {
    RefusalKind.SAME_COLOUR: Says.REPELLED,
    RefusalKind.PEG_FULL: Says.FULL,
    RefusalKind.SMALLER_DISK: Says.BLOCKED,
}
_ASIDES = {RefusalKind.SAME_COLOUR: Says.ASIDE_FROM_COLOUR, RefusalKind.PEG_FULL: Says.ASIDE_FROM_FULL}


class Obstacles:
    """The first move of a route that is short enough to list, and what stands in the way of others."""

    def __init__(self, solver: Solver, route: Route) -> None:
        self._solver = solver
        self._rules = solver.rules
        self._route = route
        self._position = route.start
        self._first, *self._later = route.disk_moves()

    def claims(self, nearest: Waypoint) -> tuple[Claim, ...]:
        """Return the one or two claims that explain the first move."""
        first = self._first
        larger = _earliest([move for move in self._later if move.disk > first.disk])
        aim = nearest.position.peg_of(first.disk) if larger else self._solver.goal.peg_of(first.disk)
        if aim not in (first.source, first.target):
            return (self._detour(aim),)
        if aim == first.source and self._comes_back_turned():
            return (Claim(Says.LAP, first.disk, first.target, source=first.source),)
        if larger is None and aim == first.target:
            moves_again = any(move.disk == first.disk for move in self._later)
            return (Claim(Says.HOME_FOR_NOW if moves_again else Says.HOME_FOR_GOOD, first.disk, aim),)

        waiting = larger or _earliest([move for move in self._later if move.disk != first.disk])
        if waiting is None:  # only a rule from outside the game could send a lone disk round like this
            return (Claim(Says.GOES_FIRST, first.disk, first.target),)
        obstacle = self._obstacle_to(waiting)
        if obstacle.says is Says.TOO_EARLY:
            return (obstacle,)
        return obstacle, self._remedy(obstacle, waiting)

    def _detour(self, aim: Peg) -> Claim:
        """Say why the first disk does not go straight to where it is heading."""
        first = self._first
        straight = Move(first.source, aim)
        claim = Claim(Says.NOT_ALLOWED, first.disk, aim, source=first.source, via=first.target)
        if refusal := self._rules.refusal(self._position, straight):
            says = _DETOURS.get(refusal.kind, Says.NOT_ALLOWED)
            if says is Says.TOO_BIG and self._is_repelled_beneath(aim):
                says = Says.WRONG_COLOUR
            return claim._replace(says=says, other=self._position.top(aim) or 0)
        length = self._length_by(straight)
        if length is None:
            return claim
        if length == self._route.length:
            return claim._replace(says=Says.STOP_IS_FREE)
        says = Says.STRAIGHT_IS_LONGER_UNTURNED if self._rules.magnetic else Says.STRAIGHT_IS_LONGER
        return claim._replace(says=says, longer=length, best=self._route.length)

    def _is_repelled_beneath(self, peg: Peg) -> bool:
        """Tell whether its colour would keep the first disk off a peg even with the smaller disks gone."""
        disk = self._first.disk
        bottom = max(self._position.stack(peg))
        if not self._rules.magnetic or bottom < disk:
            return False
        return self._rules.look_of(self._position, bottom) == self._rules.look_of(self._position, disk)

    def _obstacle_to(self, waiting: DiskMove) -> Claim:
        """Say why a later move is not made now."""
        claim = Claim(Says.COMES_NEXT, waiting.disk, waiting.target)
        on_top = self._position.top(waiting.source)
        if on_top and on_top != waiting.disk:
            return claim._replace(says=Says.COVERED, other=on_top)
        if refusal := self._rules.refusal(self._position, waiting.move):
            says = _OBSTACLES.get(refusal.kind, Says.COMES_NEXT)
            return claim._replace(says=says, other=self._position.top(waiting.target) or 0)
        length = self._length_by(waiting.move)
        if length is None or length == self._route.length:
            return claim
        return claim._replace(says=Says.TOO_EARLY, longer=length, best=self._route.length)

    def _remedy(self, obstacle: Claim, waiting: DiskMove) -> Claim:
        """Say what the first move is good for."""
        first = self._first
        if obstacle.other == first.disk and obstacle.says is not Says.COMES_NEXT:
            return self._stepping_aside()
        claim = Claim(Says.GOES_FIRST, first.disk, first.target, source=first.source)
        for move in self._later:
            if move.disk == first.disk or move.number > waiting.number:
                break
            if move.target == first.target:
                return claim._replace(says=Says.FLOOR, other=move.disk)
            if move.target == first.source:
                says = Says.MAKES_ROOM if self._is_kept_out(move) else Says.LEAVES_IN_TIME
                return claim._replace(says=says, other=move.disk)
        return claim

    def _stepping_aside(self) -> Claim:
        """If a colour or a full peg leaves the first disk no choice, name it."""
        first = self._first
        claim = Claim(Says.ASIDE, first.disk, first.target)
        others = [move for move in self._rules.moves if move.source == first.source and move != first.move]
        refusals = {move.target: self._rules.refusal(self._position, move) for move in others}
        if None in refusals.values():
            return claim
        for peg, refusal in refusals.items():
            if refusal and refusal.kind in _ASIDES:
                return claim._replace(says=_ASIDES[refusal.kind], via=peg)
        return claim

    def _is_kept_out(self, move: DiskMove) -> bool:
        """Tell whether the first disk, where it is now, would stop a later move from landing."""
        if move.disk > self._first.disk or self._rules.is_full(self._position, move.target):
            return True
        then = self._route.position_at(move.number - 1)
        look = self._rules.look_of
        return self._rules.magnetic and look(then, move.disk) == look(self._position, self._first.disk)

    def _comes_back_turned(self) -> bool:
        first = self._first
        back = _earliest(
            [move for move in self._later if move.disk == first.disk and move.target == first.source]
        )
        if back is None:
            return False
        look = self._rules.look_of
        return look(self._route.position_at(back.number), first.disk) != look(self._position, first.disk)

    def _length_by(self, move: Move) -> int | None:
        """Return the length of the best route that begins with a legal move, or None if it is a dead end."""
        after = self._rules.play(self._position, move)
        if not self._solver.reaches_goal(after):
            return None
        return 1 + self._solver.distance(after)


def _earliest(moves: Sequence[DiskMove]) -> DiskMove | None:
    return moves[0] if moves else None
