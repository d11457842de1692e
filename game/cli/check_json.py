"""Give the result of `hanoi check` to a script. Scripts rely on these keys, so none may change."""

from game.cli.check_result import Checked
from game.lists.grading import Fault


def as_json(checked: Checked) -> dict[str, object]:
    """Return the object that `--json` prints. Of several solutions, it describes the first."""
    moves = checked.moves
    first = checked.grades[0]
    report: dict[str, object] = {
        "legal": first.fault is None,
        "solved": first.solved,
        "moves": first.moves,
        "optimum": first.optimum,
        "slips": [slip._asdict() for slip in first.slips],
        "passed_over": moves.passed_over,
        "first_peg": moves.first_peg,
    }
    if first.fault:
        report["error"] = _error(checked, first.fault)
    if checked.wrong_peg:
        report["wrong_peg"] = {
            "peg": checked.wrong_peg.peg,
            "code": checked.wrong_peg.code,
            "optimum": checked.wrong_peg.grade.optimum,
        }
    if checked.bug:
        report["bug"] = checked.bug._asdict()
    if len(checked.grades) > 1:
        report["solutions"] = len(checked.grades)
    if moves.notes:
        report["notes"] = moves.notes
    return report


def _error(checked: Checked, fault: Fault) -> dict[str, object]:
    expected = None
    if checked.expected:
        source, target = checked.expected.move
        expected = {"disk": checked.expected.disk, "from": source, "to": target}
    return {
        "move": fault.move,
        "line": fault.line,
        "reason": fault.reason,
        "text": checked.moves.text_of(fault.line),
        "expected": expected,
        "position": str(checked.last.end),
    }
