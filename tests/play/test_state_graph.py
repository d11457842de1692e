import random
from math import dist

import pytest

from game.play.help import state_graph
from game.puzzle import RULES


@pytest.mark.parametrize("disks", range(1, 7))
def test_every_position_has_its_own_dot_and_every_move_joins_neighbours(disks):
    dots = state_graph.dots(disks)
    assert len({(round(x, 6), round(y, 6)) for x, y in dots.values()}) == 3**disks
    for before, after in state_graph.lines(RULES["classic"], disks):
        assert dist(dots[before], dots[after]) == pytest.approx(1 / (2**disks - 1))


def test_the_map_draws_the_moves_of_the_rules_in_force():
    classic, adjacent, cyclic = (
        state_graph.lines(RULES[name], 4) for name in ("classic", "adjacent", "cyclic")
    )
    assert (len(classic), len(adjacent), len(cyclic)) == (3 * (3**4 - 1), 2 * (3**4 - 1), len(classic) // 2)


@pytest.mark.parametrize("disks", range(1, 7))
def test_the_nearest_dot_is_the_one_that_a_look_at_every_dot_finds(disks):
    rng = random.Random(disks)
    dots = state_graph.dots(disks)
    for _ in range(200):
        point = (rng.uniform(-0.2, 1.2), rng.uniform(-0.2, 1.2))
        nearest = min(dots, key=lambda letters: dist(dots[letters], point))
        assert state_graph.nearest_dot(disks, point) == nearest
