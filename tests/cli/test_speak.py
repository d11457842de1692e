"""`hanoi --speak`, heard by a real speech-dispatcher that belongs to the test and plays to no speaker."""

import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from importlib.util import find_spec

import pytest

from game.cli import main
from game.frontends.desktop.voice import DesktopVoice
from game.storage.place import Bookmark
from game.storage.progress import Progress
from game.ui.frontend import NO_VOICE, SPEECH_NOT_INSTALLED
from tests.processes import HANOI, ROOT, cannot_run, eventually, require

SAY_EACH_LINE = """
import sys
from game.frontends.desktop.voice import DesktopVoice
from tests.processes import eventually
voice = DesktopVoice()
for line in sys.stdin:
    voice.say(line.strip(), "en", interrupt=True)
print(eventually(voice.pop_error))
"""


class Dispatcher:
    """A speech-dispatcher whose socket, settings and log are all in one folder."""

    def __init__(self, folder):
        self.folder = folder
        self.socket = folder / "socket"
        self.process = None
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" ""\nDefaultModule espeak-ng\n'
        )
        (folder / ".libao").write_text("default_driver=null\n")
        self.environment = os.environ | {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "SPEECHD_ADDRESS": f"unix_socket:{self.socket}",
            "SPEECHD_CMD": "/bin/false",  # or the client would start a dispatcher of its own
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",  # or it would find a running Orca
        }

    def start(self):
        folders = ["--config-dir", self.folder, "--log-dir", self.folder, "--pid-file", self.folder / "pid"]
        options = ["--run-single", "--timeout", "0", "--log-level", "5", "--socket-path", self.socket]
        self.process = subprocess.Popen(
            ["speech-dispatcher", *folders, *options],
            env=self.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        eventually(self.socket.exists)

    def kill(self):
        if self.process:
            os.killpg(self.process.pid, signal.SIGKILL)  # with its voices, which are processes too
            self.process.wait()
            self.process = None
            self.socket.unlink()

    def log(self):
        return (self.folder / "speech-dispatcher.log").read_text(errors="replace")

    def wait_for(self, words):
        eventually(lambda: words in self.log())

    @contextmanager
    def client(self, command, **environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(
            command, env=self.environment | environment, cwd=ROOT, text=True, **pipes
        ) as client:
            try:
                yield client
            finally:
                client.kill()


@pytest.fixture
def dispatcher(tmp_path_factory):
    """Not yet started."""
    require("speech-dispatcher")
    if not find_spec("prism"):
        cannot_run("needs the Python package prismatoid")
    dispatcher = Dispatcher(tmp_path_factory.mktemp("voice"))  # a socket's path must be short
    yield dispatcher
    dispatcher.kill()


def assert_ends_cleanly(game):
    game.terminate()
    _, errors = game.communicate(timeout=30)
    assert (game.returncode, errors) == (0, "")


def saved_place(path):
    with closing(Progress(path)) as progress:
        return progress.place


def say(client, line):
    print(line, file=client.stdin, flush=True)


@pytest.mark.slow
@pytest.mark.parametrize("words", ["--speak", "--speak play 3", "play 3 --speak"])
def test_the_game_speaks_and_the_setting_stays_on(dispatcher, path, words):
    dispatcher.start()
    with dispatcher.client([*HANOI, *words.split()]) as game:
        dispatcher.wait_for("Peg A: 3, 2, 1. Peg B: empty.")
        assert_ends_cleanly(game)
    with closing(Progress(path)) as progress:
        assert progress.settings.speech
    assert "SYNTHESIS_VOICE English (America)" in dispatcher.log()


@pytest.mark.slow
def test_german_is_spoken_by_a_german_voice(dispatcher):
    dispatcher.start()
    with dispatcher.client([*HANOI, "--speak"], LANGUAGE="de") as game:
        dispatcher.wait_for("Stab A: 3, 2, 1.")
        assert_ends_cleanly(game)
    assert "SYNTHESIS_VOICE German" in dispatcher.log()


@pytest.mark.slow
def test_a_voice_that_hangs_holds_up_neither_the_game_nor_its_end(dispatcher, path):
    dispatcher.start()
    dispatcher.process.send_signal(signal.SIGSTOP)
    with dispatcher.client([*HANOI, "--speak", "play", "4"]) as game:
        eventually(path.exists)
        eventually(lambda: saved_place(path).resume == Bookmark("level", ("4",)))
        assert_ends_cleanly(game)


def test_with_no_voice_the_player_is_told(dispatcher):
    with dispatcher.client([sys.executable, "-c", SAY_EACH_LINE]) as client:
        answer, _ = client.communicate("Hello.", timeout=60)
    assert answer.strip() == NO_VOICE


@pytest.mark.slow
def test_speech_outlives_a_restart_of_the_voice_and_reports_its_death(dispatcher):
    dispatcher.start()
    with dispatcher.client([sys.executable, "-c", SAY_EACH_LINE]) as client:
        say(client, "The first.")
        dispatcher.wait_for("The first.")
        dispatcher.kill()
        dispatcher.start()
        say(client, "The second.")
        dispatcher.wait_for("The second.")
        dispatcher.kill()
        answer, _ = client.communicate("The third.", timeout=60)
    assert answer.strip() == NO_VOICE


def test_without_the_package_the_command_and_the_voice_say_what_to_install(monkeypatch, capsys, path):
    monkeypatch.setitem(sys.modules, "prism", None)
    assert main(["--speak"]) == 2
    assert capsys.readouterr().err.strip() == SPEECH_NOT_INSTALLED
    assert not path.exists()
    voice = DesktopVoice()
    voice.say("Hello.", "en", interrupt=True)
    assert eventually(voice.pop_error) == SPEECH_NOT_INSTALLED


@pytest.mark.parametrize("words", ["--speak hint 3", "hint 3 --speak"])
def test_a_command_without_a_window_refuses_to_speak(words, capsys):
    assert main(words.split()) == 2
    assert "--speak" in capsys.readouterr().err
