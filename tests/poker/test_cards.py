"""Reading cards as people type them."""

from random import Random

import pytest

from floorman.errors import BadInput
from floorman.poker.cards import (
    FULL_DECK,
    SHORT_DECK,
    UNKNOWN,
    check_cards,
    pretty,
    read_cards,
    text,
)


@pytest.mark.parametrize(
    "typed", ["AhTs", "ah ts", "AH,TS", " Ah; 10s\n", "A♥10♠", "A♡ 10♤", "A♥\ufe0fT♠\ufe0f"]
)
def test_every_usual_spelling_reads_the_same(typed):
    assert text(read_cards(typed)) == "AhTs"


def test_every_card_survives_both_ways_of_writing_it():
    assert read_cards(text(FULL_DECK)) == read_cards(" ".join(map(pretty, FULL_DECK))) == FULL_DECK
    assert (pretty(FULL_DECK[0]), pretty(35), pretty(FULL_DECK[-1])) == ("2♣", "10♠", "A♠")


@pytest.mark.parametrize(
    ("typed", "named"),
    [("AhK", "K"), ("Ax", "Ax"), ("1h", "1h"), ("AK", "AK"), ("Ah??", "??"), ("hA", "hA")],
)
def test_what_is_not_a_card_is_named(typed, named):
    with pytest.raises(BadInput) as caught:
        read_cards(typed)
    assert str(caught.value).startswith(f"“{named}” is not a card")


def test_a_history_may_hold_cards_that_are_wholly_or_partly_unknown():
    assert read_cards("??AsK??h", unknown=True) == (UNKNOWN, 51, UNKNOWN, UNKNOWN)
    check_cards((UNKNOWN, UNKNOWN), SHORT_DECK)


def test_a_duplicate_or_a_card_from_outside_the_deck_is_named():
    with pytest.raises(BadInput, match="Kd appears twice"):
        check_cards(read_cards("KdAhKd"))
    with pytest.raises(BadInput, match="5s is not in a short deck"):
        check_cards(read_cards("6c5s"), SHORT_DECK)


def test_any_text_is_either_cards_or_refused():
    random, read = Random(1), 0
    pieces = [*"AKt2901?hsSD♠♡ ,;\n\0ßİ\ud800\ufe0f", "10", "Ah", "7c", "kd"]
    for _ in range(5000):
        typed = "".join(random.choices(pieces, k=random.randrange(6)))
        try:
            cards = read_cards(typed, unknown=True)
        except BadInput:
            continue
        read += 1
        assert read_cards(text(cards), unknown=True) == cards
    assert read > 500
    with pytest.raises(BadInput, match="too long"):
        read_cards("Ah" * 501)
