"""The tools find the project's files from here.

This is not in `__init__.py`, because the benchmark's bare window would then pay for importing pathlib.
"""

from pathlib import Path

ROOT = Path(__file__).parents[1]
