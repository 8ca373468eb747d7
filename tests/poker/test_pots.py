"""Rules A7 to A9, C7 and D2: side pots, odd chips and the showdown."""

import pytest

from floorman.errors import Refused
from floorman.poker import events
from floorman.poker.cards import read_cards
from floorman.poker.dealer import Dealer, Phase
from floorman.poker.hand import Share
from floorman.poker.pots import Pot
from floorman.poker.view import view
from tests.poker.felt import DEEP, call_down, call_to, happened, laid, play, table, won

DRY, ROYAL = "3c8d9hJs4c", "AsKsQsJsTs"


def test_a7_the_unmatched_wager_goes_back_and_the_rest_is_sliced():
    dealer = Dealer.with_real_cards(laid([100, DEEP, 300, DEEP], blinds=(25, 50)))
    dealer.deal()
    play(dealer, "300 550 c f")
    assert happened(dealer, events.Gathered) == [events.Gathered(3, 250)]
    assert view(dealer).pots == (Pot(350, (0, 2, 3)), Pot(400, (2, 3)))


def test_a7_the_worked_example_refunds_200_and_awards_the_newest_pot_first():
    hands = ["KsKh", "7c2d", "QsQh", "AsAh"]
    dealer = table([300, DEEP, DEEP, 100], blinds=(25, 50), hands=hands, board=DRY)
    play(dealer, "500 c c f")
    assert happened(dealer, events.Gathered)[0] == events.Gathered(2, 200)
    assert [it.high for it in dealer.hand.awards] == [(Share(0, 400),), (Share(3, 350),)]


def test_a7_a_folded_wager_counts_as_the_second_highest():
    dealer = play(table(3), "300 f 900 f")
    assert happened(dealer, events.Gathered) == [events.Gathered(1, 600)]
    assert dealer.hand.stacks == [DEEP - 50, DEEP + 350, DEEP - 300]


def test_a7_the_short_stack_wins_the_main_pot_and_two_tie_for_the_side():
    dealer = table([50, 100, 100, 100], hands=["AsAh", "KsKh", "KcKd", "7c2d"], board=DRY)
    assert call_down(dealer) == [200, 75, 75, 0]


def test_a8_two_odd_chips_go_one_each_from_the_buttons_left():
    dealer = table(4, blinds=(50, 100), unit=25, board=ROYAL)
    assert won(play(dealer, "c c f")) == [0, 125, 125, 100]


def test_a8_the_odd_chip_of_a_hi_lo_pot_goes_high():
    hands = ["KsKhQdJd", "As2s9c9d", "7c7dTcTd", "6c6dTsTh", "5c5d6s6h"]
    dealer = table([25] * 5, "omaha-hi-lo", unit=25, hands=hands, board="Kc3d4h8sJc")
    assert won(dealer) == [75, 50, 0, 0, 0]


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        # The A♠ is the highest card of all, but is not among the five played.
        ("stud", ["9c8d7c6d5cAs2d", "9d8c7d6c5d2c3h", "KcKdQhJh4s3s2s"]),
        # Aces are low, so the fives decide.
        ("razz", ["As2c3c4c5cKcKd", "Ac2d3d4d5dQcQd", "9c9d9hJhJsTsTh"]),
    ],
)
def test_a8_in_stud_the_odd_chip_goes_to_the_highest_card_played(game, hands):
    assert won(table([25] * 3, game, ante=25, unit=25, hands=hands)) == [25, 50, 0]


def test_a8_identical_hi_lo_hands_still_split_each_half_apart():
    hands = ["As2sKhKd", "Ac2cKsKc", "9c9dTcTd"]
    assert won(table([2] * 3, "omaha-hi-lo", hands=hands, board="3d4h7sJcQh")) == [4, 2, 0]


def showing_order(dealer):
    call_down(dealer)
    return [it.player for it in happened(dealer, events.Shown)]


def test_a9_the_last_aggressor_of_the_last_street_shows_first():
    assert showing_order(play(call_to(table(4), 3), "c 100 300")) == [2, 3, 0, 1]


