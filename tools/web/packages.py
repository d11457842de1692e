"""The two packages that the site carries. Each is pinned by its version and its SHA-256."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

PYODIDE = "pyodide@314.0.8"
_PYODIDE_HASH = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
# No final release has a wheel for this platform yet.
NUMPY = "numpy==2.6.0rc1"
_NUMPY_HASH = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
_WHEELS_FOR_PYODIDE = (
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--only-binary=:all:",
)

_PYODIDE_FILES = {
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
    # Many hosts know no type for `.mjs`, and a browser would then not run it.
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
}


def node_program(name: str) -> str:
    """Return the path of `node` or `npm`, or exit with what to install."""
    path = shutil.which(name)
    if path is None:
        raise SystemExit(
            f"Building the site needs {name}, which is missing. Install Node.js 20 or later, with npm "
            "(on Debian or Ubuntu: sudo apt install nodejs npm)."
        )
    return path


def run(command: list[str], purpose: str, folder: Path) -> None:
    """Run a program in a folder. If it fails, exit with its purpose and what it said."""
    finished = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if finished.returncode:
        raise SystemExit(f"Could not {purpose}:\n{finished.stderr.strip()}")


def fetch_pyodide(target: Path, scratch: Path) -> None:
    """Make a folder with the files of Pyodide that a page needs."""
    run([node_program("npm"), "pack", PYODIDE], f"download {PYODIDE}", scratch)
    (archive,) = scratch.glob("pyodide-*.tgz")
    _check(archive, _PYODIDE_HASH)
    target.mkdir()
    with tarfile.open(archive) as package:
        for name, new_name in _PYODIDE_FILES.items():
            file = package.extractfile(f"package/{name}")
            assert file
            (target / new_name).write_bytes(file.read())
    # The page loads none of the hundreds of packages that this file lists.
    lock = target / "pyodide-lock.json"
    lock.write_text(json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}))


def fetch_numpy(target: Path, scratch: Path) -> None:
    """Write numpy's wheel to a file."""
    command = [sys.executable, "-m", "pip", "download", "--no-deps", *_WHEELS_FOR_PYODIDE, NUMPY]
    run(command, f"download {NUMPY} with pip", scratch)
    (wheel,) = scratch.glob("numpy-*.whl")
    _check(wheel, _NUMPY_HASH)
    shutil.move(wheel, target)


def _check(download: Path, expected_hash: str) -> None:
    if hashlib.sha256(download.read_bytes()).hexdigest() != expected_hash:
        raise SystemExit(f"{download.name} is not the file that was pinned: its SHA-256 differs.")
