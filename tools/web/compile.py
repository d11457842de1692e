"""Compile Python ahead of time, which takes seconds off every start. This runs inside Pyodide.

It reads `game` and `assets` in the present folder, and writes three archives there.
"""

import importlib
import importlib.util
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_UNCHECKED = b"\1\0\0\0"  # the flags of byte code that has no source to be checked against
_WITHOUT_DOCSTRINGS = 2
_IMPORTED_LATE = ("encodings.ascii", "encodings.cp437", "encodings.latin_1")
# numpy has no use for these, so what the game does not import of them is left out. That saves a megabyte.
_LEFT_OUT = (
    "_pyrepl/", "doctest.py", "email/", "ftplib.py", "html/", "http/", "imaplib.py", "mailbox.py",
    "multiprocessing/", "optparse.py", "pdb.py", "pickletools.py", "smtplib.py", "unittest/", "wsgiref/",
    "encodings/", "xml/", "xmlrpc/", "_pydatetime.py", "_pyio.py", "bdb.py", "configparser.py", "pydoc.py",
    "tarfile.py", "asyncio/windows_", "concurrent/futures/process.py", "concurrent/interpreters/",
    "importlib/metadata/", "logging/config.py", "logging/handlers.py", "urllib/",
)  # fmt: skip


def byte_code(source: bytes, name: str) -> bytes:
    """Return the contents of a module's `.pyc` file."""
    needs_docstrings = name.startswith(("pyodide/", "_pyodide/"))
    optimize = 0 if needs_docstrings else _WITHOUT_DOCSTRINGS
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + _UNCHECKED + importlib.util.source_hash(source) + marshal.dumps(code)


def write_archive(name: str, files: dict[str, bytes], to_compile: set[str]) -> None:
    """Write a zip file with no compression, and with no dates, so that the same files give the same one."""
    with ZipFile(name, "w") as archive:
        for path, contents in sorted(files.items()):
            if path in to_compile:
                archive.writestr(ZipInfo(f"{path}c"), byte_code(contents, path))
            else:
                archive.writestr(ZipInfo(path), contents)


def pack_game() -> None:
    """Pack the game, and import all of it, which shows what it needs of the standard library."""
    paths = [path for folder in ("game", "assets") for path in Path(folder).rglob("*") if path.is_file()]
    files = {path.as_posix(): path.read_bytes() for path in paths}
    modules = {name for name in files if name.endswith(".py")}
    write_archive("game.zip", files, to_compile=modules)
    for name in sorted(modules):
        if not name.endswith("/table_search.py"):  # which needs numpy
            importlib.import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))


def pack_standard_library() -> None:
    """Compile the modules that are in use. The others come later, as source, which is smaller."""
    (library,) = (path for path in sys.path if path.endswith(".zip"))
    for name in _IMPORTED_LATE:
        importlib.import_module(name)
    in_use = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    with ZipFile(library) as archive:
        to_compile = {name for name in archive.namelist() if f"{library}/{name}" in in_use}
        others = {name for name in archive.namelist() if not name.startswith(_LEFT_OUT)}
        files = {name: archive.read(name) for name in to_compile | others}
    # A package is looked for in one archive only, so it stays whole.
    packages = {name.split("/")[0] for name in to_compile}
    first = {name: source for name, source in files.items() if name.split("/")[0] in packages}
    rare = {name: source for name, source in files.items() if name not in first}
    write_archive("python_stdlib.zip", first, to_compile)
    write_archive("rare_modules.zip", rare, to_compile=set())


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    pack_game()
    pack_standard_library()
