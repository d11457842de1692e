"""The waypoint that a player is making for alone, after a hint has shown it."""

from game.puzzle import Position
from game.solver import Solver
from game.solver.waypoints import Waypoint


class Aim:
    """A waypoint that stays up until it is reached or left. If it was left, Undo brings it back."""

    def __init__(self, waypoint: Waypoint) -> None:
        self.waypoint = waypoint
        self.moves_left: int | None = waypoint.moves
        """None while it lies on no shortest route."""

    def follow(self, solver: Solver, position: Position) -> None:
        """Work out how far it is from the position that the player has come to."""
        if self.waypoint.disk is None:
            self.moves_left = solver.distance(position)
        else:
            self.moves_left = solver.moves_to(position, self.waypoint.position)
