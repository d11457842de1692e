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

from game import __version__, lazy
from game.assets_folder import ASSETS
from tools.paths import ROOT

DIST = ROOT / "dist"
FOLDER = DIST / "hanoi"
_APP = "hanoi.app"
_BUNDLED_PACKAGES = ("pygame-ce", "numpy", "platformdirs", "chardet", "prismatoid", "cffi", "pyinstaller")
_MODULES_LEFT_OUT = ("tkinter", "PIL", "pytest", "setuptools", "hypothesis", "ssl", "readline", "yaml")
_FILES_LEFT_OUT = (
    "freesansbold.ttf",  # pygame's default font, which is under the GPL and is never used
    "libstdc++.so.6",  # a newer graphics driver cannot load with an older copy than its system's
    "libgcc_s.so.1",  # the system's libstdc++ needs its own, for the same reason
)


def build(scratch: str) -> None:
    """Have PyInstaller make the folder, keeping its working files in `scratch`."""
    options = [
        str(ROOT / "main.py"),
        "--name=hanoi",
        "--windowed",
        "--noconfirm",
        "--log-level=WARN",
        f"--distpath={DIST}",
        f"--workpath={scratch}",
        f"--specpath={scratch}",
        f"--add-data={ASSETS}:game/assets",
        "--collect-all=chardet",
        *(f"--hidden-import={module}" for module in sorted(set(lazy.MODULES.values()))),
        # prism finds its compiled part only as it runs, so PyInstaller sees neither that nor its import.
        f"--add-binary={distribution('prismatoid').locate_file('prism/_native')}:prism/_native",
        "--hidden-import=_cffi_backend",
    ]
    for module in _MODULES_LEFT_OUT:
        options.append(f"--exclude-module={module}")
    if sys.platform != "linux":
        options.append(f"--icon={ASSETS / 'icon.png'}")
    PyInstaller.__main__.run(options)
    if sys.platform == "linux":
        # A Linux program holds no icon, so one goes beside it.
        shutil.copy(ASSETS / "icon.png", FOLDER)
        shutil.copy(ASSETS / "hanoi.desktop", FOLDER)


def put_app_in_folder() -> None:
    """Fill the folder with macOS's `hanoi.app`, which PyInstaller makes beside it and which stands alone."""
    shutil.rmtree(FOLDER)
    FOLDER.mkdir()
    (DIST / _APP).rename(FOLDER / _APP)


def remove_unwanted_files() -> None:
    """Take out of the folder what PyInstaller brings unasked."""
    unwanted = [path for path in FOLDER.rglob("*") if path.name in _FILES_LEFT_OUT]
    for path in unwanted:
        path.unlink()


def sign_app() -> None:
    """Seal the app again with no identity, as PyInstaller did. macOS takes a changed app to be damaged."""
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", str(FOLDER / _APP)], check=True)


def licences() -> Iterator[tuple[str, Path]]:
    """Yield the name of each thing that is bundled, with a licence file that covers it."""
    yield "python", _licence_of_python()
    yield "pygame-ce", ROOT / "tools" / "licences" / "pygame-libraries.txt"
    yield "prismatoid", ROOT / "tools" / "licences" / "prismatoid-libraries.txt"
    for path in (ASSETS / "fonts").glob("OFL*"):
        yield "fonts", path
    yield "regions", ASSETS / "regions-LICENSE.txt"
    for package in _BUNDLED_PACKAGES:
        yield from _licences_of_package(package)
    yield from _licences_of_system_libraries()


def _licence_of_python() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise SystemExit("This Python has no licence file to bundle.")


def _licences_of_package(package: str) -> Iterator[tuple[str, Path]]:
    files = distribution(package).files
    if files is None:
        return
    for file in files:
        if "licenses" in file.parts or file.name.startswith(("LICENSE", "COPYING", "LGPL")):
            # A package may have many files called LICENSE, which only their folders tell apart.
            inner_folders = file.parent.parts[1:]
            yield "/".join([package, *inner_folders]), Path(file.locate())


def _licences_of_system_libraries() -> Iterator[tuple[str, Path]]:
    """Yield the licences of the libraries that Python's modules bring, if Debian can say whose they are."""
    if not shutil.which("dpkg"):
        return
    for library in FOLDER.glob("_internal/lib*.so*"):
        search = subprocess.run(["dpkg", "--search", f"*/{library.name}"], capture_output=True, text=True)
        package, _, _ = search.stdout.partition(":")
        if package:
            yield package, Path("/usr/share/doc", package, "copyright")


def copy_licences() -> None:
    """Put every licence in the built folder, under the name of what it covers."""
    for name, path in licences():
        destination = FOLDER / "licences" / name
        destination.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, destination)


def make_archive() -> str:
    """Pack the built folder in this platform's usual way, and return the archive's path."""
    name = f"hanoi-{__version__}-{platform.system()}-{platform.machine()}".lower()
    archive_format = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(DIST / name), archive_format, root_dir=DIST, base_dir=FOLDER.name)


def main() -> None:
    """Make the folder and its archive, and print the archive's path."""
    with TemporaryDirectory() as scratch:
        build(scratch)
    if sys.platform == "darwin":
        put_app_in_folder()
    remove_unwanted_files()
    if sys.platform == "darwin":
        sign_app()
    copy_licences()
    print(make_archive())


if __name__ == "__main__":
    main()
