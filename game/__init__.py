"""Hanoi. `docs/architecture.md` shows how its packages fit together."""

__version__ = "2.0.0"
