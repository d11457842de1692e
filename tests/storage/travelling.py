"""Short ways to carry progress from one save to another, and to see all that a save holds."""

import sqlite3
from contextlib import closing

from game.storage.travel.contents import Contents
from game.storage.travel.exporting import export
from game.storage.travel.joining import join, report


def import_file(progress, path):
    """Return what the player is told."""
    contents = Contents()
    for _ in contents.read(path):
        pass
    return report(join(progress, contents), contents.left_out)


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