def test_a9_with_no_bet_on_the_last_street_its_first_actor_shows_first():
    assert showing_order(play(call_to(table(4), 2), "f c 100")) == [1, 2, 3]


def test_a9_a_mucked_hand_cannot_win_and_the_last_hand_need_not_show():
    dealer = call_to(table(2, hands=["AsAh", "7c2d"], board=DRY), 4)
    with pytest.raises(Refused, match="seat 1’s turn"):
        dealer.show(1)
    dealer.muck(0)
    assert dealer.hand.stacks == [DEEP - 100, DEEP + 100]
    assert not happened(dealer, events.Shown)


def test_a9_all_in_hands_are_exposed_before_the_cards_are_run_out():
    dealer = play(table([500, DEEP]), "500 c")
    kinds = [type(it) for it in dealer.events if isinstance(it, events.Shown | events.Dealt)]
    assert kinds == [events.Dealt, *[events.Shown] * 2, *[events.Dealt] * 3]


def test_a9_hands_stay_hidden_while_two_can_bet_and_are_all_tabled_afterwards():
    dealer = call_to(play(table([DEEP, DEEP, 500]), "500"), 3)
    assert dealer.hand.shown == []
    assert play(dealer, "c c").phase is Phase.OVER
    assert dealer.hand.shown == [0, 1, 2]


def test_c7_the_pot_with_a_players_last_chips_is_the_first_awarded_that_they_contest():
    dealer = table([1000, 5000, 10_000], hands=["AsAh", "7c2d", "KsKh"], board=DRY)
    assert call_down(play(dealer, "10000")) == [3000, 0, 13_000]
    last_chips = next(it for it in dealer.hand.awards if 1 in it.contenders)
    assert last_chips.high == (Share(2, 8000),)


def test_d2_a_sole_high_that_ties_the_low_takes_three_quarters():
    hands = ["As2sKhKd", "Ac2cQdTd", "9c9dTcTh", "JdJh9s9h"]
    assert won(table([100] * 4, "omaha-hi-lo", hands=hands, board="Kc3d4h8sJc")) == [300, 100, 0, 0]


def test_d2_a_side_pot_in_which_nobody_has_a_low_all_goes_high():
    hands = ["As2s9h9d", "KhKdQdTd", "JdJhTsTh"]
    dealer = table([100, 300, 300], "omaha-hi-lo", hands=hands, board="Kc3d4h8sJc")
    assert won(play(dealer, "300")) == [150, 550, 0]


def real_showdown():
    dealer = Dealer.with_real_cards(laid([100, 300, 300]))
    dealer.deal()
    play(dealer, "300 c c")
    while dealer.phase is Phase.DEAL:
        dealer.deal()
    return dealer


def test_real_cards_winners_are_declared_pot_by_pot_from_the_newest():
    dealer = real_showdown()
    assert dealer.pot_to_award() == Pot(400, (1, 2))
    for high, low, message in (
        ([0], [], "Seat 1 is not in this pot"),
        ([], [], "Name each winner"),
        ([1, 1], [], "Name each winner"),
        ([1], [2], "no low half"),
    ):
        with pytest.raises(Refused, match=message):
            dealer.declare(high, low)
    dealer.declare([2, 1])
    dealer.declare([0])
    assert (dealer.phase, dealer.hand.stacks) == (Phase.OVER, [300, 200, 200])


def test_real_cards_speak_once_they_are_all_named():
    dealer = real_showdown()
    for player, cards in ((2, "KsKh"), (0, "AsAh"), (1, "QsQh")):
        dealer.show(player, read_cards(cards))
    assert dealer.phase is Phase.SHOWDOWN
    dealer.name_board(read_cards(DRY))
    assert dealer.hand.stacks == [300, 0, 400]


def test_real_cards_the_last_to_muck_in_a_side_pot_has_already_won_it():
    dealer = real_showdown()
    dealer.muck(2)
    dealer.muck(1)
    assert dealer.hand.stacks == [300, 400, 0]


def test_nobody_declares_a_winner_when_the_app_dealt():
    with pytest.raises(Refused, match="the cards speak"):
        call_to(table(2), 4).declare([0])
