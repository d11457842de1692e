"""A result that is sent to a friend, and a friend's that there is to beat."""

from contextlib import suppress

from game.modes.mode import Mode
from game.modes.result import Result
from game.play.game import Game
from game.play.scoring import MOST_STARS
from game.play.sharing import FriendsResult, message_with, read_link, stars_in_signs
from game.play.words.message import Message
from game.play.words.naming import moves_counted
from game.puzzle import NotationError
from game.text import dotted, joined, listed, tr, trn


def claim_on(mode: Mode, optimum: int) -> FriendsResult | None:
    """Return the result in the latest challenge, if that is for this game and can be true."""
    challenge = mode.progress.place.challenge
    if not challenge or not mode.options.earns_stars:
        return None
    with suppress(NotationError):
        link = read_link(challenge, mode.progress.today())
        if link.claim and link.puzzle == mode.puzzle and link.claim.can_be_true(optimum):
            return link.claim
    return None


def to_beat(claim: FriendsResult, optimum: int, rules: Message | None) -> Message:
    """Return the card that a challenge opens with. It keeps whatever the player had to be told."""
    title = tr("To beat: {result}", result=_in_words(claim))
    if claim.moves == optimum and claim.stars == MOST_STARS:
        title = tr("To match: {result}", result=_in_words(claim))
    return Message(title, rules.text if rules else "")


def comparison(claim: FriendsResult, own: FriendsResult) -> str:
    """Set the two results side by side, and say whose is better."""
    ours, theirs = ((result.stars, -result.moves) for result in (own, claim))
    if ours == theirs:
        verdict = tr("A draw!")
    else:
        verdict = tr("You win!") if ours > theirs else tr("Your friend wins.")
    return joined(
        tr("You: {own}. Your friend: {theirs}.", own=_in_words(own), theirs=_in_words(claim)), verdict
    )


def message_to_share(mode: Mode, game: Game, result: Result, address: str | None) -> str:
    """Return a few lines that give no move away, and a link with the result, if that earned stars."""
    moves = game.attempt.moves
    stars = result.stars
    title = tr("Hanoi: {name}", name=dotted(mode.name(), mode.caption()))
    if not stars:
        return message_with([title, tr("Can you solve it?")], mode.link(), address)
    score = dotted(f"{stars_in_signs(stars)} {moves_counted(moves)}", result.boast)
    question = tr("Can you match that?") if stars == MOST_STARS else tr("Can you beat that?")
    return message_with(
        [title, score, question], mode.link()._replace(claim=FriendsResult(moves, stars)), address
    )


def _in_words(claim: FriendsResult) -> str:
    return listed([moves_counted(claim.moves), trn("{n} star", "{n} stars", claim.stars)])
