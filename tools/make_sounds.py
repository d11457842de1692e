"""Synthesise the game's sounds: `python -m tools.make_sounds`."""

import math
import struct
import wave
from collections.abc import Sequence
from typing import NamedTuple

from game.assets_folder import ASSETS

RATE = 22_050
PEAK = 0.24  # four channels at once still stay below full scale
ATTACK = 0.004
WOOD = ((1, 1.0), (2.76, 0.25), (5.4, 0.06))
BELL = ((1, 1.0), (2, 0.3), (3, 0.08))
PENTATONIC_DOWN = (81, 79, 76, 74, 72, 69, 67, 64, 62, 60)


class Note(NamedTuple):
    pitch: int
    """As a MIDI note number."""
    start: float
    length: float


def render(notes: Sequence[Note], partials: Sequence[tuple[float, float]], loudness: float) -> bytes:
    samples = [0.0] * (round(RATE * max(note.start + note.length for note in notes)) + 1)
    for pitch, start, length in notes:
        frequency = 440 * 2 ** ((pitch - 69) / 12)
        for index in range(int(RATE * length)):
            time = index / RATE
            envelope = min(1, time / ATTACK) * (1 - time / length)
            tone = sum(
                strength
                * math.exp(-4 * ratio * time / length)
                * math.sin(math.tau * frequency * ratio * time)
                for ratio, strength in partials
            )
            samples[int(RATE * start) + index] += envelope * tone
    gain = 32_767 * PEAK * loudness / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(int(sample * gain) for sample in samples))


def main() -> None:
    sounds = {
        "lift": render([Note(84, 0, 0.06)], BELL, 0.35),
        "refusal": render([Note(53, 0, 0.12), Note(50, 0.1, 0.2)], WOOD, 0.9),
        "thud": render([Note(36, 0, 0.42), Note(48, 0, 0.3), Note(55, 0.02, 0.2)], WOOD, 1),
        "built": render([Note(84, 0.2, 0.25), Note(91, 0.28, 0.4)], BELL, 0.45),
        "home": render([Note(55, 0, 1.1), Note(67, 0.03, 1), Note(74, 0.06, 0.9)], BELL, 0.85),
        "hint": render([Note(79, 0, 0.3), Note(86, 0.09, 0.4)], BELL, 0.6),
        "win": render(
            [Note(pitch, 0.11 * beat, 0.9) for beat, pitch in enumerate((72, 76, 79, 84))], BELL, 1
        ),
    }
    for size, pitch in enumerate(PENTATONIC_DOWN, 1):
        sounds[f"land-{size}"] = render([Note(pitch, 0, 0.16 + 0.012 * size)], WOOD, 1)
    for name, frames in sounds.items():
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(frames)


if __name__ == "__main__":
    main()
