"""The `hanoi` command. Only the commands that open a window import pygame."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli.common import CommandError, Status, drop_output, open_window, reader_has_left
from game.puzzle import NotationError
from game.storage.error_log import report


def main(arguments: Sequence[str] | None = None) -> int:
    _replace_closed_streams()
    # The tables need no linear algebra, whose threads take memory and end the process if there is none.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    status: int = Status.DONE
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except (CommandError, NotationError) as error:
        print(error, file=sys.stderr)
        return error.status if isinstance(error, CommandError) else Status.BAD_INPUT
    except KeyboardInterrupt:
        drop_output()
        return Status.INTERRUPTED
    except OSError as error:
        drop_output()
        if reader_has_left(error):
            return status
        print(
            f"The output could not be written: {error.strerror or error}; send it elsewhere.", file=sys.stderr
        )
        return Status.FAILED
    except Exception as error:
        print(report(error), file=sys.stderr)
        return Status.FAILED
    return status


def _run(words: Sequence[str]) -> int:
    if not words:
        return open_window(lambda go: go.resume())
    from game.cli import arguments  # a plain start is faster without the parser and the commands

    return arguments.run(words)


def _replace_closed_streams() -> None:
    """A launcher without a terminal may start the program with none."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
