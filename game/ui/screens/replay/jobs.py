"""The stack method at work: its code, what it has just done, and the jobs that wait."""

from game.solver.outline import Status
from game.solver.textbook import stack
from game.text import tr
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.replay.code import RunningCode, code_height, draw_code
from game.ui.screens.replay.plan_rows import Line, draw_lines, room_for, shortened

_SHORTEST_ROW = 23


def stack_code(state: stack.State, calm: bool) -> RunningCode:
    """Return the stack method's code, lit at the line that has just run unless `calm`."""
    return RunningCode(stack.CODE, None if calm else state.line)


def draw_stack(canvas: Canvas, box: Box, state: stack.State, calm: bool) -> None:
    """Draw the Stack tab. If `calm`, nothing is highlighted, as that would flash."""
    code, rest = box.cut_top(code_height(stack.CODE, box), gap=styles.S)
    draw_code(canvas, code, stack_code(state, calm))

    room = room_for(rest, _SHORTEST_ROW) - 1  # one row is for what has just been done
    jobs = shortened(_job_lines(state), room)
    jobs.reverse()  # the top of the stack goes at the top
    if not jobs:
        jobs.append(Line(tr("No job is left"), Status.DONE))
    draw_lines(canvas, rest, [Line(_just_done(state), Status.CURRENT), *jobs], calm)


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
        status = Status.WAITING if index < first_pushed else Status.OPEN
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
