"""What the command bar offers."""

import pytest

from floorman.director.completion import completions
from tests.support import template


@pytest.fixture
def offered(director):
    night = director.create(template())
    for line in ('add Ann, Anders, Sam K, "Bo, Jr", Élodie', "add Dee owing", "start", "bust Dee"):
        night.run(line)
    return lambda line: [it.line for it in completions(line, night.state, ["Ann", "Anya"])]


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("re", ["rebuy ", "reenter ", "resume ", "remove ", "redo "]),
        ("bust an", ["bust Anders by ", "bust Ann by "]),
        ("bust ann by an", ["bust ann by Anders"]),
        ("bust ann with 500, an", ["bust ann with 500, Anders by "]),
        ("bust ann with 5", []),
        ("bust k", ["bust Sam K by "]),
        ("count ELO", ["count Élodie "]),
        ('rebuy "bo', ['rebuy "Bo, Jr"']),
        ("reenter ", ["reenter Dee"]),
        ("paid ", ["paid Dee"]),
        ("add an", ["add Anya"]),
        ("level p", ["level previous"]),
        ("zzz a", []),
    ],
)
def test_completions(offered, line, lines):
    assert sorted(offered(line)) == sorted(lines)


def test_the_last_one_out_is_offered_first_for_a_rebuy(offered):
    assert offered("rebuy ")[0] == "rebuy Dee"
