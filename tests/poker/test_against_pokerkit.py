"""Random hands agree with PokerKit. `FLOORMAN_POKERKIT_HANDS=100000 pytest -s` plays more."""

import os

import pytest

from tests.poker.mirror import compare

HANDS = int(os.environ.get("FLOORMAN_POKERKIT_HANDS", "2000"))


# PokerKit remarks on it when a draw reaches the reshuffled cards.
@pytest.mark.filterwarnings("ignore:Returning reserved", "ignore:A card being dealt")
def test_turns_calls_raise_bounds_and_finishing_stacks_agree_but_for_named_departures():
    counts, unexplained = compare(range(HANDS))
    print("", *(f"{count:>9,} {name}" for name, count in sorted(counts.items())), sep="\n")
    assert unexplained == [], "Mirror(seed).play() shows the disagreement"
    assert counts["identical"] > 0.65 * HANDS
    assert counts["identical"] + counts["played out, with a departure"] > 0.85 * HANDS
