"""Hanoi. `docs/architecture.md` shows how its packages fit together."""
