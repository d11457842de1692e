"""The benchmark prints a Markdown table, with one result to a row."""

from typing import NamedTuple

TABLE_HEADING = """\
| what | measured | baseline | ratio | target | holds |
| --- | --- | --- | --- | --- | --- |"""


class Result(NamedTuple):
    """A result sets a figure beside its baseline, and may have a target for the ratio of the two."""

    what: str
    measured: float
    baseline: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        ratio = self.measured / self.baseline
        target = ""
        holds = ""
        if self.at_most is not None:
            target = f"≤ {self.at_most:.3g}×"
            holds = "yes" if ratio <= self.at_most else "NO"
        if self.at_least is not None:
            target = f"≥ {self.at_least:.3g}×"
            holds = "yes" if ratio >= self.at_least else "NO"
        measured = f"{self.measured:.3g} {self.unit}"
        baseline = f"{self.baseline:.3g} {self.unit}"
        return f"| {self.what} | {measured} | {baseline} | {ratio:.3g}× | {target} | {holds} |"
