"""What is done to PyInstaller's output. `.ci/run` builds the real folder."""

import importlib
import sys
import tarfile
from types import ModuleType

import pytest


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """The tool, working in an empty folder. It needs no PyInstaller until it builds."""
    for name in ("PyInstaller", "PyInstaller.__main__"):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
    tool = importlib.import_module("tools.bundle")
    monkeypatch.setattr(tool, "DIST", tmp_path)
    monkeypatch.setattr(tool, "FOLDER", tmp_path / "hanoi")
    return tool


def make_files(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_the_gpl_font_and_the_cpp_library_are_taken_out(bundle):
    inside = bundle.FOLDER / "_internal"
    make_files(inside, "pygame/freesansbold.ttf", "libstdc++.so.6", "libgcc_s.so.1", "libz.so.1")
    bundle.remove_unwanted_files()
    assert [path.name for path in inside.rglob("*.*")] == ["libz.so.1"]


@pytest.mark.skipif(sys.platform == "win32", reason="there the archive is a zip")
def test_the_archive_for_macos_holds_the_app(bundle):
    make_files(bundle.DIST, "hanoi/hanoi", "hanoi.app/Contents/MacOS/hanoi")
    bundle.put_app_in_folder()
    with tarfile.open(bundle.make_archive()) as archive:
        files = [member.name for member in archive if member.isfile()]
    assert files == ["hanoi/hanoi.app/Contents/MacOS/hanoi"]
