"""A process for the tests to kill. It plays at random, and prints each move once its frame is drawn."""

import random
import sys

from game.storage.folder import default_path
from tests.ui.player import Player

if __name__ == "__main__":
    rng = random.Random(sys.argv[1])
    player = Player(default_path()).open("10")
    player.draws_every_frame = True
    player.resize((640, 480))
    while True:
        move = "".join(rng.choice(player.game.puzzle.rules.legal_moves(player.game.position)))
        player.moves(move)
        print(move, flush=True)
