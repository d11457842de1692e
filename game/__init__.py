"""Hanoi. `docs/architecture.md` shows how its packages fit together."""

__version__ = "1.1.0"
