"""The box under the board, and what it says when the player has not asked for anything."""

from typing import NamedTuple

from game.play.game import Game, Practice, ScoredGame
from game.play.lessons import LessonGame
from game.play.levels import all_levels, chapters, level_of
from game.play.naming import task_of
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.theme import Color

_RULE = "One disk at a time, and never a larger disk on a smaller one."


class Message(NamedTuple):
    title: str
    text: str
    color: Color = theme.TEXT


def standing_message(game: Game, holding: bool, offer_lessons: bool) -> Message | None:
    puzzle, attempt = game.puzzle, game.attempt
    if isinstance(game, LessonGame):
        guidance = game.guidance()
        return Message(guidance.title, guidance.text, theme.GOOD)
    built_on, goal = game.position.tower_peg, puzzle.goal.tower_peg
    if goal and built_on and built_on != puzzle.start.tower_peg and puzzle.disks > 1:
        return Message(
            f"A fine tower, but it is on {built_on}",
            f"It has to stand on {goal}, the peg marked as the goal.",
            theme.GOLD,
        )
    if attempt.replaced:
        return Message(
            "A fresh start",
            "Until your next move, Undo brings the old attempt back, with any help you take meanwhile.",
        )
    if offer_lessons:
        return Message(
            "Stuck? There is a method", "A few short lessons teach it, and this attempt will wait for you."
        )
    level = level_of(puzzle)
    if level == all_levels()[0] and holding:
        return Message("Now choose a lit peg", "Drop the disk there, click the peg, or press its number.")
    if level == all_levels()[0] or not attempt.started:
        return _opening_message(game)
    return None


def _opening_message(game: Game) -> Message:
    puzzle, level = game.puzzle, level_of(game.puzzle)
    if isinstance(game, Practice):
        cost = "help here counts against your attempt" if game.origin else "replaces no attempt"
        return Message("Your turn", f"This is practice: it earns nothing, and {cost}.")
    if isinstance(game, ScoredGame) and level and level != all_levels()[0]:
        return Message(level.name, chapters()[level.chapter].intro)
    if puzzle.rules.restriction:
        return Message(task_of(puzzle), f"{_RULE} Here, {puzzle.rules.restriction}.")
    keys = f"1 to {len(puzzle.rules.pegs)}"
    return Message(task_of(puzzle), f"{_RULE} Drag a disk, click two pegs, or press {keys}.")


def draw_message(canvas: Canvas, box: Box, message: Message, reserved: float = 0) -> None:
    """`reserved` is room on the right, for a button."""
    wanted = max(680, canvas.width_of(message.text, theme.BODY) + 48)
    box = box if reserved else box.at_most(wanted)
    border = theme.LINE if message.color == theme.TEXT else theme.mix(message.color, theme.PANEL, 0.6)
    canvas.panel(box, theme.PANEL, border, radius=16)
    inside = box.cut_right(reserved)[1].inset(16, 4)
    if canvas.width_of(message.text, theme.BODY) < inside.width - 2:
        inside = inside.inset(0, 8)
    title, text = inside.cut_top(23)
    canvas.text(message.title, theme.HEADING.colored(message.color), title, "center")
    canvas.text(message.text, theme.BODY, text, "center")
