"""The map beside a game in play, whose trail grows with each move."""

from game.play.game import Game
from game.play.review.analysis import Analysis
from game.ui.drawing import Box
from game.ui.panels.map import map_card
from game.ui.tree import Node

_LOWEST_FULL_MAP = 290


class LiveMap:
    """Keeps the trail of one game for as long as its map is open."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._trail = Analysis(game.attempt, game.solver)

    def follow_game(self) -> None:
        """Bring the trail up to date."""
        self._trail.follow(self._game.attempt)

    def control(self, box: Box, compact: bool) -> Node:
        """Return the map, with its title if a box has room for that."""
        titled = not compact and box.height >= _LOWEST_FULL_MAP
        return map_card(self._game.puzzle, self._trail, self._game.position, titled)
