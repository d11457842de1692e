"""Why a tower did not come when the player dragged it."""

from game.play.game import Game
from game.play.words.message import Message, Tone
from game.puzzle.carrying import FEWEST_DISKS
from game.puzzle.position import Peg
from game.text import tr


def why_left_behind(game: Game, peg: Peg, disks: int) -> Message:
    """Explain why the top `disks` disks of a peg cannot be carried."""
    return Message(tr("Only the top disk came"), _reason(game, peg, disks), Tone.ADVICE)


def _reason(game: Game, peg: Peg, disks: int) -> str:
    """Return the most lasting obstacle, so that the player does not clear one only to meet another."""
    rules = game.puzzle.rules
    position = game.position
    if not rules.carries:
        return tr("Under these rules, no tower can be carried.")
    if game.puzzle.disks < FEWEST_DISKS:
        return tr("Towers can be carried only in a puzzle of {n} disks or more.", n=FEWEST_DISKS)
    if game.options.carrying is False:
        return tr("This game is played one disk at a time.")
    if not game.carrying:
        return tr("Carry towers is off. You can turn it on in the menu.")
    if peg != position.peg_of(1) or disks > position.small_tower:
        return tr("Only a tower of the smallest disks, with none missing, can be carried.")
    return tr("That tower is not built yet. Move disk {n}, and then gather the smaller disks on it.", n=disks)
