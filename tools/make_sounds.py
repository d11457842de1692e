"""Synthesise the game's sounds: `python -m tools.make_sounds`."""

import math
import struct
import wave
from collections.abc import Sequence
from typing import NamedTuple

from game.assets_folder import ASSETS

SAMPLES_A_SECOND = 22_050
BYTES_A_SAMPLE = 2
FULL_SCALE = 32_767
PEAK = 0.24  # four channels at once still stay below full scale
ATTACK_SECONDS = 0.004
DECAY = 4
CONCERT_A_PITCH = 69
CONCERT_A_HERTZ = 440
PENTATONIC_DOWN = (81, 79, 76, 74, 72, 69, 67, 64, 62, 60)
MAJOR_CHORD_UP = (72, 76, 79, 84)
PEAL = (72, 74, 76, 79, 81, 84, 88, 91, 96)
SECONDS_A_STAR = 0.22  # as they spring up on the win screen


class Partial(NamedTuple):
    """A partial is one of the pure tones that together give an instrument its sound."""

    ratio: float
    """Its frequency, as a multiple of the note's."""
    strength: float


WOOD = (Partial(1, strength=1.0), Partial(2.76, strength=0.25), Partial(5.4, strength=0.06))
BELL = (Partial(1, strength=1.0), Partial(2, strength=0.3), Partial(3, strength=0.08))


class Note(NamedTuple):
    """A note has a pitch, which is a MIDI note number, and a start and a length in seconds."""

    pitch: int
    start: float
    length: float

    @property
    def frequency(self) -> float:
        """The pitch in hertz."""
        octaves = (self.pitch - CONCERT_A_PITCH) / 12
        return CONCERT_A_HERTZ * 2**octaves


def render(notes: Sequence[Note], instrument: Sequence[Partial], loudness: float) -> bytes:
    """Mix notes into 16-bit samples. `loudness` runs from 0 to 1."""
    seconds = max(note.start + note.length for note in notes)
    samples = [0.0] * (round(SAMPLES_A_SECOND * seconds) + 1)
    for note in notes:
        first = int(SAMPLES_A_SECOND * note.start)
        for index in range(int(SAMPLES_A_SECOND * note.length)):
            samples[first + index] += _sample(note, instrument, time=index / SAMPLES_A_SECOND)
    loudest = max(abs(sample) for sample in samples)
    gain = FULL_SCALE * PEAK * loudness / loudest
    scaled = [int(sample * gain) for sample in samples]
    return struct.pack(f"<{len(scaled)}h", *scaled)


def _sample(note: Note, instrument: Sequence[Partial], time: float) -> float:
    """Return the height of a note's wave, `time` seconds after it starts."""
    tone = 0.0
    for ratio, strength in instrument:
        # Higher partials die away sooner, as they do in anything that is struck.
        share_left = math.exp(-DECAY * ratio * time / note.length)
        tone += strength * share_left * math.sin(math.tau * note.frequency * ratio * time)
    fade_in = min(1, time / ATTACK_SECONDS)
    fade_out = 1 - time / note.length
    return fade_in * fade_out * tone


def save(name: str, notes: Sequence[Note], instrument: Sequence[Partial], loudness: float = 1) -> None:
    """Render a sound, and save it among the assets."""
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(BYTES_A_SAMPLE)
        file.setframerate(SAMPLES_A_SECOND)
        file.writeframes(render(notes, instrument, loudness))


def in_turn(
    pitches: Sequence[int], seconds_apart: float, length: float = 0.9, start: float = 0
) -> list[Note]:
    """Return notes that are struck one after another."""
    return [Note(pitch, start + seconds_apart * beat, length) for beat, pitch in enumerate(pitches)]


def main() -> None:
    """Make every sound.

    A larger disk lands with a lower and longer note. Each star adds a note of a chord, and the third adds
    the octave too. The peal of an occasion waits until the stars have rung.
    """
    save("lift", [Note(84, 0, 0.06)], BELL, loudness=0.35)
    save("refusal", [Note(53, 0, 0.12), Note(50, 0.1, 0.2)], WOOD, loudness=0.9)
    save("thud", [Note(36, 0, 0.42), Note(48, 0, 0.3), Note(55, 0.02, 0.2)], WOOD)
    save("built", [Note(84, 0.2, 0.25), Note(91, 0.28, 0.4)], BELL, loudness=0.45)
    save("home", [Note(55, 0, 1.1), Note(67, 0.03, 1), Note(74, 0.06, 0.9)], BELL, loudness=0.85)
    save("hint", [Note(79, 0, 0.3), Note(86, 0.09, 0.4)], BELL, loudness=0.6)
    save("win", in_turn((72, 79), seconds_apart=0.11), BELL, loudness=0.7)
    save("stars-1", in_turn(MAJOR_CHORD_UP[:1], SECONDS_A_STAR), BELL, loudness=0.7)
    save("stars-2", in_turn(MAJOR_CHORD_UP[:2], SECONDS_A_STAR), BELL, loudness=0.85)
    save("stars-3", in_turn(MAJOR_CHORD_UP, SECONDS_A_STAR, length=1.2), BELL)
    save("occasion", in_turn(PEAL, seconds_apart=0.13, length=1.4, start=1), BELL, loudness=0.8)
    for size, pitch in enumerate(PENTATONIC_DOWN, start=1):
        save(f"land-{size}", [Note(pitch, start=0, length=0.16 + 0.012 * size)], WOOD)


if __name__ == "__main__":
    main()
