"""Putting the site together.

All that the game downloads is in one folder, whose name comes from its contents. So no browser or host
can mix the files of two builds.
"""

import gzip
import hashlib
import re
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from game.assets_folder import ASSETS
from game.text import LOCALES, languages
from tools.paths import ROOT
from tools.web import packages
from tools.web.front_page import PAGE, TEMPLATES, write_front_page, write_icons

_BUILD_NAME = re.compile("build-[0-9a-f]{12}")
_NOT_FOR_PYTHON_IN_A_PAGE = shutil.ignore_patterns(
    "__pycache__",
    "cli",
    "lists",
    "desktop",
    "page",
    "fonts",
    "sounds",
    "locales",
    "*.png",
    "*.desktop",
)


def build(folder: Path, address: str = "", save_name: str = "") -> None:
    """Build the site in a folder, in place of any earlier build. Other files there are left alone.

    `address` is where it will be published, for links and for a chat's picture. `save_name` takes the place
    of the site's path in the name of the player's save.
    """
    packages.node_program("npm")
    _refuse_another_site(folder)
    with TemporaryDirectory() as scratch:
        files = Path(scratch, "files")
        _gather(files, Path(scratch))
        name = f"build-{_fingerprint(files)}"
        folder.mkdir(parents=True, exist_ok=True)
        for earlier in _builds_in(folder):
            shutil.rmtree(earlier)
        shutil.copytree(files, folder / name)
    write_front_page(folder, name, address, save_name)
    shutil.copyfile(ROOT / "docs" / "pictures" / "play.png", folder / "preview.png")
    _copy_licences(folder / "licences", numpy=folder / name / "numpy.zip")


def _builds_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("build-*") if _BUILD_NAME.fullmatch(path.name)]


def _refuse_another_site(folder: Path) -> None:
    if (folder / "index.html").exists() and not _builds_in(folder):
        raise SystemExit(f"{folder} already holds another site's index.html: choose another folder.")


def _gather(files: Path, scratch: Path) -> None:
    """Make a folder of everything that the page downloads."""
    shutil.copytree(PAGE, files, ignore=shutil.ignore_patterns(*TEMPLATES))
    shutil.copytree(ASSETS / "fonts", files / "fonts", ignore=shutil.ignore_patterns("*.txt"))
    shutil.copytree(ASSETS / "sounds", files / "sounds")
    write_icons(files)
    _pack_languages(files / "languages")
    packages.fetch_pyodide(files / "pyodide", scratch)
    packages.fetch_numpy(files / "numpy.zip", scratch)
    _compile_python(files, scratch)


def _compile_python(files: Path, scratch: Path) -> None:
    work = scratch / "work"
    shutil.copytree(ROOT / "game", work / "game", ignore=_NOT_FOR_PYTHON_IN_A_PAGE)
    shutil.copytree(ASSETS, work / "assets", ignore=_NOT_FOR_PYTHON_IN_A_PAGE)
    (scratch / "package.json").write_text('{"type": "module"}')  # or Node.js would misread Pyodide's `.js`
    script = Path(__file__).with_name("compile.mjs")
    command = [packages.node_program("node"), str(script), str(files / "pyodide"), str(work)]
    packages.run(command, "compile the game, which needs Node.js 20 or later", scratch)
    (files / "pyodide" / "python_stdlib.zip").unlink()
    _pack((work / "python_stdlib.zip").read_bytes(), files / "pyodide" / "python_stdlib.packed")
    _pack((work / "rare_modules.zip").read_bytes(), files / "rare_modules.packed")
    _pack((work / "game.zip").read_bytes(), files / "game.packed")


def _pack_languages(folder: Path) -> None:
    """Make an archive of each language's catalogue. English's is empty."""
    folder.mkdir()
    for code in languages():
        archive = BytesIO()
        with ZipFile(archive, "w") as contents:
            for catalogue in LOCALES.glob(f"{code}/LC_MESSAGES/*.mo"):
                contents.writestr(ZipInfo(catalogue.relative_to(ROOT).as_posix()), catalogue.read_bytes())
        _pack(archive.getvalue(), folder / f"{code}.packed")


def _pack(archive: bytes, packed: Path) -> None:
    """Gzip an archive as a whole, which makes it a quarter smaller than zip's file by file.

    The name does not end in `.gz`, since some hosts would then have the browser unpack it, and some not.
    """
    packed.write_bytes(gzip.compress(archive, mtime=0))


def _fingerprint(files: Path) -> str:
    digest = hashlib.sha256()
    templates = [PAGE / name for name in TEMPLATES]
    for path in [*templates, *sorted(files.rglob("*"))]:
        if path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _copy_licences(licences: Path, numpy: Path) -> None:
    licences.mkdir(exist_ok=True)
    for path in (ROOT / "tools" / "licences" / "web").iterdir():
        shutil.copyfile(path, licences / path.name)
    for path in [*(ASSETS / "fonts").glob("OFL*"), ASSETS / "regions-LICENSE.txt"]:
        shutil.copyfile(path, licences / path.name)
    with ZipFile(numpy) as wheel:
        names = [name for name in wheel.namelist() if ".dist-info/licenses/" in name]
        texts = [b"\n\n".join([name.encode(), wheel.read(name)]) for name in names]
    (licences / "numpy.txt").write_bytes(b"\n\n".join(texts))
