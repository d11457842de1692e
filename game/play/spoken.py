"""A game in words, for a player who listens to it."""

from game.play.events import Event, Moved, Redone, Restarted, TowerBuilt, Undone
from game.play.game import Game
from game.play.words.ideas import ideas_of
from game.play.words.message import Message
from game.play.words.naming import task_of
from game.puzzle import Position, Puzzle, Rules
from game.puzzle.position import Peg, Step
from game.text import joined, listed, tr

_LONGEST_RUN_SPELT_OUT = 4


def said_of(event: Event, game: Game) -> str:
    """Return a few words for an event that has changed the board, or none for any other."""
    match event:
        case Moved(step):
            return _step_made(step, game.puzzle.rules, game.position)
        case TowerBuilt(disks):
            return tr("Tower of {n} built", n=disks)
        case Undone():
            return joined(tr("Undone."), position_in_words(game.puzzle.rules, game.position))
        case Redone():
            return joined(tr("Redone."), position_in_words(game.puzzle.rules, game.position))
        case Restarted():
            return position_in_words(game.puzzle.rules, game.position)
    return ""


def held_in_words(disks: range, game: Game) -> str:
    """Say what the hand holds."""
    if len(disks) > 1:
        return tr("Holding a tower of {n}.", n=len(disks))
    (disk,) = disks
    source = game.position.peg_of(disk)
    notes = [piece.note_in_hand(game.position, source) for piece in game.puzzle.rules.pieces]
    return joined(tr("Holding disk {disk}.", disk=disk), *notes)


def position_in_words(rules: Rules, position: Position, with_notes: bool = True) -> str:
    """Name each peg's disks, from the bottom up.

    >>> puzzle = Puzzle.parse("AAAAAACC")
    >>> position_in_words(puzzle.rules, puzzle.start)
    'Peg A: 8 down to 3. Peg B: empty. Peg C: 2, 1.'
    """
    sentences = []
    for peg in rules.pegs:
        sentences.append(peg_in_words(position, peg))
        if with_notes:
            sentences += _notes_on(rules, position, peg)
    return joined(*sentences)


def pattern_in_words(rules: Rules, goal: Position) -> str:
    """Spell a goal out, peg by peg."""
    return joined(tr("The goal is this."), position_in_words(rules, goal, with_notes=False))


def goal_in_words(puzzle: Puzzle) -> str:
    """Say what has to be done, with a pattern's goal spelt out, and what the pieces add."""
    rules = puzzle.rules
    if puzzle.goal.tower_peg:
        goal = tr("{instruction}.", instruction=task_of(puzzle))
    else:
        goal = pattern_in_words(rules, puzzle.goal)
    return joined(goal, *(piece.rule_by_ear() for piece in rules.pieces))


def opening_words(game: Game) -> list[str]:
    """Return what a player must hear before moving: where the disks are, and where they are to go."""
    return [position_in_words(game.puzzle.rules, game.position), goal_in_words(game.puzzle)]


def game_in_words(game: Game) -> list[str]:
    """Return all that a look at the board would tell: the disks, the goal, the count and the rules."""
    count = tr("Moves: {made}. The fewest: {fewest}.", made=game.attempt.moves, fewest=game.optimum)
    return [*opening_words(game), count, *ideas_of(game.puzzle)]


def beyond_the_goal(message: Message, puzzle: Puzzle) -> list[str]:
    """Return a message's title and text, but not one that is the task, which the opening words have told."""
    return [words for words in (message.title, message.text) if words != task_of(puzzle)]


def standing_in_words(earned: int, most: int, in_stars: bool) -> str:
    """Say how many stars have been earned, or else how many lessons learned."""
    if in_stars:
        return tr("Stars: {n} of {most}", n=earned, most=most)
    return tr("Learned: {n} of {most}", n=earned, most=most)


def _step_made(step: Step, rules: Rules, position: Position) -> str:
    if step.is_carry:
        return tr("A tower of {n} to peg {peg}.", n=step.disks, peg=step.target)
    moved = tr("Disk {disk} to peg {peg}.", disk=position.top(step.target), peg=step.target)
    return joined(moved, *_notes_on(rules, position, step.target))


def peg_in_words(position: Position, peg: Peg) -> str:
    """Name a peg and its disks, from the bottom up."""
    runs: list[list[int]] = []
    for disk in sorted(position.stack(peg), reverse=True):
        if not runs or runs[-1][-1] != disk + 1:
            runs.append([])
        runs[-1].append(disk)
    if not runs:
        return tr("Peg {peg}: empty.", peg=peg)
    return tr("Peg {peg}: {disks}.", peg=peg, disks=listed(_run_in_words(run) for run in runs))


def _run_in_words(run: list[int]) -> str:
    if len(run) > _LONGEST_RUN_SPELT_OUT:
        return tr("{largest} down to {smallest}", largest=run[0], smallest=run[-1])
    return listed(str(disk) for disk in run)


def _notes_on(rules: Rules, position: Position, peg: Peg) -> list[str]:
    """Return what the pieces show of a peg, such as its top disk's colour."""
    return [piece.note_on(position, peg) for piece in rules.pieces]
