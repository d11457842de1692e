"""What the help says, and the small pieces that both of its layouts are made of."""

from collections.abc import Sequence

from game.puzzle import Position
from game.text import mark_for_translation, tr, trn
from game.ui.board.disks import Stand, draw_miniature
from game.ui.controls.keys import Binding
from game.ui.drawing import Box, Canvas, can_fit, draw_stars, styles
from game.wording import Device

RULE = mark_for_translation("Move one disk at a time, and never put a bigger disk on a smaller one.")
GOAL = mark_for_translation("Bring the disks to the goal in as few moves as you can.")
WAYS = {
    mark_for_translation("Drag"): mark_for_translation("Pull a disk over to another peg."),
    mark_for_translation("Click"): mark_for_translation("Click one peg, and then another."),
    mark_for_translation("Tap"): mark_for_translation("Tap one peg, and then another."),
    mark_for_translation("Type"): mark_for_translation("Press 1 for peg A, 2 for B, and so on."),
}
CARRYING = mark_for_translation(
    "With six disks or more, a tower that you have built can be carried by its handle."
)
STARS = {
    3: mark_for_translation("The fewest moves, with no help."),
    2: mark_for_translation("Up to half as many moves again."),
    1: mark_for_translation("Any other finish."),
}
WHAT_IS_HELP = mark_for_translation("Hint, Solve, Map and Review are help. Undo, Restart and Nudge are free.")
PAD_HEADING = mark_for_translation("With a controller")

WAY_TITLE_HEIGHT = 26
STARS_WIDTH = 66
KEY_WIDTH = 104
_TWO_LINES = 36  # a long meaning borrows the space between its row and the next
_NARROWEST_ARROW = 36


def ways_for(device: Device) -> list[str]:
    """Return the `WAYS` to move that a device has."""
    if device is Device.FINGER:
        return ["Drag", "Tap"]
    return ["Drag", "Click", "Type"]


def rules_in_words() -> list[str]:
    """Return the page of rules for a listener, who plays by the keys."""
    texts = [
        tr(RULE),
        tr(GOAL),
        tr("Disk 1 is the smallest. A peg's disks are read from the bottom up."),
        tr(WAYS["Type"]),
    ]
    for count, rule in STARS.items():
        texts.append(tr("{setting}: {value}", setting=trn("{n} star", "{n} stars", count), value=tr(rule)))
    return [*texts, tr(WHAT_IS_HELP), tr("For the page of keys, press Tab twice and then Right.")]


def keys_in_words(bindings: Sequence[Binding]) -> list[str]:
    """Return each key's name with what it does."""
    return [tr("{setting}: {value}", setting=tr(key.label), value=tr(key.meaning)) for key in bindings]


def draw_start_and_goal(canvas: Canvas, box: Box) -> None:
    """Draw a tower on the first peg, an arrow, and the same tower on the last."""
    stand = Stand("ABC", ())
    box = box.at_most(680)
    arrow = box.at_most(max(_NARROWEST_ARROW, box.width / 13), 48)
    start, goal = box.columns([1, 1], gap=arrow.width)
    draw_miniature(canvas, start, stand, Position("AAAA"))
    canvas.text("→", styles.LOGO, arrow, "center")
    draw_miniature(canvas, goal, stand, Position("CCCC"))


def draw_way(canvas: Canvas, name: str, box: Box) -> None:
    """Draw the panel that explains one of the `WAYS` to move."""
    canvas.panel(box, canvas.theme.well, canvas.theme.border)
    title, words = box.inset(styles.M, styles.S).cut_top(WAY_TITLE_HEIGHT)
    canvas.text(tr(name), styles.HEADING, title, "center")
    canvas.text(tr(WAYS[name]), styles.NOTE, words, "center")


def draw_star_rule(canvas: Canvas, count: int, box: Box) -> None:
    """Draw so many stars, and what earns them."""
    award, words = box.cut_left(STARS_WIDTH, gap=styles.M)
    draw_stars(canvas, award, count)
    canvas.text(tr(STARS[count]), styles.BODY, words)


def draw_pad_heading(canvas: Canvas, box: Box) -> None:
    """Draw the heading that parts a pad's buttons from the keys."""
    canvas.text(tr(PAD_HEADING), styles.HEADING, box.bottom_part(WAY_TITLE_HEIGHT))


def draw_binding(canvas: Canvas, binding: Binding, box: Box) -> None:
    """Draw a key's name, and what it does."""
    key, meaning = box.cut_left(KEY_WIDTH, gap=styles.S)
    canvas.text(tr(binding.label), styles.SMALL_LABEL.colored(canvas.theme.accent), key)
    if not can_fit(tr(binding.meaning), styles.NOTE, meaning):
        meaning = Box.around(meaning.center, meaning.width, max(meaning.height, _TWO_LINES))
    canvas.text(tr(binding.meaning), styles.NOTE, meaning)
