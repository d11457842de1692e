"""However the game ends, nothing is lost."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from game.frontends.desktop import main_loop
from game.puzzle import Puzzle
from game.storage.progress import Progress
from tests.processes import ROOT
from tests.ui.tour import all_screens, whole_tour


@pytest.mark.slow
def test_every_completed_move_survives_a_kill(home):
    rng, saved = random.Random(0), []
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for life in range(8):
        command = [sys.executable, "-m", "tests.ui.endless_player", str(life)]
        with subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
        ) as process:
            first = process.stdout.readline()
            time.sleep(rng.uniform(0, 0.2))
            process.kill()
            completed = saved + (first + process.stdout.read()).split()
        with closing(Progress(home / "progress.sqlite3")) as progress:
            saved = ["".join(step.step.move) for step in progress.unfinished(Puzzle.parse("10")).steps]
            assert progress.take_news() is None
        assert first and saved[: len(completed)] == completed and len(saved) <= len(completed) + 1


@pytest.mark.slow
def test_closing_sigterm_and_ctrl_c_each_end_the_loop_from_every_screen(player):
    endings = [
        lambda: pygame.event.post(Event(pygame.WINDOWCLOSE)),
        lambda: signal.raise_signal(signal.SIGTERM),
        lambda: signal.raise_signal(signal.SIGINT),
    ]
    ended = set()
    for _ in whole_tour(player):
        screen = type(player.screen)
        for end in endings if screen not in ended else []:
            player.app.go.running = True
            main_loop.loop(player.desktop, end)
            assert not player.app.go.running and player.progress.warning is None
        ended.add(screen)
    assert ended == all_screens()


@pytest.mark.parametrize("error", [ZeroDivisionError, MemoryError])
def test_an_unexpected_error_is_shown_and_logged_and_the_next_launch_avoids_its_place(launch, home, error):
    player = launch()
    player.moves("AC")
    polls = [[], [], [Event(pygame.QUIT)]]
    with (
        patch.object(player.screen, "update", side_effect=error),
        patch("pygame.event.get", side_effect=polls),
    ):
        failure = main_loop.loop(player.desktop, player.app.display.redraw)
    assert str(home / "error.log") in failure and error.__name__ in (home / "error.log").read_text()
    assert "Something went wrong" in player.text and "error.log" in player.text
    player = launch()
    assert player.at == "Home" and player.open("3").position == "AAC"


def test_the_file_alone_holds_a_win_once_its_celebration_is_over(player, path, tmp_path):
    player.open("3").finish()
    player.settle()
    player.wait(6)
    assert player.at == "Win"
    copy = tmp_path / "copy" / path.name
    copy.parent.mkdir()
    shutil.copy(path, copy)
    with closing(Progress(copy)) as progress:
        assert progress.total().wins == 1
