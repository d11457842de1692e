"""Rewording for speech: what the game writes for the eye, put so that a listener can use it."""

import re

from game.play.rewording import reworded
from game.text import mark_for_translation, tr

REWORDINGS = {
    "Disk 1 is on top of it. Put disk 1 where it is in nobody's way.": mark_for_translation(
        "Disk 1, the smaller, is on top of it. Put disk 1 where it is in nobody's way."
    ),
    "Every other move, disk 1 takes one step along the arrows: A → B → C → A. Begin with it.": (
        mark_for_translation("Every other move, disk 1 takes one step round A, B, C, A. Begin with it.")
    ),
    "A tower that you have built gets a handle, to carry it in one piece. Begin with disk 1 to B.": (
        mark_for_translation("A tower that you have built can be carried whole. Begin with disk 1 to B.")
    ),
    "It has to stand on {peg}, the peg marked as the goal.": mark_for_translation(
        "It has to stand on {peg}."
    ),
    "Match the pattern on the cards. A tick marks a disk that is in its place.": mark_for_translation(
        "Each disk has a goal of its own."
    ),
    "A tick marks a disk that is in its place.": "",
    "A short peg holds only as many disks as its label says.": "",
    "Disks may move only along the arrows on the base.": mark_for_translation(
        "Disks may move only between certain pegs."
    ),
    "Four pegs, but few roads between them. The arrows show which.": mark_for_translation(
        "Four pegs, but few roads between them."
    ),
    "Daily ✓": mark_for_translation("Daily, solved"),
    "← →": mark_for_translation("Left and Right"),
    "↑ ↓": mark_for_translation("Up and Down"),
    "+ −": mark_for_translation("Plus and minus"),
}
"""Each text as it is written in English, with what is said in its place. The opening words of a game
already tell what the two that are left out would."""

_RANGE = re.compile(r"(\d+) ?– ?(\d+)")
_SEPARATOR = re.compile(" [→·] ")


def by_ear(text: str) -> str:
    """Return a text without the marks and the pointers to the screen that mean nothing when heard.

    >>> by_ear("‹  Disks 1–3 · A → B")
    'Disks 1 through 3, A, B'
    """
    text = reworded(text, REWORDINGS)
    text = _RANGE.sub(tr("{first} through {last}", "a range of numbers", first=r"\1", last=r"\2"), text)
    text = _SEPARATOR.sub(tr(", ", "between the items of a list"), text)
    return text.strip("‹› ")
