import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

import game
from tests.processes import HANOI, ROOT, posix_only


@pytest.mark.slow
@pytest.mark.parametrize("option", [[], ["--trace"], ["--method", "recursive"]])
@pytest.mark.parametrize("interrupt", [False, pytest.param(True, marks=posix_only)], ids=["head", "ctrl-c"])
def test_an_endless_solution_ends_quietly(option, interrupt):
    with subprocess.Popen([*HANOI, "solve", "64", *option], stdout=PIPE, stderr=PIPE) as process:
        assert b"A -> B" in process.stdout.read(1000)
        if interrupt:
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (130 if interrupt else 0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("disks", ["2", "64"])
def test_a_full_disk_is_a_one_line_error(disks):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*HANOI, "solve", disks], stdout=full, stderr=PIPE, text=True)
    assert (result.returncode, result.stderr) == (
        1,
        "The output could not be written: No space left on device; send it elsewhere.\n",
    )


@pytest.mark.slow
@pytest.mark.parametrize("command", ["hint 3", "solve 3", "check 3"])
def test_text_commands_import_neither_pygame_nor_numpy(command):
    script = (
        f"import sys, game.cli; game.cli.main({command.split()});"
        "print({'pygame', 'numpy'} & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, input="", capture_output=True, text=True
    )
    assert result.stdout.endswith("set()\n")


def test_a_hint_prints_on_a_terminal_that_has_only_ascii():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"Disks 3-4" in subprocess.check_output([*HANOI, "hint", "ABBAA"], env=environment)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_game_exits_with_one_sentence(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(HANOI, env=environment, capture_output=True, text=True, timeout=30)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "cannot open a window" in result.stderr


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("megabytes", [120, 150, 200])
def test_too_little_memory_is_one_line(megabytes):
    script = f"ulimit -v {megabytes}000; exec {shlex.join(HANOI)} hint four:14"
    result = subprocess.run(script, shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and "not enough memory" in result.stderr


@pytest.mark.slow
def test_a_reader_that_leaves_early_does_not_change_the_verdict():
    with subprocess.Popen([*HANOI, "check", "3", "--json"], stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.close()
        process.stdin.write(b"AB\nBA\n" * 20_000)
        process.stdin.close()
        assert (process.wait(30), process.stderr.read()) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_short_list_needs_little_memory():
    script = f"ulimit -v 200000; echo AC | {shlex.join(HANOI)} check 1"
    assert subprocess.check_output(script, shell=True).startswith(b"Solved")


def test_the_version_is_printed():
    assert subprocess.check_output([*HANOI, "--version"], text=True) == f"Hanoi {game.__version__}\n"


def test_text_commands_stay_in_english():
    assert b"Move disk 1" in subprocess.check_output(
        [*HANOI, "hint", "3"], env=os.environ | {"LANGUAGE": "de"}
    )
