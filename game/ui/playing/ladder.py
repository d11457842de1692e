"""Endless's ladder, which stands beside the board."""

from game.ui.drawing import Box, Canvas, styles

_RAILS_APART = 14
_BADGE_HEIGHT = 22
_NUMBER = styles.COUNTER.sized(14)


def draw_ladder(canvas: Canvas, box: Box, step: int, steps: int) -> None:
    """Draw a ladder of `steps` rungs, lit from the bottom up to `step`, which may be past the top."""
    theme = canvas.theme
    # The badge must stay inside the box, even on the first rung or the last.
    rungs = box.at_most(_RAILS_APART).inset(0, _BADGE_HEIGHT / 2)
    pitch = rungs.height / (steps - 1)
    present_y = rungs.bottom - pitch * (min(step, steps) - 1)

    canvas.panel(box, theme.panel, theme.border, radius=box.width / 2, opacity=0.8)
    for index in range(steps):
        color = theme.accent if index < step else theme.faint
        y = rungs.bottom - pitch * index
        canvas.panel(Box(rungs.x, y - 1, rungs.width, 2), color, radius=0)
    for x in (rungs.x, rungs.right):
        rail = Box(x - 1, rungs.y - styles.XS, 2, rungs.height + 2 * styles.XS)
        canvas.panel(rail, theme.faint, radius=1)
        canvas.panel(rail.bottom_part(rail.bottom - present_y), theme.accent, radius=1)

    middle, _ = box.center
    badge = Box.around((middle, present_y), box.width, _BADGE_HEIGHT)
    canvas.panel(badge, theme.accent, radius=_BADGE_HEIGHT / 2)
    canvas.text(str(step), _NUMBER.colored(theme.on_accent), badge, "center")
