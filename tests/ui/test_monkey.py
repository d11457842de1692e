"""Random input on every screen. `HANOI_MONKEY_EVENTS=1000000` makes it a long run."""

import os
import random
import re
from collections import Counter

import pygame
import pytest
from pygame.event import Event

from game.frontends.desktop.input import KEY_NAMES
from game.play.attempt import Attempt
from game.ui.controls.keys import BINDINGS
from tests.ui.player import events_of_key, key_events, mouse_event
from tests.ui.tour import all_screens, tour_of_puzzle, tour_of_the_rest

ALL_EVENTS = int(os.environ.get("HANOI_MONKEY_EVENTS", 5000))
SEEDS = range(1, 1 + max(2, ALL_EVENTS // 50_000))
EVENTS = ALL_EVENTS // len(SEEDS)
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


def random_event(player, rng):
    width, height = player.app.display.canvas.size
    box = rng.choice(player.screen.controls()).box
    inside = player.pixel((rng.uniform(box.x, box.right), rng.uniform(box.y, box.bottom)))
    spot = inside if rng.random() < 0.85 else (rng.randint(-50, width + 50), rng.randint(-50, height + 50))
    down, up = (mouse_event(kind, spot) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
    choices = [
        (20, [down, up]),
        (8, [down]),
        (8, [up]),
        (12, [mouse_event(pygame.MOUSEMOTION, spot)]),
        (
            2,
            [
                mouse_event(pygame.MOUSEBUTTONDOWN, spot, rng.randint(2, 5)),
                Event(pygame.MOUSEWHEEL, x=0, y=1),
            ],
        ),
        (20, key_events(rng.choice("123h"))),
        (6, key_events(rng.choice(["shift+1", "shift+2", "shift+3", "UP", "DOWN"]))),
        (22, any_bound_key(rng)),
        (3, [Event(pygame.TEXTINPUT, text=rng.choice(TEXTS))]),
        (3, [Event(getattr(pygame, f"WINDOW{rng.choice(WINDOW_EVENTS)}"))]),
        (2, []),
    ]
    weights, events = zip(*choices, strict=True)
    return rng.choices(events, weights)[0]


def check(player, settle):
    screen = player.screen
    if hasattr(screen, "game"):
        attempt = screen.game.attempt
        replayed = Attempt(attempt.puzzle)
        for step in attempt.steps[: attempt.cursor]:
            replayed.play(step.step)
        assert replayed.position == attempt.position
        assert re.search(f"— {replayed.moves} ?/", player.app.window.title)
        assert (player.at == "Win") == attempt.solved or screen.mode.races_the_clock
    model = next(
        (getattr(screen, name) for name in ("game", "replay", "review") if hasattr(screen, name)), None
    )
    if model:
        motion = screen.board.motion
        if getattr(screen, "_slip", None):
            return  # a step down in Endless shows an earlier position
        assert motion.position == model.position
        if settle:
            motion.advance(10)
        if not motion.busy:
            scene, aloft = motion.picture()
            assert scene == model.position
            assert list(aloft.disks if aloft else ()) == list(
                screen.hand.disks if hasattr(screen, "hand") else ()
            )
    assert player.progress.warning is None


def go_somewhere(player, rng):
    """Stop the tour at a random place, so that rare screens get their share."""
    player.app.go.home()
    player.progress.reset()
    tour = tour_of_the_rest(player) if rng.random() < 0.3 else tour_of_puzzle(player, rng.choice(CODES))
    for _ in zip(range(rng.randint(1, 14)), tour, strict=False):
        pass


@pytest.mark.parametrize("seed", SEEDS)
def test_no_input_breaks_the_game(player, seed):
    player.draws_every_frame = True
    rng, visits = random.Random(seed), Counter()

    def monkey(events):
        for _ in range(events):
            visits[type(player.screen)] += 1
            if rng.random() < 0.004:
                player.resize(rng.choice(SIZES))
            player.send(*random_event(player, rng), seconds=rng.choice([0, 0.001, 0.016, 0.016, 0.1, 30]))
            check(player, settle=rng.random() < 0.1)

    player.resize(SIZES[0])
    for screen in sorted(all_screens(), key=str):
        player.app.go.home()
        player.progress.reset()
        tours = (stop for tour in (tour_of_puzzle(player, "3"), tour_of_the_rest(player)) for stop in tour)
        next(stop for stop in tours if type(player.screen) is screen)
        monkey(40)
    while visits.total() < EVENTS:
        go_somewhere(player, rng)
        monkey(min(500, EVENTS - visits.total()))
    assert set(visits) == all_screens()
    print(f"{visits.total():,} events:", {screen.__name__: count for screen, count in visits.most_common()})
