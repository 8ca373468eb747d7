"""Cards that people name are checked against what the hand already knows."""

import pytest

from floorman.errors import BadInput, Refused
from floorman.poker.cards import read_cards
from floorman.poker.dealer import Dealer, Phase
from tests.poker.felt import call_to, laid, play


@pytest.mark.parametrize(
    ("player", "cards", "error", "message"),
    [
        (1, "AsKd", BadInput, "As appears twice"),
        (1, "2c7d", BadInput, "2c is not in a short deck"),
        (1, "KdQdJd", Refused, "due 2 cards, not 3"),
        (None, "Kd", Refused, "board is due 0 cards"),
        (2, "KdQd", Refused, "no player 3"),
    ],
)
def test_a_card_that_cannot_be_dealt_is_refused(player, cards, error, message):
    dealer = Dealer.with_real_cards(laid(2, "short-deck"))
    dealer.deal(0, read_cards("AsAh"))
    before = dealer.events.copy()
    with pytest.raises(error, match=message):
        dealer.deal(player, read_cards(cards))
    assert dealer.events == before


def test_a_hand_shown_must_be_whole_and_the_one_dealt():
    dealer = Dealer.with_real_cards(laid([100, 100]))
    dealer.deal(0, read_cards("AsAh"))
    dealer.deal()
    play(dealer, "c")
    with pytest.raises(Refused, match="Kd is not among the cards dealt"):
        dealer.show(0, read_cards("AsKd"))
    with pytest.raises(Refused, match="2 cards to show, not 1"):
        dealer.show(1, read_cards("Kd"))
    with pytest.raises(BadInput, match="Ah appears twice"):
        dealer.show(1, read_cards("KdAh"))


def test_d3_with_unseen_upcards_the_table_says_who_opens():
    dealer = Dealer.with_real_cards(laid(3, "stud", "fixed-limit", bring_in=25))
    dealer.deal()
    assert dealer.phase is Phase.OPENER
    dealer.name_opener(1)
    assert (dealer.turn, dealer.options.bring_in, dealer.options.call) == (1, True, 25)
    call_to(dealer, 1).deal()
    dealer.name_opener(2)
    assert (dealer.turn, dealer.options.call) == (2, 0)
