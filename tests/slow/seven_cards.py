"""Every seven-card hand, counted. Too slow for each run: `pytest tests/slow/seven_cards.py`."""

import pytest

from floorman.poker.cards import FULL_DECK, SHORT_DECK
from floorman.poker.ranking import HIGH, SHORT, SHORT_TRIPS_HIGH
from tests.poker.counting import by_category, strengths_of_all

FULL = [41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]
STRAIGHTS_HIGH = [10560, 44640, 633024, 175560, 1169940, 607200, 3157056, 2316600, 233100]
TRIPS_HIGH = [10560, 44640, 633024, 175560, 1139580, 637560, 3157056, 2316600, 233100]


@pytest.mark.parametrize(
    ("ranking", "deck", "hands", "distinct", "royals"),
    [
        (HIGH, FULL_DECK, FULL, 4824, 4324),
        (SHORT, SHORT_DECK, STRAIGHTS_HIGH, 752, 1860),
        (SHORT_TRIPS_HIGH, SHORT_DECK, TRIPS_HIGH, 762, 1860),
    ],
    ids=["full deck", "short deck", "short deck, trips over straights"],
)
def test_seven_card_hands_come_in_the_known_numbers(ranking, deck, hands, distinct, royals):
    counts = strengths_of_all(ranking, deck, 7)
    assert by_category(ranking, counts) == hands
    assert (len(counts), counts[max(counts)]) == (distinct, royals)
