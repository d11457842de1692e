"""The stack method at work: its code, what it has just done, and the jobs that wait."""

from game.solver.outline import RowStatus
from game.solver.textbook import stack
from game.text import tr
from game.ui.screens.replay.code import CodeListing, RunningCode
from game.ui.screens.replay.plan_rows import LeftOut, Line, PlanRows, shortened
from game.ui.tree import Column, Node

_SHORTEST_ROW = 23


def stack_code(state: stack.State, calm: bool) -> RunningCode:
    """Return the stack method's code, lit at the line that has just run unless `calm`."""
    return RunningCode(stack.CODE, None if calm else state.line)


def stack_view(state: stack.State, calm: bool) -> Node:
    """Return the Stack tab. If `calm`, nothing is highlighted, as that would flash."""
    rows = PlanRows(lambda room: _rows(state, room), calm, _SHORTEST_ROW)
    return Column(CodeListing(stack_code(state, calm)), rows)


def _rows(state: stack.State, room: int) -> list[Line | LeftOut]:
    jobs = shortened(_job_lines(state), room - 1)  # one row is for what has just been done
    jobs.reverse()  # the top of the stack goes at the top
    if not jobs:
        jobs.append(Line(tr("No job is left"), RowStatus.DONE))
    return [Line(_just_done(state), RowStatus.CURRENT), *jobs]


def _job_lines(state: stack.State) -> list[Line]:
    """Return a line for each job, bottom first. Those that have just been pushed stand out."""
    pushed = []
    if state.line == stack.START:
        pushed = [state.job]
    elif state.line == stack.PUSH:
        pushed = state.job.parts()
    first_pushed = len(state.jobs) - len(pushed)

    lines = []
    for index, job in enumerate(state.jobs):
        status = RowStatus.WAITING if index < first_pushed else RowStatus.OPEN
        lines.append(Line(job, status))
    return lines


def _just_done(state: stack.State) -> str:
    if state.line == stack.START:
        return tr("Pushed the first job")
    if state.line == stack.POP:
        return tr("Popped: {job}", job=state.job)
    if state.line == stack.PUSH:
        return tr("Pushed 3 parts of: {job}", job=state.job)
    return tr("Just moved: {move}", move=state.job)
