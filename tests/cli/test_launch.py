"""A plain launch does no more than its first picture needs."""

import json
import subprocess
import sys

from tests.processes import ROOT

MODULES_AT_THE_FIRST_POLL = """
import gc, json, os, sys

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
from game.cli import main

def report_and_quit():
    assert gc.isenabled()
    print(json.dumps(list(sys.modules)))
    return [pygame.event.Event(pygame.QUIT)]

pygame.event.get = report_and_quit
main([])
"""


def test_it_imports_no_screen_but_its_own():
    printed = subprocess.check_output([sys.executable, "-c", MODULES_AT_THE_FIRST_POLL], cwd=ROOT, text=True)
    modules = json.loads(printed)
    assert {name.split(".")[3] for name in modules if name.startswith("game.ui.screens.")} == {"play"}
    assert "chardet" not in modules
