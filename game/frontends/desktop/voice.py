"""Speech, through `prismatoid`: the player's screen reader if one runs, or else the system's voice."""

from __future__ import annotations

from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from game.ui.frontend import NO_VOICE, SPEECH_NOT_INSTALLED

if TYPE_CHECKING:
    from prism import Backend


class _Utterance(NamedTuple):
    text: str
    language: str
    interrupt: bool


class DesktopVoice:
    """Speaks on a thread of its own, since opening a voice takes seconds."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[_Utterance] | None = None
        """None while no thread is listening."""
        self._trouble: str | None = None

    def say(self, text: str, language: str, interrupt: bool) -> None:
        waiting = self._waiting
        if waiting is None:
            waiting = self._waiting = SimpleQueue()
            Thread(target=self._serve, args=(waiting,), name="voice", daemon=True).start()
        waiting.put(_Utterance(text, language, interrupt))

    def take_trouble(self) -> str | None:
        trouble = self._trouble
        if trouble:
            self._trouble = None
        return trouble

    def _serve(self, waiting: SimpleQueue[_Utterance]) -> None:
        trouble = _speak_until_it_fails(waiting)
        self._waiting = None
        self._trouble = trouble


def _speak_until_it_fails(waiting: SimpleQueue[_Utterance]) -> str:
    """Say whatever comes, and return the sentence for the player once that is not possible."""
    try:
        import prism  # an extra, and slow to import
    except ImportError:
        return SPEECH_NOT_INSTALLED
    context = prism.Context()
    backend: Backend | None = None
    language = None
    while True:
        utterance = waiting.get()
        # A screen reader may have been restarted since it was opened, so a failure gets a second try.
        for _ in range(2):
            try:
                if backend is None:
                    backend = context.create_best()
                    language = None
                if utterance.language != language:
                    language = utterance.language
                    with suppress(prism.PrismError):  # a screen reader keeps the choice of voice to itself
                        _choose_voice(backend, language)
                backend.output(utterance.text, interrupt=utterance.interrupt)
                break
            except (prism.PrismError, RuntimeError):
                backend = None
        else:
            return NO_VOICE


def _choose_voice(backend: Backend, language: str) -> None:
    """Keep the voice that the player has, unless it is for another language and one for this is there."""

    def speaks_it(voice: int) -> bool:
        locale: str = backend.get_voice_language(voice)
        return locale.lower().startswith(language)

    if speaks_it(backend.voice):
        return
    for voice in range(backend.voices_count):
        if speaks_it(voice):
            backend.voice = voice
            return
