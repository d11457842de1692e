"""Write all of your progress to one file, to keep it or to take it elsewhere."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from game import lazy
from game.cli.common import CommandError, Status, save_of, say
from game.storage.transfer_errors import FileInTheWayError, RefusedFileError, TransferError
from game.text import printable


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `hanoi export`."""
    parser.add_argument("file", metavar="FILE", help="the file to write, such as hanoi.sqlite3")
    parser.add_argument("--force", action="store_true", help="overwrite the file if it exists")


def run(options: Namespace) -> int:
    """Export the save, and return the exit status."""
    name = printable(options.file)
    try:
        with closing(lazy.Progress(save_of(options.player))) as progress:
            progress.try_writing()
            lazy.export(progress, Path(options.file), overwrite=options.force)
            outcome = lazy.report_export(progress, options.file)
    except FileInTheWayError as error:
        raise CommandError(f"{name}: That file already exists; add --force to overwrite it.") from error
    except RefusedFileError as error:
        raise CommandError(f"{name}: {error}") from error
    except TransferError as error:
        raise CommandError(f"{name}: {error}", Status.FAILED) from error
    say(outcome)
    return Status.DONE
