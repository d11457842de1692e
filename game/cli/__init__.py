"""The `hanoi` command. Only the commands that open a window import pygame."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game import lazy
from game.cli.common import CommandError, Status, drop_output, is_broken_pipe, open_window
from game.storage.error_log import report
from game.storage.folder import default_path


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default the program's own, and return its exit status.

    Whatever goes wrong becomes one sentence on standard error, and never a traceback.
    """
    if arguments is None:
        arguments = sys.argv[1:]
    _replace_closed_streams()
    # The tables need no linear algebra, whose threads take memory and end the process if there is none.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    status: int = Status.DONE
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except CommandError as error:
        print(error, file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        drop_output()
        return Status.INTERRUPTED
    except OSError as error:
        drop_output()
        if is_broken_pipe(error):
            return status
        print(f"The output could not be written: {_cause_of(error)}; send it elsewhere.", file=sys.stderr)
        return Status.FAILED
    except Exception as error:
        print(report(error, default_path().parent), file=sys.stderr)
        return Status.FAILED
    return status


def _run(words: Sequence[str]) -> int:
    if not words:
        return open_window(lambda go: go.launch())
    status: int = lazy.run_command(words)
    return status


def _cause_of(error: OSError) -> str:
    """Return the system's words for an error, without its number."""
    if error.strerror:
        return error.strerror
    return str(error)


def _replace_closed_streams() -> None:
    """Stand the null device in for any stream that a launcher without a terminal did not give."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
