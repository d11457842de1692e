"""`python -m tools.web`, and the files that it leaves."""

import json
import shutil
import sys

import pytest
from PIL import Image

from tools.web import __main__ as command_line
from tools.web import packages
from tools.web.site import build

pytestmark = pytest.mark.slow

LICENCES = {
    "pyodide.txt": "Mozilla Public License",
    "python.txt": "PYTHON SOFTWARE FOUNDATION LICENSE",
    "numpy.txt": "NumPy Developers",
    "OFL.txt": "SIL OPEN FONT LICENSE",
    "OFL-JetBrainsMono.txt": "SIL OPEN FONT LICENSE",
    "OFL-NotoSansCJK.txt": "SIL OPEN FONT LICENSE",
}


def test_the_site_carries_the_licences(site):
    for name, words in LICENCES.items():
        assert words in (site / "licences" / name).read_text(encoding="utf-8"), name


def test_the_manifest_has_what_a_home_screen_needs(site):
    manifest = json.loads((site / "manifest.json").read_text(encoding="utf-8"))
    assert (manifest["display"], manifest["start_url"]) == ("standalone", ".")
    widths = set()
    for icon in manifest["icons"]:
        with Image.open(site / icon["src"]) as picture:
            assert icon["sizes"] == f"{picture.width}x{picture.height}"
            widths.add(picture.width)
    assert widths >= {192, 512}


def test_a_chat_finds_a_title_and_a_picture(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    assert '<meta property="og:title" content="Hanoi">' in page
    assert '<meta property="og:image" content="preview.png">' in page
    with Image.open(site / "preview.png") as picture:
        assert picture.width > picture.height >= 315


@pytest.mark.parametrize("address", ["https://example.org/hanoi", "https://example.org/hanoi/"])
def test_with_an_address_the_picture_is_named_in_full(site, tmp_path, monkeypatch, address):
    (built,) = site.glob("*/pyodide")
    monkeypatch.setattr("tools.web.site._gather", lambda files, *_: shutil.copytree(built.parent, files))
    monkeypatch.setattr(sys, "argv", ["web", str(tmp_path), "--address", address])
    command_line.main()
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert '<meta property="og:title" content="Hanoi">' in page
    assert '<meta property="og:image" content="https://example.org/hanoi/preview.png">' in page
    assert (tmp_path / "preview.png").is_file()


def test_without_npm_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"needs npm, which is missing\. Install Node\.js"):
        build(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_another_site_is_not_overwritten(tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "node_program", lambda name: name)  # so that this runs without npm
    page = tmp_path / "index.html"
    page.write_text("My page")
    with pytest.raises(SystemExit, match="already holds another site"):
        build(tmp_path)
    assert page.read_text() == "My page"


def test_a_step_that_fails_is_named_with_what_it_said(tmp_path):
    command = [sys.executable, "-c", "raise SystemExit('no network')"]
    with pytest.raises(SystemExit, match="Could not download a package:\nno network"):
        packages.run(command, "download a package", tmp_path)
