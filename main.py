"""Start Hanoi from a checkout. The installed `hanoi` command is the same program."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
