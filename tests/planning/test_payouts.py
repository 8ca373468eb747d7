"""Dividing the pool (rule C11)."""

from decimal import Decimal
from itertools import pairwise
from random import Random

import pytest

from floorman.errors import BadInput
from floorman.planning.payouts import Payouts, check_payouts, field_shares, prizes


def percent(*shares, round_to=None):
    return Payouts(percent=tuple(map(Decimal, shares)), round_to=round_to)


def paid(payouts, pool, entries=20, people=None, buy_in=0, unit=1):
    return prizes(
        payouts, pool, entries=entries, people=people or entries, buy_in=buy_in, unit=unit
    )


def test_rounding_goes_to_the_largest_remainder_and_ties_to_the_better_place():
    assert paid(percent(46, 27, 17, 10), 550) == (253, 149, 93, 55)


@pytest.mark.parametrize(
    ("fewest", "most", "shares"),
    [
        (2, 4, [100]),
        (5, 8, [65, 35]),
        (9, 15, [50, 30, 20]),
        (16, 24, [42, 26, 18, 14]),
        (25, 35, [36, 24, 17, 13, 10]),
        (36, 47, [31, 22, 17, 13, 10, 7]),
        (48, 60, [28, 21, 16, 13, 10, 7, 5]),
        (61, 80, [27, 20, 15, 12, 10, 7, 5, 4]),
        (81, 100, [26, 19, 15, 12, 9, 7, 5, 3, 2, 2]),
        (101, 120, [25, 19, 14, 11, 9, 7, 5, 3, 2, 2, 1.5, 1.5]),
        (121, 140, [25, 19, 14, 11, 8, 6, 4, 3, 2, 2, 1.5, 1.5, 1, 1, 1]),
    ],
)
def test_default_shares_follow_the_number_of_entries(fewest, most, shares):
    for entries in (fewest, most):
        assert list(paid(Payouts(), 1000, entries)) == [10 * share for share in shares]


def test_past_the_schedule_each_ten_entries_pay_one_more_place():
    assert [len(field_shares(entries)) for entries in (141, 150, 151, 5000)] == [16, 16, 17, 501]


def test_what_rounding_leaves_over_goes_to_first_place():
    assert paid(percent(50, 30, 20, round_to=5), 263) == (133, 80, 50)


def test_no_more_places_are_paid_than_there_are_people():
    assert paid(percent(50, 30, 20), 80, people=2) == (50, 30)


def test_fixed_amounts_are_paid_as_written():
    assert paid(Payouts(amounts=(500, 300, 130)), 10) == (500, 300, 130)


def test_rounding_gives_way_to_returning_the_buy_in():
    assert paid(Payouts(round_to=100), 100, entries=5, buy_in=20) == (65, 35)


def test_shares_sum_to_the_pool_never_rise_and_return_the_buy_in():
    random = Random(0)
    for _ in range(1500):
        entries = random.choice([random.randint(1, 30), random.randint(1, 300)])
        people, buy_in = random.randint(1, entries), random.choice([0, 1, 1999, 2000, 50_000])
        pool = random.choice([entries * buy_in, random.randint(0, 10 ** random.randint(1, 9))])
        cuts = sorted(random.sample(range(1, 1000), random.randint(0, 9)))
        shares = sorted((Decimal(b - a) / 10 for a, b in pairwise([0, *cuts, 1000])), reverse=True)
        shares = random.choice([(), shares])
        payouts = percent(*shares, round_to=random.choice([None, 1, 500, 10_000]))
        check_payouts(payouts)

        amounts = paid(payouts, pool, entries, people, buy_in, unit=100)
        assert sum(amounts) == pool
        assert len(amounts) <= people
        assert all(better >= worse > 0 for better, worse in pairwise(amounts))
        places = min(len(field_shares(entries)), people)
        if not shares and 0 < places * buy_in <= pool:
            assert (len(amounts), min(amounts) >= buy_in) == (places, True)
        if shares:
            assert all(amount % (payouts.round_to or 100) == 0 for amount in amounts[1:])


@pytest.mark.parametrize(
    ("payouts", "cause"),
    [
        (percent(50, 30, 19), "add up to 99,"),
        (percent(30, 50, 20), "2nd place has a higher percent"),
        (percent(100, 0), "above 0"),
        (percent(100, round_to=0), "round_to"),
        (percent("50.0000001", "49.9999999"), "six decimals"),
        (Payouts(amounts=(5, -1)), "negative"),
        (Payouts(percent=(Decimal(100),), amounts=(5,)), "not both"),
    ],
)
def test_payouts_that_make_no_sense_are_refused(payouts, cause):
    with pytest.raises(BadInput, match=cause):
        check_payouts(payouts)
