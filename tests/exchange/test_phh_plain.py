"""The quick reader never gives anything but what the full TOML reader would."""

from random import Random

from floorman.exchange.phh.plain import read_plain
from floorman.exchange.toml import load_toml

SAMPLE = """top = true

[1]
a = 'Zoë "Z", ]'
b = [0, 10.50, 'p1 f # no', "O'Neil"]
c = [
    1,
    false,
]

[2]
a = []
"""


def test_plain_text_reads_the_same_and_anything_else_is_left_alone():
    assert repr(read_plain(SAMPLE)) == repr(load_toml(SAMPLE))
    random, read = Random(1), 0
    pieces = ["", *"'\"\\[],.=#-_ \n\r\t\xa0\x7f012abeé٣", "'''", "top", "[1]\n", "a = 1\n"]
    for _ in range(8000):
        text = SAMPLE
        for _ in range(random.randint(1, 2)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(pieces) + text[at + random.randrange(2) :]
        if (plain := read_plain(text)) is not None:
            read += 1
            assert repr(plain) == repr(load_toml(text)), text
    assert read > 500
