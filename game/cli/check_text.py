"""Put the result of `hanoi check` into words for the programmer whose list it is."""

from collections.abc import Iterator

from game.cli.check_result import Checked, WrongPeg, peg_name
from game.cli.common import counted
from game.lists.grading import Fault, Grade
from game.lists.move_list import MoveList
from game.puzzle import Move
from game.text import printable

_SLIPS_LISTED = 20


def verdicts_with_slips(checked: Checked) -> Iterator[str]:
    """Yield the first lines of a full report: each solution's verdict, with its slips under it."""
    grades = checked.grades
    if checked.wrong_peg:
        grades = [checked.wrong_peg.grade]
    for verdict, result in zip(_verdicts(checked), grades, strict=True):
        yield verdict
        for slip in result.slips[:_SLIPS_LISTED]:
            yield f"  Move {slip.move:,} wasted {slip.wasted:,}."
        not_listed = len(result.slips) - _SLIPS_LISTED
        if not_listed > 0:
            yield f"  And {counted(not_listed, 'more slip')}: --json lists them all."


def details(checked: Checked) -> Iterator[str]:
    """Yield the rest of a full report: where the list went wrong, why, and how it was read."""
    if checked.fault:
        yield from _bad_line(checked, checked.fault)
    elif not checked.last.solved and not checked.wrong_peg:
        yield "  The pegs at the end, bottom disk first:"
        yield from _pegs(checked)
        yield f"  Expected next: {_expected(checked)}."
    if checked.bug:
        yield checked.bug.explanation
    yield from _warnings(checked.moves)


def one_line(checked: Checked) -> str:
    """Return the report on one of several files. It leaves out the slips and the pegs, but no warning."""
    sentences = list(_verdicts(checked))
    if checked.fault:
        sentences.append(str(checked.fault))
        sentences.append(f'The line is "{checked.moves.text_of(checked.fault.line)}".')
    if checked.bug:
        sentences.append(checked.bug.explanation)
    sentences += _warnings(checked.moves)
    return " ".join(sentences)


def _verdicts(checked: Checked) -> Iterator[str]:
    """Yield a verdict for each solution in a list."""
    if checked.wrong_peg:
        yield _wrong_peg_verdict(checked.wrong_peg)
    elif len(checked.grades) == 1:
        yield _verdict(checked.last)
    else:
        for number, result in enumerate(checked.grades, start=1):
            yield f"Solution {number}: {_verdict(result)}"


def _wrong_peg_verdict(wrong: WrongPeg) -> str:
    quality = f"the optimum is {wrong.grade.optimum:,}"
    if wrong.grade.moves == wrong.grade.optimum:
        quality = "it is perfect"
    return (
        f"The tower ends on the wrong peg, {wrong.peg}, after {counted(wrong.grade.moves, 'move')}. "
        f"As a tower on {wrong.peg} {quality}: to check it as that, use the code {wrong.code}."
    )


def _verdict(result: Grade) -> str:
    made = counted(result.moves, "move")
    if result.fault:
        return f"Illegal after {counted(result.moves, 'legal move')}."
    if not result.solved:
        return f"Legal but unfinished: after {made}, the goal is {counted(result.distance, 'move')} away."
    if result.slips:
        return f"Solved in {made}; the optimum is {result.optimum:,}."
    return f"Solved in {made}, which is the optimum."


def _bad_line(checked: Checked, fault: Fault) -> Iterator[str]:
    line, move, named_disk = fault.listed
    yield f'  On line {line:,}: "{checked.moves.text_of(line)}"'
    yield f"  Read as: {_describe(checked.moves, move, named_disk)}."
    yield "  The pegs before it, bottom disk first:"
    yield from _pegs(checked)
    yield f"  Expected: {_expected(checked)}."


def _pegs(checked: Checked) -> Iterator[str]:
    """Yield a line for each peg, as it stands after the last legal move."""
    rules = checked.puzzle.rules
    position = checked.last.end
    labels = {peg: _label(checked.moves, peg) for peg in rules.pegs}
    width = max(len(label) for label in labels.values())
    for peg, label in labels.items():
        disks = " ".join(str(disk) for disk in position.stack(peg))
        if not disks:
            disks = "(empty)"
        notes = [piece.note_on(position, peg) for piece in rules.pieces]
        remarks = [f"({note.lower().removesuffix('.')})" for note in notes if note]
        yield f"    {label:<{width}} | {' '.join([disks, *remarks])}"


def _expected(checked: Checked) -> str:
    if checked.expected is None:
        return "no more moves, as the puzzle is solved"
    return _describe(checked.moves, checked.expected.move, checked.expected.disk)


def _describe(moves: MoveList, move: Move, disk: int | None) -> str:
    what = "the top disk"
    if disk is not None:
        what = f"disk {disk}"
    return f"{what} from {_label(moves, move.source)} to {_label(moves, move.target)}"


def _label(moves: MoveList, peg: str) -> str:
    """Return a list's own name for a peg. If that is not its letter, add the letter, which reasons use."""
    name = peg_name(moves, peg)
    if name.upper() == peg:
        return peg
    return f"{name} (peg {peg})"


def _warnings(moves: MoveList) -> Iterator[str]:
    """Yield whatever may be a surprise in how the list was read."""
    if moves.first_peg is not None:
        yield f"Pegs were counted from {moves.first_peg}."
    for note in moves.notes:
        yield printable(note)
    if moves.passed_over:
        yield f"Passed over {counted(moves.passed_over, 'line')} with no move."
