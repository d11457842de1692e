"""Make a folder that plays without Python, and its archive, in `dist`: `python -m tools.bundle`."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

from game import __version__
from game.assets_folder import ASSETS
from game.ui.app import SCREENS

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "dist" / "hanoi"
_PACKAGES = ("pygame-ce", "numpy", "platformdirs", "chardet", "pyinstaller")
_LEFT_OUT = ("tkinter", "PIL", "pytest", "setuptools", "hypothesis", "ssl", "readline", "yaml")


def build(scratch: str) -> None:
    screens = (f"game.ui.screens.{place.partition(':')[0]}" for place in SCREENS.values())
    options = [str(ROOT / "main.py"), "--name=hanoi", "--windowed", "--noconfirm", "--log-level=WARN"]
    options += [f"--distpath={FOLDER.parent}", f"--workpath={scratch}", f"--specpath={scratch}"]
    options += [f"--add-data={ASSETS}:game/assets", "--collect-all=chardet"]
    options += [f"--hidden-import={name}" for name in screens]
    options += [f"--exclude-module={name}" for name in _LEFT_OUT]
    options += [] if sys.platform == "linux" else [f"--icon={ASSETS / 'icon.png'}"]
    PyInstaller.__main__.run(options)
    if sys.platform == "linux":
        shutil.copy(ASSETS / "icon.png", FOLDER)
        shutil.copy(ASSETS / "hanoi.desktop", FOLDER)


def licences() -> Iterator[tuple[str, Path]]:
    """Each licence file, with the name of what it covers."""
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield "python", next(path for home in homes for path in home.glob("LICENSE*.txt"))
    yield "pygame-ce", ROOT / "tools" / "licences" / "pygame-libraries.txt"
    yield from (("fonts", path) for path in (ASSETS / "fonts").glob("OFL*"))
    for package in _PACKAGES:
        for file in distribution(package).files or ():
            if "licenses" in file.parts or file.name.startswith(("LICENSE", "COPYING", "LGPL")):
                yield "/".join([package, *file.parts[1:-1]]), Path(file.locate())
    yield from _licences_of_system_libraries()


def _licences_of_system_libraries() -> Iterator[tuple[str, Path]]:
    """Python's own modules bring some along, and Debian can say whose they are."""
    for library in FOLDER.glob("_internal/lib*.so*") if shutil.which("dpkg") else ():
        owner = subprocess.run(["dpkg", "--search", f"*/{library.name}"], capture_output=True, text=True)
        if package := owner.stdout.partition(":")[0]:
            yield package, Path("/usr/share/doc", package, "copyright")


def main() -> None:
    with TemporaryDirectory() as scratch:
        build(scratch)
    for name, path in licences():
        (FOLDER / "licences" / name).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, FOLDER / "licences" / name)
    archive = FOLDER.with_name(f"hanoi-{__version__}-{platform.system()}-{platform.machine()}".lower())
    print(
        shutil.make_archive(
            str(archive), "zip" if sys.platform == "win32" else "gztar", FOLDER.parent, FOLDER.name
        )
    )


if __name__ == "__main__":
    main()
