"""The Learn chapter, read from `assets/lessons.json`, and what a lesson says to do next."""

import json
from functools import cache
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.play.game import Game
from game.play.guidance import LONGEST_REASON, Guidance, nudge
from game.puzzle import Move, Puzzle
from game.solver.carries import cost_of
from game.solver.hint import Group
from game.solver.textbook import cycle
from game.text import mark_for_translation, tr, trn

_ODD = mark_for_translation("{n} is odd, so disk 1 goes round {pegs}: its next stop is {peg}.")
_EVEN = mark_for_translation("{n} is even, so disk 1 goes round {pegs}: its next stop is {peg}.")


class Lesson(NamedTuple):
    id: str
    number: int
    name: str
    puzzle: Puzzle
    guide: str
    """`notes` shows the latest note. `tower`, `carry` and `cycle` work out what to say between notes.
    `unaided cycle` shows notes, and explains a wrong move as `cycle` does."""
    notes: dict[int, tuple[str, str]]
    """A title and a text, by the number of moves made."""
    moral: str


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(
        Lesson(
            row["id"],
            number,
            row["name"],
            Puzzle.parse(row["code"]),
            row["guide"],
            {int(moves): (title, text) for moves, (title, text) in row["notes"].items()},
            row["moral"],
        )
        for number, row in enumerate(json.loads((ASSETS / "lessons.json").read_text(encoding="utf-8")), 1)
    )


def guidance(lesson: Lesson, game: Game) -> Guidance:
    """What to do in the present position, which is not the goal."""
    notes, moves = lesson.notes, game.attempt.moves
    if lesson.guide in ("notes", "unaided cycle"):
        title, text = notes[max(due for due in notes if due <= moves)]
        return Guidance(tr(title), tr(text))
    worked_out = cycle_guidance(game) if lesson.guide == "cycle" else _tower_guidance(game)
    title, text = map(tr, notes[moves]) if moves in notes else worked_out[:2]
    return worked_out._replace(title=title, text=text)


def cycle_guidance(game: Game) -> Guidance:
    puzzle, here = game.puzzle, game.position.peg_of(1)
    order = cycle.triangle(puzzle.disks, puzzle.start.peg_of(1), puzzle.goal.peg_of(1))
    circle = tuple(Move(peg, cycle.peg_after(order, peg)) for peg in order)
    if cycle.is_turn_of_smallest(game.attempt.moves):
        text = _ODD if puzzle.disks % 2 else _EVEN
        text = tr(text, n=puzzle.disks, pegs=" → ".join(order + order[0]), peg=cycle.peg_after(order, here))
        return Guidance(
            tr("The smallest disk's turn"), text, (Group((1,), cycle.peg_after(order, here)),), circle
        )
    a, b = sorted(order.replace(here, ""))
    text = tr("Leave disk 1 alone, and make the only legal move between {a} and {b}.", a=a, b=b)
    return Guidance(tr("The other turn"), text, circle=circle)


def _tower_guidance(game: Game) -> Guidance:
    hint = game.best()
    assert hint
    disk, (source, target) = hint.disk, hint.move
    if hint.step.is_carry:
        moves = cost_of(game.puzzle.rules, hint.step)
        text = tr(
            "Take it by its bottom disk, or with Shift and the key under {peg}. All {n} moves count.",
            peg=source,
            n=moves,
        )
        return Guidance(hint.instruction(), text, (Group(tuple(range(1, disk + 1)), target),))
    if len(hint.chain) == 1 or game.carrying:
        title = tr("Now disk {disk} goes to {peg}", disk=disk, peg=target)
        return Guidance(title, hint.explanation(LONGEST_REASON), (Group((disk,), target),))
    (group,) = nudge(hint).groups
    title = trn(
        "Now bring disk {n} to {peg}", "Now bring disks 1–{n} to {peg}", len(group.disks), peg=group.peg
    )
    return Guidance(title, hint.explanation(LONGEST_REASON), (group,))
