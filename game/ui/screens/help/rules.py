"""The help's pages of rules: those of the game, and those of one puzzle."""

from functools import partial

from game.play.words.ideas import ideas_of
from game.play.words.naming import task_of
from game.puzzle import Position, Puzzle
from game.text import mark_for_translation, tr, trn
from game.ui.board.disks import Stand, draw_miniature
from game.ui.drawing import Box, Canvas, Theme, draw_stars, styles
from game.ui.tree import Column, Drawing, Layers, Node, Row, Said, Speech, Text, Wrap
from game.wording import Device

_RULE = mark_for_translation("Move one disk at a time, and never put a bigger disk on a smaller one.")
_GOAL = mark_for_translation("Bring the disks to the goal in as few moves as you can.")
_WAYS = {
    mark_for_translation("Drag"): mark_for_translation("Pull a disk over to another peg."),
    mark_for_translation("Click"): mark_for_translation("Click one peg, and then another."),
    mark_for_translation("Tap"): mark_for_translation("Tap one peg, and then another."),
    mark_for_translation("Type"): mark_for_translation("Press 1 for peg A, 2 for B, and so on."),
}
_CARRYING = mark_for_translation(
    "With six disks or more, a tower that you have built can be carried by its handle."
)
_STARS = {
    3: mark_for_translation("The fewest moves, with no help."),
    2: mark_for_translation("Up to half as many moves again."),
    1: mark_for_translation("Any other finish."),
}
_WHAT_IS_HELP = mark_for_translation(
    "Hint, Solve, Map and Review are help. Undo, Restart and Nudge are free."
)

_STARS_WIDTH = 66
_NARROWEST_WAY = 170
_NARROWEST_ARROW = 36
_LOWEST_PICTURE = 96


def puzzle_page(puzzle: Puzzle, theme: Theme) -> Node:
    """Return the page that tells one puzzle's own rules."""
    return Column(
        Text(task_of(puzzle), styles.HEADING.colored(theme.accent), "center"),
        Text(tr(_RULE), align="center").said(Speech.ON_REQUEST),
        *(Text(idea, align="center") for idea in ideas_of(puzzle)),
        gap=styles.L,
    )


def rules_page(device: Device, theme: Theme) -> Node:
    """Return the page with the rule, the ways to move and the stars."""
    page = Column(
        Text(tr(_RULE), styles.TITLE.colored(theme.accent), "center"),
        Text(tr(_GOAL), align="center"),
        Drawing(_draw_start_and_goal).at_least(height=_LOWEST_PICTURE).growing(),
        Wrap(*(_way(name) for name in _ways_for(device)), narrowest=_NARROWEST_WAY, fills_last_row=True),
        Text(tr(_CARRYING), align="center"),
        *(_star_rule(count) for count in _STARS),
        Text(tr(_WHAT_IS_HELP), styles.NOTE, "center"),
        Said(_rules_in_words),
        gap=styles.M,
    )
    return page.said(Speech.NEVER)


def _ways_for(device: Device) -> list[str]:
    """Return the `_WAYS` to move that a device has."""
    if device is Device.FINGER:
        return ["Drag", "Tap"]
    return ["Drag", "Click", "Type"]


def _rules_in_words() -> list[str]:
    """Return the page of rules for a listener, who plays by the keys."""
    texts = [
        tr(_RULE),
        tr(_GOAL),
        tr("Disk 1 is the smallest. A peg's disks are read from the bottom up."),
        tr(_WAYS["Type"]),
    ]
    for count, rule in _STARS.items():
        texts.append(tr("{setting}: {value}", setting=trn("{n} star", "{n} stars", count), value=tr(rule)))
    return [*texts, tr(_WHAT_IS_HELP), tr("For the page of keys, press Tab twice and then Right.")]


def _way(name: str) -> Node:
    title = Text(tr(name), styles.HEADING, "center")
    words = Text(tr(_WAYS[name]), styles.NOTE, "center")
    well = Drawing(lambda canvas, box: canvas.panel(box, canvas.theme.well, canvas.theme.border))
    return Layers(well, Layers(Column(title, words, gap=styles.XS), padding=(styles.M, styles.M)))


def _star_rule(count: int) -> Node:
    stars = Drawing(partial(draw_stars, earned=count)).at_least(_STARS_WIDTH)
    return Row(stars, Text(tr(_STARS[count])).growing(), gap=styles.M)


def _draw_start_and_goal(canvas: Canvas, box: Box) -> None:
    """Draw a tower on the first peg, an arrow, and the same tower on the last."""
    stand = Stand("ABC", ())
    box = box.at_most(680)
    arrow = box.at_most(max(_NARROWEST_ARROW, box.width / 13), 48)
    start, goal = box.columns([1, 1], gap=arrow.width)
    draw_miniature(canvas, start, stand, Position("AAAA"))
    canvas.text("→", styles.LOGO, arrow, "center")
    draw_miniature(canvas, goal, stand, Position("CCCC"))
