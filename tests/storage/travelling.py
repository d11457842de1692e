"""Short ways to carry progress from one save to another, and to see all that a save holds."""

import sqlite3
from contextlib import closing
from itertools import count
from types import SimpleNamespace

from game.storage.exporting import export
from game.storage.importing import import_file


def exported(progress):
    path = progress.folder / "exported.sqlite3"
    export(progress, path, overwrite=True)
    return path


def carry(source, target):
    return import_file(target, exported(source))


def everything_in(progress):
    with closing(sqlite3.connect(":memory:")) as copy:
        progress.copy_to(copy)
        return list(copy.iterdump())


def steady_clock():
    """A stand-in for the `time` module, which is a second later at each look."""
    return SimpleNamespace(time=count(1.8e9).__next__)
