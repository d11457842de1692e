"""Speech, through `prismatoid`: the player's screen reader if one runs, or else the system's voice."""

from __future__ import annotations

from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from game import lazy
from game.ui.frontend import NO_VOICE, SPEECH_NOT_INSTALLED

if TYPE_CHECKING:
    from prism import Backend

_USUAL_LOCALES = {"en": ("en-us", "en-gb"), "zh": ("zh-cn", "cmn")}
"""These are tried first: eSpeak's first English is Caribbean, and it has its own code for Mandarin."""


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

    def pop_error(self) -> str | None:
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
        context = lazy.Context()
    except ImportError:
        return SPEECH_NOT_INSTALLED
    utterance = waiting.get()
    try:
        while True:
            # This ends when the language changes, or when a screen reader has been restarted.
            utterance = _speak_with(context.create_best(), utterance, waiting)
    except (lazy.PrismError, RuntimeError, ValueError):  # the last is how it says that it found none
        return NO_VOICE


def _speak_with(backend: Backend, first: _Utterance, waiting: SimpleQueue[_Utterance]) -> _Utterance:
    """Say `first` and what follows, and return an utterance for which the voice must be opened afresh."""
    with suppress(lazy.PrismError):  # a screen reader keeps the choice of voice to itself
        _choose_voice(backend, first.language)
    backend.output(first.text, interrupt=first.interrupt)
    while True:
        utterance = waiting.get()
        if utterance.language != first.language:
            return utterance
        try:
            backend.output(utterance.text, interrupt=utterance.interrupt)
        except lazy.PrismError:
            return utterance


def _choose_voice(backend: Backend, language: str) -> None:
    """Keep the voice that the player has, unless it is for another language and one for this is there."""

    def is_for(voice: int, locale: str) -> bool:
        its_locale: str = backend.get_voice_language(voice)
        return f"{its_locale}-".lower().replace("_", "-").startswith(f"{locale}-")

    if is_for(backend.voice, language):
        return
    for locale in (*_USUAL_LOCALES.get(language, ()), language):
        for voice in range(backend.voices_count):
            if is_for(voice, locale):
                backend.voice = voice
                return
