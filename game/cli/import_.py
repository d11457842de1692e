"""Add the progress in an exported file to your own. Nothing that you have is lost."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from game import lazy
from game.cli.common import CommandError, Status, save_of, say
from game.storage.transfer_errors import RefusedFileError, TransferError
from game.text import printable


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `hanoi import`."""
    parser.add_argument("file", metavar="FILE", help="an exported file, or another progress.sqlite3")


def run(options: Namespace) -> int:
    """Join a file to the save, and return the exit status."""
    try:
        # The file comes first, so that one that is refused neither makes a save nor migrates it.
        with (
            closing(lazy.safe_copy(Path(options.file))) as other,
            closing(lazy.Progress(save_of(options.player))) as progress,
        ):
            outcome = lazy.import_copy(progress, other)
            if news := progress.take_news():
                say(news)
    except RefusedFileError as error:
        raise CommandError(f"{printable(options.file)}: {error}") from error
    except TransferError as error:
        raise CommandError(str(error), Status.FAILED) from error
    say(outcome)
    return Status.DONE
