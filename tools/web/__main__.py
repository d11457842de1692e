"""Build the game as a static web site, which works from any folder of any host."""

import argparse
from contextlib import suppress
from pathlib import Path

from tools.web.serving import server_for
from tools.web.site import build


def main() -> None:
    """Build the site in the folder that the command line names, and serve it if that is asked for."""
    parser = argparse.ArgumentParser(prog="python -m tools.web", description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where the site goes")
    parser.add_argument("--serve", action="store_true", help="then serve it on localhost, until Ctrl+C")
    parser.add_argument("--port", type=int, default=8000, help="the port to serve on (default: 8000)")
    parser.add_argument("--address", default="", help="where it will be published, for links and previews")
    parser.add_argument("--save-name", default="", help="names the save, on a host whose path changes")
    options = parser.parse_args()
    try:
        build(options.folder, options.address, options.save_name)
    except OSError as error:
        raise SystemExit(f"The site could not be written: {error}") from error
    print(f"The site is in {options.folder}.", flush=True)
    if options.serve:
        _serve(options.folder, options.port)


def _serve(folder: Path, port: int) -> None:
    try:
        server = server_for(folder, port)
    except (OSError, OverflowError) as error:
        raise SystemExit(f"Port {port} cannot be used ({error}): choose another with --port.") from error
    print(f"Play it at http://localhost:{server.server_port}/", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
