"""The docs' examples are run, and their links are followed."""

import doctest
import os
import re
import shlex
import subprocess
import sys

import pytest

from game.ui.controls.keys import BINDINGS
from tests.processes import HANOI, ROOT, posix_only

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    for example in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
]


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_a_command_prints_what_the_docs_show(command, output):
    script = command.replace("hanoi", shlex.join(HANOI))
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    as_on_a_console = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    result = subprocess.run(script, shell=True, env=environment, **as_on_a_console)
    assert result.stdout == output


def test_the_python_example_runs():
    results = doctest.testfile(str(ROOT / "docs" / "solvers.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_the_changelogs_example_runs():
    changelog = (ROOT / "docs" / "changelog.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", changelog, re.DOTALL)
    script = f"{example}print(solver_for(puzzle).distance(puzzle.start))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "17\n"


def test_every_local_link_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_manual_lists_every_key():
    manual = (ROOT / "docs" / "controls.md").read_text(encoding="utf-8")
    assert all(f"| {binding.label} | {binding.meaning} |" in manual for binding in BINDINGS)
