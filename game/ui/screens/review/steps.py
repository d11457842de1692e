"""The buttons that walk through a review, by steps and by mistakes."""

from collections.abc import Callable

from game.play.review.mistakes import Mistake
from game.play.review.review import Review
from game.text import tr
from game.ui.controls import Button, Command
from game.ui.drawing import Canvas, Shape, styles
from game.ui.panels.reviewed import name_of_step
from game.ui.tree import Node, Wrap

Seek = Callable[[int], None]


def walking_buttons(canvas: Canvas, review: Review, seek: Seek) -> list[Node]:
    """Return the four buttons: for one row, or in an upright window as two pairs."""
    on_show = review.steps_made + 1
    back = _to_step("step back", "‹ {}", review, on_show - 1, seek, Command.LEFT)
    on = _to_step("step", "{} ›", review, on_show + 1, seek, Command.RIGHT)

    earlier_label = tr("‹ Earlier mistake", ear="Earlier mistake")
    first_move_label = tr("‹ Its first move", "of a mistake", ear="Its first move")
    is_within_mistake = review.mistake and review.mistake == review.earlier_mistake
    label = first_move_label if is_within_mistake else earlier_label
    earlier = _to_mistake("earlier mistake", label, review.earlier_mistake, seek, Command.PAGE_UP)
    next_label = tr("Next mistake ›", ear="Next mistake")
    later = _to_mistake("next mistake", next_label, review.next_mistake, seek, Command.PAGE_DOWN)

    if canvas.shape is Shape.UPRIGHT:
        return [pair(canvas, back, on), pair(canvas, earlier, later)]
    _keep_still(canvas, earlier, [earlier_label, first_move_label])
    last_step = review.attempt.cursor
    widest_labels = [f"‹ {_name_of(review, step)}" for step in (0, last_step, last_step + 1)]
    _keep_still(canvas, back, widest_labels)
    _keep_still(canvas, on, widest_labels)
    return [earlier, back, on, later]


def pair(canvas: Canvas, left: Button, right: Button) -> Node:
    """Return two buttons that share an upright page's width, on more lines of text if they must."""
    half = (canvas.box.width - 2 * styles.M - styles.S) / 2
    return Wrap(left.at_most(half), right.at_most(half)).growing()


def _name_of(review: Review, step: int) -> str:
    if step < 1:
        return tr("Start", "of the moves under review")
    if step > review.attempt.cursor:
        return tr("End", "of the moves under review")
    return name_of_step(review, step)


def _to_step(control_id: str, pattern: str, review: Review, step: int, seek: Seek, key: Command) -> Button:
    """Return a button that names a step and goes to just before it. After the last comes the end."""
    name = _name_of(review, step)
    exists = 1 <= step <= review.attempt.cursor + 1
    return Button(
        control_id, pattern.format(name), lambda: seek(step - 1), key, enabled=exists, spoken_as=name
    )


def _to_mistake(control_id: str, label: str, mistake: Mistake | None, seek: Seek, key: Command) -> Button:
    """Return a button that goes to just before the mistake, and is disabled if there is none."""
    steps_before = mistake.steps_before if mistake else 0
    return Button(control_id, label, lambda: seek(steps_before), key, enabled=bool(mistake))


def _keep_still(canvas: Canvas, button: Button, labels: list[str]) -> None:
    """Give a button one width for all the labels that it may have, so that it stays under the pointer."""
    margins = styles.XL + styles.L if canvas.shape is Shape.REGULAR else styles.L
    width = max(canvas.width_of(label, styles.LABEL) for label in labels) + margins
    button.at_least(width).at_most(width)
