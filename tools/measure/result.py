"""One row of the benchmark's table."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
HANOI = [sys.executable, str(ROOT / "main.py")]


class Result(NamedTuple):
    what: str
    measured: float
    baseline: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        ratio, target, holds = self.measured / self.baseline, "", ""
        if self.at_most:
            target, holds = f"≤ {self.at_most:.3g}×", "yes" if ratio <= self.at_most else "NO"
        if self.at_least:
            target, holds = f"≥ {self.at_least:.3g}×", "yes" if ratio >= self.at_least else "NO"
        figures = f"{self.measured:.3g} {self.unit} | {self.baseline:.3g} {self.unit} | {ratio:.3g}×"
        return f"| {self.what} | {figures} | {target} | {holds} |"


def figures_from(module: str, *arguments: str) -> list[float]:
    """Run a module in a fresh process, and read the numbers that it prints."""
    command = [sys.executable, "-m", f"tools.measure.{module}", *arguments]
    return [float(word) for word in subprocess.check_output(command, cwd=ROOT, text=True).split()]
