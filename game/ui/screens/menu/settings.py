"""The settings, one to a row. Each change is saved at once."""

from functools import partial
from typing import Any

from game.storage.settings import LOUDEST
from game.text import languages, tr
from game.ui.context import Context
from game.ui.controls.choices import Segments, Switch
from game.ui.controls.scrubber import Slider
from game.ui.drawing import THEMES, styles
from game.ui.tree import Column, Layers, Node, Panel, Row, Speech, Text, Wrap

_NARROWEST_CARD = 360
_NARROWEST_SLIDER = 180
_LOWEST_LABEL = 26


class SettingsCards:
    """Two cards: how the game looks and sounds, and how it plays."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def view(self) -> Node:
        """Return the cards, side by side if there is room."""
        cards = [_card(self._looks_and_sounds()), _card(self._ways_of_playing())]
        return Wrap(*cards, narrowest=_NARROWEST_CARD, gap=styles.M)

    def _looks_and_sounds(self) -> list[Node]:
        settings = self._context.progress.settings
        themes = {name: tr(theme.title) for name, theme in THEMES.items()}
        if self._context.frontend.system_theme():
            themes = {"": tr("System"), **themes}
        volume = Slider("volume", tr("Volume"), settings.volume, LOUDEST, self._set_volume)
        return [
            self._choice("language", tr("Language"), {"": tr("System"), **languages()}),
            self._choice("theme", tr("Theme"), themes),
            self._switch("large_text", tr("Larger text")),
            self._switch("sound", tr("Sound")),
            _labelled(tr("Volume"), volume.at_least(_NARROWEST_SLIDER).growing(2)),
            Switch(
                "speech",
                tr("Speech"),
                settings.speech,
                lambda: self._context.narrator.switch(not settings.speech),
            ),
        ]

    def _ways_of_playing(self) -> list[Node]:
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        return [
            self._choice("animation", tr("Animation speed"), speeds),
            self._switch("reduced_motion", tr("Reduced motion")),
            self._switch("carrying", tr("Carry towers")),
            self._switch("perfect_path", tr("Show wasted moves as I play (counts as help)")),
            self._switch("clock", tr("Show the clock")),
            self._switch("full_screen", tr("Full screen")),
        ]

    def _switch(self, setting: str, label: str) -> Node:
        is_on = getattr(self._context.progress.settings, setting)
        return Switch(setting, label, is_on, lambda: self._save(setting, not is_on))

    def _choice(self, setting: str, title: str, options: dict[str, str]) -> Node:
        chosen = getattr(self._context.progress.settings, setting)
        if chosen not in options:  # a save may name one that this version does not have
            chosen = next(iter(options))
        return _labelled(title, Segments(setting, options, chosen, partial(self._save, setting), name=title))

    def _set_volume(self, volume: int) -> None:
        if volume != self._context.progress.settings.volume:
            self._save("volume", volume)
            self._context.speaker.play("land-4")  # so that the player hears how loud it is

    def _save(self, setting: str, value: Any) -> None:
        progress = self._context.progress
        progress.save_settings(progress.settings._replace(**{setting: value}))


def _card(rows: list[Node]) -> Node:
    return Panel(Column(*(row.growing() for row in rows), gap=2), padding=(styles.XS, styles.S))


def _labelled(title: str, control: Node) -> Node:
    """Return a control beside its title or under it, with the margins that a switch has."""
    label = Text(title, styles.LABEL).said(Speech.NEVER).at_least(height=_LOWEST_LABEL)
    return Layers(Row(label.growing(), control, gap=styles.XS), padding=(styles.M, 2))
