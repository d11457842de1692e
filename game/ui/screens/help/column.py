"""The help as one column that scrolls, for a window that is upright or low."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.play.ideas import ideas_of
from game.play.naming import task_of
from game.puzzle import Puzzle
from game.text import tr
from game.ui.controls.keys import BINDINGS, PAD_BINDINGS, Binding
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.help import parts

_PICTURE_HEIGHT = 96


class Block(NamedTuple):
    """A strip of the column: how high it is, and what draws it in its box."""

    height: float
    draw: Callable[[Box], object]


def height_of(blocks: list[Block]) -> float:
    """Return the room that blocks need, one under another."""
    return sum(block.height + styles.S for block in blocks) - styles.S


def draw_blocks(blocks: list[Block], box: Box) -> None:
    """Draw blocks from the top of a box down."""
    for block in blocks:
        strip, box = box.cut_top(block.height, gap=styles.S)
        block.draw(strip)


def puzzle_blocks(canvas: Canvas, width: float, puzzle: Puzzle) -> list[Block]:
    """Return the page that tells one puzzle's own rules."""
    task = _paragraph(canvas, width, task_of(puzzle), styles.HEADING.colored(canvas.theme.accent))
    rules = [tr(parts.RULE), *ideas_of(puzzle)]
    return [task, *[_paragraph(canvas, width, rule, styles.BODY) for rule in rules]]


def _paragraph(canvas: Canvas, width: float, text: str, style: styles.Style) -> Block:
    height = canvas.height_of(text, style, width) + styles.S
    return Block(height, lambda box: canvas.text(text, style, box, "center"))


def rule_blocks(canvas: Canvas, width: float, ways: list[str]) -> list[Block]:
    """Return the page of rules."""
    paragraph = partial(_paragraph, canvas, width)
    return [
        paragraph(tr(parts.RULE), styles.HEADING.colored(canvas.theme.accent)),
        paragraph(tr(parts.GOAL), styles.BODY),
        Block(_PICTURE_HEIGHT, partial(parts.draw_start_and_goal, canvas)),
        *[_way_block(canvas, name, width) for name in ways],
        paragraph(tr(parts.CARRYING), styles.BODY),
        *[_star_block(canvas, count, width) for count in parts.STARS],
        paragraph(tr(parts.WHAT_IS_HELP), styles.NOTE),
    ]


def key_blocks(canvas: Canvas, width: float, with_pad: bool) -> list[Block]:
    """Return the page of keys."""
    blocks = _binding_blocks(canvas, BINDINGS, width)
    if with_pad:
        blocks.append(Block(parts.WAY_TITLE_HEIGHT + styles.M, partial(parts.draw_pad_heading, canvas)))
        blocks += _binding_blocks(canvas, PAD_BINDINGS, width)
    return blocks


def _binding_blocks(canvas: Canvas, bindings: Sequence[Binding], width: float) -> list[Block]:
    blocks = []
    for binding in bindings:
        key = canvas.height_of(tr(binding.label), styles.SMALL_LABEL, parts.KEY_WIDTH)
        meaning = canvas.height_of(tr(binding.meaning), styles.NOTE, width - parts.KEY_WIDTH - styles.S)
        blocks.append(Block(max(key, meaning), partial(parts.draw_binding, canvas, binding)))
    return blocks


def _way_block(canvas: Canvas, name: str, width: float) -> Block:
    words = canvas.height_of(tr(parts.WAYS[name]), styles.NOTE, width - 2 * styles.M)
    return Block(parts.WAY_TITLE_HEIGHT + words + 2 * styles.S, partial(parts.draw_way, canvas, name))


def _star_block(canvas: Canvas, count: int, width: float) -> Block:
    words = canvas.height_of(tr(parts.STARS[count]), styles.BODY, width - parts.STARS_WIDTH - styles.M)
    return Block(words + styles.XS, partial(parts.draw_star_rule, canvas, count))
