"""Why a route's first move is made, found by asking the rules what would fail without it."""

from typing import NamedTuple

from game.puzzle import Move, Piece, Position
from game.puzzle.pieces.piece import Words
from game.puzzle.position import Peg
from game.puzzle.refusal import RefusalKind
from game.solver import claims
from game.solver.claims import Claim
from game.solver.interface import Solver
from game.solver.plan import DiskMove
from game.solver.route import Route


class _Purpose(NamedTuple):
    """Why a move is made, and the later move that the sentence speaks of."""

    claim: Claim
    leads_to: DiskMove | None = None


class Purposes:
    """The moves of a route that is short enough to list, and what each is for."""

    def __init__(self, solver: Solver, route: Route) -> None:
        self._solver = solver
        self._rules = solver.rules
        self._route = route
        self._moves = list(route.disk_moves())

    def of_first_move(self) -> tuple[Claim, ...]:
        """Explain the first move. If that sends a disk anywhere but home, a second claim says why."""
        claim, later = self._purpose_of(self._moves[0])
        if later is None or later.target == self._solver.goal.peg_of(later.disk):
            return (claim,)
        why = self._purpose_of(later).claim
        if why.disk == claim.disk and why.says == claims.MAKES_WAY:
            why = why._replace(says=claims.LATER_MAKES_WAY)
        return claim, why

    def _purpose_of(self, move: DiskMove) -> _Purpose:
        own_later_moves = [later for later in self._after(move) if later.disk == move.disk]
        if not own_later_moves:
            return _Purpose(Claim(claims.HOME_FOR_GOOD, move.disk, move.target))
        arrival = self._arrival(move)
        if says := self._rule_against_going_straight(move, arrival.target):
            return _Purpose(Claim(says, move.disk, move.target, aim=arrival.target), arrival)
        if favour := self._favour(move):
            return favour
        if says := self._lap(move, arrival):
            return _Purpose(Claim(says, move.disk, move.target))
        return _Purpose(self._stop_before(move, own_later_moves[0].target), own_later_moves[0])

    def _after(self, move: DiskMove) -> list[DiskMove]:
        return self._moves[move.number :]

    def _position_before(self, move: DiskMove) -> Position:
        return self._route.position_at(move.number - 1)

    def _arrival(self, move: DiskMove) -> DiskMove:
        """Return the last move that a disk makes before a larger one goes: that is where it is heading."""
        arrival = move
        for later in self._after(move):
            if later.disk > move.disk:
                break
            if later.disk == move.disk:
                arrival = later
        return arrival

    def _rule_against_going_straight(self, move: DiskMove, aim: Peg) -> str | None:
        """Return the sentence for a rule that keeps a disk from `aim`, whatever smaller ones are there."""
        if aim in (move.source, move.target):
            return None
        position = self._position_before(move)
        straight = Move(move.source, aim)
        broken = self._rules.broken_by(position, straight)
        if broken is RefusalKind.SMALLER_DISK and max(position.stack(aim)) > move.disk:
            broken = self._rules.piece_against(position, straight)
        return _detour_for(broken)

    def _lap(self, move: DiskMove, arrival: DiskMove) -> str | None:
        """Return a piece's sentence for a disk that comes back to its peg changed, if this one does."""
        if arrival.target != move.source:
            return None
        before = self._position_before(move)
        after = self._route.position_at(arrival.number)
        for piece in self._rules.pieces:
            if piece.words.lap and piece.note_on(before, move.source) != piece.note_on(after, move.source):
                return piece.words.lap
        return None

    def _favour(self, move: DiskMove) -> _Purpose | None:
        """Play on without a move, and name the first move of another disk that then fails, if one does."""
        position = self._position_before(move)
        for later in self._after(move):
            if later.disk == move.disk:
                break
            if says := self._why_it_fails(position, later, is_next=move.number == 1):
                return _Purpose(Claim(says, move.disk, move.target, later.target, later.disk), later)
            position = self._rules.play(position, later.move)
        return None

    def _why_it_fails(self, position: Position, later: DiskMove, is_next: bool) -> str | None:
        """A sentence that begins with "That" can only be said of the move that `is_next`."""
        if position.top(later.source) != later.disk:
            return claims.UNCOVERS if is_next else claims.MAKES_WAY
        broken = self._rules.broken_by(position, later.move)
        if broken is None:
            return None
        if isinstance(broken, Piece):
            return broken.words.favour
        return claims.CLEARS if is_next else claims.MAKES_WAY

    def _stop_before(self, move: DiskMove, aim: Peg) -> Claim:
        """Explain a stop that no other disk needs, on a disk's way to `aim`."""
        position = self._position_before(move)
        straight = Move(move.source, aim)
        broken = self._rules.broken_by(position, straight)
        if broken is RefusalKind.SMALLER_DISK:
            says = claims.TOO_BIG
        elif broken:
            says = _detour_for(broken) or Words().detour
        elif self._wastes(position, straight):
            stops = [piece.words.stop for piece in self._rules.pieces if piece.words.stop]
            says = stops[0] if stops else claims.SHORTER
        else:
            says = claims.FREE_STOP
        return Claim(says, move.disk, move.target, aim, other=position.top(aim) or 0)

    def _wastes(self, position: Position, move: Move) -> bool:
        after = self._rules.play(position, move)
        solver = self._solver
        return not solver.reaches_goal(after) or solver.distance(after) >= solver.distance(position)


def _detour_for(broken: RefusalKind | Piece | None) -> str | None:
    """Return the sentence for a detour round a missing bridge or a piece, or None for anything else."""
    if isinstance(broken, Piece):
        return broken.words.detour
    return claims.NO_BRIDGE if broken is RefusalKind.NO_BRIDGE else None
