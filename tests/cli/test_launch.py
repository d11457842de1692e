"""A plain launch does no more than its first picture needs."""

import json
import subprocess
import sys

import pytest

from tests.processes import ROOT

REPORT_AT_THE_FIRST_POLL = """
import gc, json, os, sys

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
from game.cli import main

def report_and_quit():
    print(json.dumps({"collects garbage": gc.isenabled(), "modules": list(sys.modules)}))
    return [pygame.event.Event(pygame.QUIT)]

pygame.event.get = report_and_quit
main([])
"""
FOR_LATER = {
    "argparse",
    "game.modes.daily",
    "game.modes.endless",
    "game.modes.lesson",
    "game.play.review",
    "game.solver.lookup",
    "game.storage.joining",
    "game.ui.controls.field",
    "game.ui.panels.map",
    "game.ui.screens.home",
}


@pytest.fixture
def report():
    printed = subprocess.check_output([sys.executable, "-c", REPORT_AT_THE_FIRST_POLL], cwd=ROOT, text=True)
    return json.loads(printed)


def test_it_imports_nothing_that_is_for_later(report):
    assert "game.ui.screens.play" in report["modules"]
    assert not FOR_LATER & set(report["modules"])


def test_garbage_is_collected_once_the_game_has_started(report):
    assert report["collects garbage"]
