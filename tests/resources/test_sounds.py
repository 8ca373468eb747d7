"""The bundled chimes are the generator's, loud enough, and free of clipping and clicks."""

import math
import wave
from array import array
from itertools import pairwise

import pytest

from installer import chimes

NAMES = ["break", "level", "move", "warning", "winner"]
FULL_SCALE = 32_767
each_chime = pytest.mark.parametrize("name", NAMES)


def read(name, folder=chimes.SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as sound:
        assert sound.getparams()[:3] == (1, 2, chimes.RATE)
        return array("h", sound.readframes(sound.getnframes()))


def test_bundled_sounds_match_the_generator(tmp_path):
    chimes.write_chimes(tmp_path)
    for folder in (tmp_path, chimes.SOUNDS):
        assert sorted(file.stem for file in folder.iterdir()) == NAMES
    for name in NAMES:
        # Maths libraries differ in the last bit, which can tip a rounding.
        assert all(abs(a - b) <= 1 for a, b in zip(read(name), read(name, tmp_path), strict=True))


@each_chime
def test_is_short_and_loud_without_clipping(name):
    samples = read(name)
    assert 1 <= len(samples) / chimes.RATE <= 4
    assert max(map(abs, samples)) < 0.9 * FULL_SCALE
    opening = samples[: chimes.RATE // 2]
    level = math.sqrt(sum(sample**2 for sample in opening) / len(opening)) / FULL_SCALE
    assert 20 * math.log10(level) > -16


@each_chime
def test_begins_and_ends_in_silence(name):
    samples = read(name)
    assert max(map(abs, samples[:3] + samples[-100:])) < FULL_SCALE / 500


@each_chime
def test_has_no_clicks(name):
    # Each difference favours the treble. Eight leave little of the partials, and all of a click.
    treble = read(name)
    for _ in range(8):
        treble = [(after - before) / 2 for before, after in pairwise(treble)]
    assert max(map(abs, treble)) < FULL_SCALE / 100
