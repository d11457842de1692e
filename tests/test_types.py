"""A slip of the pen in a screen's name, a saved field or a tool is caught before the game runs."""

import re
import subprocess
import sys

import pytest

from tests.processes import ROOT

SETTING = """\
from game.play.attempt import Attempt
from game.play.terms import all_tools_but, Tool
from game.solver import Solver
from game.storage.progress import Progress
from game.ui import destinations as to
from game.ui.context import Context

context: Context
progress: Progress
solver: Solver
attempt: Attempt
go = context.go
"""
RIGHT = [
    'go.open(to.Review(attempt, solver, "Level 1"))',
    "progress.place._replace(has_opened_graph=True)",
    "progress.mark_graph_opened()",
    "all_tools_but(Tool.RESTART)",
]
WRONG = [
    'go.open("reveiw", solver, attempt, 42)',
    'go.open("review")',
    "go.open(to.Review(solver, attempt, 42))",
    'progress.place._replace(has_opend_graph="yes")',
    'progress.place._replace(has_opened_graph="yes")',
    'progress.move_to(has_opend_graph="yes")',
    "all_tools_but(Tool.RESTRAT)",
    'all_tools_but("restrat")',
]


def test_mypy_rejects_each_slip_and_nothing_else(tmp_path):
    pytest.importorskip("mypy")
    lines = [*SETTING.splitlines(), *RIGHT, *WRONG]
    snippet = tmp_path / "snippet.py"
    snippet.write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", snippet]
    finished = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    report = finished.stdout + finished.stderr
    numbers = re.findall(r"snippet\.py:(\d+): error", report)
    assert {lines[int(number) - 1] for number in numbers} == set(WRONG), report
