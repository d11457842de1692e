"""What a lesson says to do next, and marks on the board."""

from typing import NamedTuple

from game.play.game import Game
from game.play.lessons.catalogue import Guide, Lesson
from game.play.words.instructions import how_to_carry, how_to_move
from game.puzzle import Move
from game.puzzle.position import Peg
from game.solver import Hint
from game.solver.carries import cost_of
from game.solver.textbook import cycle
from game.text import joined, mark_for_translation, tr, trn

_ODD = mark_for_translation("{n} is odd, so disk 1 goes round {pegs}: its next stop is {peg}.")
_EVEN = mark_for_translation("{n} is even, so disk 1 goes round {pegs}: its next stop is {peg}.")
LONGEST_REASON = 165
"""The characters that fit the message box of the smallest window."""


class Group(NamedTuple):
    """Disks that are going to one peg."""

    disks: tuple[int, ...]
    peg: Peg


class Guidance(NamedTuple):
    """A message for the player, and the marks on the board that go with it."""

    title: str
    text: str
    group: Group | None = None
    """The disks to outline."""
    circle: tuple[Move, ...] = ()
    """The steps that the smallest disk takes."""


def guidance(lesson: Lesson, game: Game) -> Guidance:
    """Say what to do in the present position, which must not be the goal."""
    moves_made = game.attempt.moves
    if lesson.guide is Guide.NOTES:
        latest = max(due for due in lesson.notes if due <= moves_made)
        title, text = lesson.notes[latest].translated()
        return Guidance(title, joined(text, how_to_move()) if lesson.number == 1 else text)

    if lesson.guide is Guide.CYCLE:
        worked_out = _cycle_guidance(game)
    else:
        worked_out = _tower_guidance(game)
    if moves_made not in lesson.notes:
        return worked_out
    # A note takes the place of the words, and the marks on the board stay.
    title, text = lesson.notes[moves_made].translated()
    return worked_out._replace(title=title, text=text)


def _cycle_guidance(game: Game) -> Guidance:
    puzzle = game.puzzle
    order = cycle.triangle(puzzle.disks, puzzle.start.peg_of(1), puzzle.goal.peg_of(1))
    circle = tuple(Move(peg, cycle.peg_after(order, peg)) for peg in order)
    smallest_on = game.position.peg_of(1)

    if cycle.is_turn_of_smallest(game.attempt.moves):
        next_stop = cycle.peg_after(order, smallest_on)
        round_trip = tr("{a} → {b} → {c} → {a}", ear="{a}, {b}, {c}, {a}", a=order[0], b=order[1], c=order[2])
        sentence = _ODD if puzzle.disks % 2 else _EVEN
        text = tr(sentence, n=puzzle.disks, pegs=round_trip, peg=next_stop)
        return Guidance(tr("The smallest disk's turn"), text, Group((1,), next_stop), circle)

    one, other = sorted(order.replace(smallest_on, ""))
    text = tr("Leave disk 1 alone, and make the only legal move between {a} and {b}.", a=one, b=other)
    return Guidance(tr("The other turn"), text, circle=circle)


def _tower_guidance(game: Game) -> Guidance:
    hint = game.best()
    assert hint, "an unsolved puzzle has a best step"
    if hint.step.is_carry:
        return _carry_guidance(game, hint)

    reason = hint.explanation(LONGEST_REASON)
    if len(hint.chain) == 1 or game.carrying:
        title = tr("Now disk {disk} goes to {peg}", disk=hint.disk, peg=hint.move.target)
        return Guidance(title, reason, Group((hint.disk,), hint.move.target))

    largest = hint.chain[0]
    group = Group(tuple(range(1, largest.disk)), largest.waiting_peg)
    count = len(group.disks)
    title = trn(
        "Now bring disk {n} to {peg}",
        "Now bring disks 1–{n} to {peg}",
        count,
        ear=("Now bring disk {n} to peg {peg}", "Now bring disks 1 through {n} to peg {peg}"),
        peg=group.peg,
    )
    return Guidance(title, reason, group)


def _carry_guidance(game: Game, hint: Hint) -> Guidance:
    text = tr("All {n} moves count.", n=cost_of(game.puzzle.rules, hint.step))
    tower = tuple(range(1, hint.disk + 1))
    return Guidance(hint.instruction(), joined(text, how_to_carry()), Group(tower, hint.move.target))
