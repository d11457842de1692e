"""The replay in words: each step while it is paused, and little while it plays."""

from fractions import Fraction

from game.play.replay.replay import Replay
from game.play.words.naming import disks_counted, moves_counted
from game.text import tr
from game.ui.screens.replay.caption import caption_of
from game.ui.screens.replay.playback import Playback

_FASTEST_SPOKEN = Fraction(1, 2)  # moves a second; any faster, and the voice would fall behind


def playback_in_words(playback: Playback) -> list[str]:
    """Say where the replay has got to, as far as its speed leaves time for."""
    replay = playback.replay
    if replay.playing:
        return [tr("Playing"), _passing_move(replay)]
    return [*caption_of(replay, playback.veiled), *_method_in_words(playback)]


def speed_in_words(replay: Replay) -> str:
    """Say how fast the replay plays."""
    return tr("Speed: {moves} a second", moves=moves_counted(float(replay.speed)))


def _passing_move(replay: Replay) -> str:
    if replay.speed > _FASTEST_SPOKEN:
        return ""
    move = replay.last_move()
    if move is None:
        return ""
    return tr("Disk {disk} to peg {peg}.", disk=move.disk, peg=move.target)


def _method_in_words(playback: Playback) -> list[str]:
    """Some steps move no disk, and change only the call or the line of code."""
    if not playback.shows_method or not playback.has_begun:
        return []
    texts = []
    if playback.recursion:
        call = playback.recursion.present_call()
        disks = disks_counted(call.n)
        texts.append(tr("Call: {disks} from {a} to {b}", disks=disks, a=call.source, b=call.target))
    code = playback.panel.running_code()
    if code and code.lit_line:
        line = code.text.splitlines()[code.lit_line - 1]
        texts.append(tr("Line {n}: {code}", n=code.lit_line, code=line.strip()))
    return texts
