"""Add the progress in an exported file to your own. Nothing that you have is lost."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from game.cli.common import CommandError, Status, say
from game.storage.folder import default_path
from game.text import printable


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `hanoi import`."""
    parser.add_argument("file", metavar="FILE", help="an exported file, or another progress.sqlite3")


def run(options: Namespace) -> int:
    """Join a file to the save, and return the exit status."""
    # The other commands start faster without the save's code.
    from game.storage.progress import Progress
    from game.storage.travel.contents import Contents
    from game.storage.travel.errors import RefusedFileError, TravelError
    from game.storage.travel.joining import join, report

    contents = Contents()
    try:
        for _ in contents.read(Path(options.file)):
            pass  # there is no window to draw in between
        with closing(Progress(default_path())) as progress:
            gains = join(progress, contents)
            if news := progress.take_news():
                say(news)
    except RefusedFileError as error:
        raise CommandError(f"{printable(options.file)}: {error}") from error
    except TravelError as error:
        raise CommandError(str(error), Status.FAILED) from error
    say(report(gains, contents.left_out))
    return Status.DONE
