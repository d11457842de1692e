"""Random input on every screen. `HANOI_MONKEY_EVENTS=1000000` makes it a long run."""

import os
import random
import re
from collections import Counter
from functools import partial
from itertools import count, islice

import pygame
import pytest
from pygame.event import Event

from game.frontends.desktop.input import KEY_NAMES
from game.play.attempt import Attempt
from game.ui.controls.keys import BINDINGS
from tests.ui.player import events_of_key, key_events, mouse_event
from tests.ui.tour import LEGS, tour_of_puzzle

pytestmark = pytest.mark.slow

ALL_EVENTS = int(os.environ.get("HANOI_MONKEY_EVENTS", 5000))
EVENTS_AT_A_STOP = 40
ROAMING_EVENTS = ALL_EVENTS - 50 * EVENTS_AT_A_STOP  # the tour has more than 50 stops
LONGEST_ROAM = 500
SEEDS = range(max(6, ROAMING_EVENTS // 50_000))
TOURS = {"a_puzzle": partial(tour_of_puzzle, code="3")} | {leg.__name__: leg for leg in LEGS}
FRAME_SECONDS = [0, 0.001, 0.016, 0.016, 0.1, 30]
KEYS = [name for binding in BINDINGS for names in binding.keys.values() for name in names.split()]
TEXTS = ["1", "7", "A", "b", "-", ":", "four:", "cyclic:", "\0", "é☃", " ", "9" * 40]
CODES = [
    "2",
    "3",
    "7",
    "64",
    "ABB-BAA",
    "cyclic:3",
    "adjacent:ABC",
    "four:4",
    "five:ABC-EDA",
    "star:3",
    "magnetic:3",
]
SIZES = [(640, 480), (640, 480), (641, 903), (900, 500), (1280, 720)]
WINDOW_EVENTS = ["FOCUSLOST", "FOCUSGAINED", "LEAVE", "MINIMIZED", "EXPOSED"]


def any_bound_key(rng):
    *modifiers, name = rng.choice(KEYS).split("+")
    codes = [code for code, its_name in KEY_NAMES.items() if its_name == name]
    return events_of_key(rng.choice(codes), modifiers)


def any_spot(player, rng):
    """Choose a pixel: mostly on a control, and otherwise anywhere in or near the window."""
    if rng.random() < 0.85:
        box = rng.choice(player.screen.controls()).box
        return player.pixel((rng.uniform(box.x, box.right), rng.uniform(box.y, box.bottom)))
    width, height = player.app.display.canvas.size
    return rng.randint(-50, width + 50), rng.randint(-50, height + 50)


def random_event(player, rng):
    spot = any_spot(player, rng)
    down = mouse_event(pygame.MOUSEBUTTONDOWN, spot)
    up = mouse_event(pygame.MOUSEBUTTONUP, spot)
    other_button = mouse_event(pygame.MOUSEBUTTONDOWN, spot, rng.randint(2, 5))
    choices = [
        (20, [down, up]),
        (8, [down]),
        (8, [up]),
        (12, [mouse_event(pygame.MOUSEMOTION, spot)]),
        (2, [other_button, Event(pygame.MOUSEWHEEL, x=0, y=1)]),
        (20, key_events(rng.choice("123h"))),
        (6, key_events(rng.choice(["shift+1", "shift+2", "shift+3", "UP", "DOWN"]))),
        (22, any_bound_key(rng)),
        (3, [Event(pygame.TEXTINPUT, text=rng.choice(TEXTS))]),
        (3, [Event(getattr(pygame, f"WINDOW{rng.choice(WINDOW_EVENTS)}"))]),
        (2, []),
    ]
    weights, events = zip(*choices, strict=True)
    return rng.choices(events, weights)[0]


def check_the_game(player):
    """The history is legal and leads to the position, and the title and the screen agree with it."""
    attempt = player.game.attempt
    replayed = Attempt(attempt.puzzle)
    for step in attempt.steps[: attempt.cursor]:
        replayed.play(step.step)
    assert replayed.position == attempt.position
    assert re.search(f"— {replayed.moves} ?/", player.app.window.title)
    if player.at != "Rush":
        assert (player.at == "Win") == attempt.solved


def position_to_show(player):
    """Return the position that the board has to show, if there is just one."""
    screen = player.screen
    if player.at == "Win" and screen.mode.result(screen.game).shows_first_slip:
        return None
    for model in ("game", "replay", "review"):
        if hasattr(screen, model):
            return getattr(screen, model).position
    return None


def check_the_board(player, position, settle):
    """The disks are on their way to the position, and at rest only those in the hand are aloft."""
    motion = player.board.motion
    assert motion.position == position
    if settle:
        motion.advance(10)
    if motion.busy:
        return
    scene, aloft = motion.picture()
    assert scene == position
    held = []
    if player.at in ("Play", "Rush"):
        held = list(player.hand.disks)
    if aloft:
        assert list(aloft.disks) == held
    else:
        assert not held


def let_loose(player, rng, events):
    """Send random events, and draw and check every frame. Return how many each screen got."""
    visits = Counter()
    player.draws_every_frame = True
    player.draw_afresh()
    for _ in range(events):
        visits[player.at] += 1
        if rng.random() < 0.004:
            player.resize(rng.choice(SIZES))
        player.send(*random_event(player, rng), seconds=rng.choice(FRAME_SECONDS))
        assert player.progress.warning is None
        if hasattr(player.screen, "game"):
            check_the_game(player)
        position = position_to_show(player)
        if position is not None:
            check_the_board(player, position, settle=rng.random() < 0.1)
    player.draws_every_frame = False
    return visits


def walk(player, tour, stops):
    """Begin again with an empty save, and follow a tour for some stops. Return whether it has so many."""
    players = player.app.context.players
    first, *others = players.all()
    player.app.go.switch_to(first)
    for other in others:
        players.delete(other)
    player.app.go.home()
    player.progress.reset()
    visited = list(islice(tour(player), stops))
    return len(visited) == stops


@pytest.mark.parametrize("tour", TOURS)
def test_no_input_breaks_any_stop_of_the_tour(player, tour):
    rng = random.Random(tour)
    player.resize(SIZES[0])
    for stops in count(1):
        if not walk(player, TOURS[tour], stops):
            break
        let_loose(player, rng, EVENTS_AT_A_STOP)
    assert stops > 1


@pytest.mark.parametrize("seed", SEEDS)
def test_no_long_run_of_input_breaks_the_game(player, seed):
    rng = random.Random(seed)
    events = ROAMING_EVENTS // len(SEEDS)
    visits = Counter()
    player.resize(SIZES[0])
    while visits.total() < events:
        if rng.random() < 0.3:
            walk(player, rng.choice(LEGS), stops=rng.randint(1, 7))
        else:
            walk(player, partial(tour_of_puzzle, code=rng.choice(CODES)), stops=rng.randint(1, 14))
        visits += let_loose(player, rng, min(LONGEST_ROAM, events - visits.total()))
    print(f"{visits.total():,} events:", dict(visits.most_common()))
