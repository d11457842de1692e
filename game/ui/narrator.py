"""Speech: what to say in each frame, for a player who does not look at the screen."""

from game.storage.progress import Progress
from game.text import joined, language, tr
from game.ui.frontend import Voice
from game.wording import Device, worded_for

_SENTENCE_ENDS = tuple(".!?…。！？")


class Narrator:
    """Collects a frame's sentences, and has the voice say them as one.

    What happens is given to `say`. What is shown is given to `follow`, which says only what is new.
    """

    def __init__(self, voice: Voice, progress: Progress) -> None:
        self._voice = voice
        self._progress = progress
        self._sentences: list[str] = []
        self._shown: list[str] = []
        self._focus: str | None = None
        self._focus_words: list[str] = []
        self.is_on_new_screen = True
        """Whether nothing of the present screen has been said yet."""
        self._was_on = progress.settings.speech

    @property
    def is_on(self) -> bool:
        """Whether the player wants speech."""
        return self._progress.settings.speech

    def switch(self, on: bool) -> None:
        """Turn speech on or off."""
        self._progress.save_settings(self._progress.settings._replace(speech=on))

    def say(self, *texts: str) -> None:
        """Say some texts at the end of this frame, leaving out any that is empty or a repeat."""
        if not self.is_on:
            return
        for text in texts:
            sentence = _as_sentence(worded_for(Device.EAR, text))
            if sentence and sentence not in self._sentences:
                self._sentences.append(sentence)

    def follow(self, shown: list[str]) -> None:
        """Take what the screen shows now, and say whatever it did not show before."""
        self.say(*(text for text in shown if text not in self._shown))
        self._shown = shown
        self.is_on_new_screen = False

    def follow_focus(self, control_id: str | None, words: list[str]) -> None:
        """Say all the words of a control that has just got the focus, and later those that change."""
        if control_id != self._focus:
            self._focus_words = []
        self.say(*(text for text in words if text not in self._focus_words))
        self._focus = control_id
        self._focus_words = words

    def forget_focus(self) -> None:
        """Have the control in focus said again, even if it is the same one."""
        self._focus_words = []

    def forget_screen(self) -> None:
        """Have all that comes next said, since another screen has opened."""
        self._shown = []
        self._focus_words = []
        self.is_on_new_screen = True

    def speak(self, interrupt: bool) -> str | None:
        """End the frame. An answer to the player should `interrupt`. Return why there is no speech, if so."""
        if self.is_on and not self._was_on:
            self._sentences = [
                tr("Speech is on. B reads the board, F1 gives help, and F2 ends speech."),
                tr("In a puzzle, H gives a hint."),
                *self._sentences,
            ]
        if self._was_on and not self.is_on:
            self._sentences = [tr("Speech is off.")]
            self.forget_screen()
        self._was_on = self.is_on
        if self._sentences:
            self._voice.say(joined(*self._sentences), language(), interrupt)
            self._sentences = []
        trouble = self._voice.pop_error()
        if trouble is None or not self.is_on:
            return None
        self._was_on = False
        self.forget_screen()
        self.switch(on=False)
        return tr(trouble)


def _as_sentence(words: str) -> str:
    """A voice needs a full stop to pause at."""
    if not words or words.endswith(_SENTENCE_ENDS):
        return words
    return tr("{instruction}.", instruction=words)
