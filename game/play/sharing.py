"""Sending a puzzle or a challenge to a friend, and finding it again in what a friend has sent.

A link ends in a puzzle's code, or in `daily/2027-03-13`. A challenge adds a result: `/moves/9/stars/3`.
`address` is that of the web page on which the game is being played. On the desktop it is None.
"""

import re
from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import unquote

from game.play.puzzles.daily import FIRST_DAILY, daily_puzzle
from game.play.scoring import MOST_STARS, Tally
from game.play.words.naming import date_of
from game.puzzle import NotationError, Puzzle
from game.text import tr

_BEFORE_A_CODE = "Code:"
_DAILY = re.compile(r"daily(/(?P<day>.*))?", re.IGNORECASE)
_CLAIM = re.compile(r"/moves/(?P<moves>\d{1,40})/stars/(?P<stars>\d)$")
_AFTER_A_LINK = ".,;!?)]>\"'。）」！"


class FriendsResult(NamedTuple):
    """The result that a sender says they had."""

    moves: int
    stars: int

    def can_be_true(self, optimum: int) -> bool:
        """Return whether some game of a puzzle could end so, with help or without."""
        stars = {Tally(self.moves, hints=hints).stars(optimum) for hints in (0, 1)}
        return self.moves >= optimum > 0 and self.stars in stars


class Link(NamedTuple):
    """What one player sends another."""

    puzzle: Puzzle
    day: date | None = None
    """The day whose daily it is."""
    claim: FriendsResult | None = None

    def __str__(self) -> str:
        subject = f"daily/{self.day}" if self.day else self.puzzle.code
        if self.claim:
            return f"{subject}/moves/{self.claim.moves}/stars/{self.claim.stars}"
        return subject

    def at(self, address: str | None) -> str:
        """Return it as a link to the page, or bare if the game has no address."""
        return str(self) if address is None else f"{address}#{self}"


def read_link(text: str, today: date) -> Link:
    """Read the end of a link. Raises NotationError, which says what is wrong with it."""
    subject, _, _ = text.partition("/moves/")
    claimed = _CLAIM.search(text)
    claim = FriendsResult(int(claimed["moves"]), int(claimed["stars"])) if claimed else None
    if daily := _DAILY.fullmatch(subject):
        day = _day_in(daily["day"] or "", today)
        return Link(daily_puzzle(day), day, claim)
    return Link(Puzzle.parse(subject), claim=claim)


def _day_in(text: str, today: date) -> date:
    """Tomorrow's may be played, since it is already that day in some time zone."""
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        raise NotationError(
            tr("A daily needs its date, as in {example}.", example=f"daily/{today}")
        ) from error
    if day > today + timedelta(days=1):
        raise NotationError(tr("The daily of {day} is not out yet.", day=date_of(day)))
    if day < FIRST_DAILY:
        raise NotationError(tr("The first daily was on {day}.", day=date_of(FIRST_DAILY)))
    return day


def message_with(lines: list[str], link: Link, address: str | None) -> str:
    """Return a few lines that end in a link, or else in its code."""
    ending = link.at(address) if address else f"{_BEFORE_A_CODE} {link}"
    return "\n".join([*lines, ending])


def stars_in_signs(stars: int) -> str:
    """Draw stars for a message."""
    return "★" * stars + "☆" * (MOST_STARS - stars)


def code_in(text: str) -> str:
    """Return the end of the link in a message, or the code. Any other text is returned as it is.

    >>> code_in("Try https://example.org/hanoi/#four%3A6."), code_in("Three stars. Code: ABC"), code_in("5")
    ('four:6', 'ABC', '5')
    """
    if found := re.search(rf"(?:://\S*#|{_BEFORE_A_CODE}\s*)(\S+)", text):
        return end_of_link(found[1])
    return text


def end_of_link(fragment: str) -> str:
    """Undo what a chat does to a link: percent-encoding, and punctuation stuck to its end."""
    return unquote(fragment).strip().rstrip(_AFTER_A_LINK)
