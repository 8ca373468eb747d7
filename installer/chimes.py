"""Synthesises Floorman's chimes: `python3 installer/chimes.py` rewrites the bundled sounds."""

import math
import struct
import wave
from dataclasses import dataclass
from pathlib import Path

SOUNDS = Path(__file__).resolve().parent.parent / "resources" / "floorman_resources" / "sounds"

RATE = 22_050
PEAK = 0.89 * 32_767  # 1 dB of room, since resampling for the sound card can overshoot
ATTACK = 0.004  # seconds; a sharper strike is heard as a click
FADE = 0.25  # seconds over which the last note is damped to silence

# A timbre lists its partials: (multiple of the pitch, strength, share of the note's ring).
Timbre = tuple[tuple[float, float, float], ...]
# The slightly mistuned second partial beats against the first, as in a real bell.
BELL: Timbre = ((1, 1, 1), (1.003, 0.2, 1), (2, 0.45, 0.6), (3, 0.2, 0.35), (4.16, 0.1, 0.2))
GLASS: Timbre = ((1, 1, 1), (2, 0.15, 0.6), (2.76, 0.25, 0.3))
BAR: Timbre = ((1, 1, 1), (2, 0.3, 0.7), (4, 0.3, 0.3))

# Pitches in hertz: high enough for a laptop's speakers, and above the loudest part of talk.
C5, E5, G5, A5, C6, D6, E6, G6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1174.66, 1318.51, 1567.98


@dataclass(frozen=True, slots=True)
class Chime:
    """A short tune. Each has its own rhythm and contour, to be told apart from across a room."""

    timbre: Timbre
    ring: float  # seconds for a note to fall to 1/e
    seconds: float
    notes: tuple[tuple[float, float], ...]  # (when it is struck, pitch)


CHIMES = {
    # The blinds go up, and so does the tune; twice, for those who were talking.
    "level": Chime(BELL, 0.45, 3.0, ((0, G5), (0.2, C6), (0.4, E6), (1, G5), (1.2, C6), (1.4, E6))),
    "warning": Chime(GLASS, 0.25, 1.2, ((0, G6), (0.28, G6))),
    "break": Chime(BELL, 0.55, 3.0, ((0, C6), (0.45, G5), (0.9, E5), (1.35, C5))),
    "move": Chime(BAR, 0.2, 1.6, ((0, D6), (0.17, A5), (0.6, D6), (0.77, A5))),
    "winner": Chime(
        BELL,
        0.55,
        3.4,
        (
            *((0, C5), (0.13, E5), (0.26, G5), (0.39, C6), (0.52, E6), (0.65, G6)),
            *((1.05, E6), (1.3, G5), (1.33, C6), (1.36, E6), (1.39, G6)),
        ),
    ),
}


def synthesise(chime: Chime) -> list[int]:
    """The chime as 16-bit samples, beginning and ending in silence."""
    mix = [0.0] * round(chime.seconds * RATE)
    for struck, pitch in chime.notes:
        first = round(struck * RATE)
        for multiple, strength, share in chime.timbre:
            turn = math.tau * pitch * multiple
            ring = chime.ring * share
            for index in range(first, len(mix)):
                age = (index - first) / RATE
                loudness = strength * _ease(age / ATTACK) * math.exp(-age / ring)
                mix[index] += loudness * math.sin(turn * age)
    gain = PEAK / max(map(abs, mix))
    last = len(mix) - 1
    return [
        round(sample * gain * _ease((last - index) / (FADE * RATE)))
        for index, sample in enumerate(mix)
    ]


def _ease(progress: float) -> float:
    """Rises smoothly from 0 to 1, and stays there."""
    return 1.0 if progress >= 1 else (1 - math.cos(math.pi * progress)) / 2


def write_chimes(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, chime in CHIMES.items():
        samples = synthesise(chime)
        with wave.open(str(folder / f"{name}.wav"), "wb") as sound:
            sound.setnchannels(1)
            sound.setsampwidth(2)
            sound.setframerate(RATE)
            # Native byte order: `wave` swaps it where it must.
            sound.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    write_chimes(SOUNDS)
