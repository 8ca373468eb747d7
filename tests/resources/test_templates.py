"""The built-in templates are sound structures (rule C12)."""

import re
import tomllib
from importlib.resources import files
from itertools import groupby, pairwise

import pytest

FOLDER = files("floorman_resources") / "templates"
NAMES = {
    "turbo": "Turbo",
    "standard": "Standard",
    "deep": "Deep stack",
    "rebuy": "Rebuy",
    "bounty": "Bounty",
    "big-blind-ante": "Big-blind ante",
}
PURCHASES = ("buy_in", "rebuy", "re_entry", "add_on")


def read(stem):
    return tomllib.loads((FOLDER / f"{stem}.toml").read_text(encoding="utf-8"))


def is_break(level):
    return level.get("break", False)


def played(template):
    return [level for level in template["levels"] if not is_break(level)]


def stretches(template):
    """The runs of levels between breaks."""
    return [list(run) for resting, run in groupby(template["levels"], is_break) if not resting]


def amounts(levels):
    return [amount for level in levels for amount in (*level["blinds"], level.get("ante", 0))]


def big_blinds(template):
    return [level["blinds"][1] for level in played(template)]


@pytest.fixture(params=NAMES)
def template(request):
    return read(request.param)


def test_every_file_is_known_by_its_name():
    stems = [file.name.removesuffix(".toml") for file in FOLDER.iterdir()]
    assert {stem: read(stem)["name"] for stem in stems} == NAMES


def test_description_is_one_short_line_without_money(template):
    assert 0 < len(template["description"]) < 60
    assert not re.search(r"[\n$€£¥]", template["description"])


def test_currency_and_payouts_are_left_to_the_host(template):
    assert not {"currency", "payouts"} & template.keys()


def test_opens_at_50_to_200_big_blinds(template):
    assert 50 <= template["buy_in"]["chips"] / big_blinds(template)[0] <= 200


def test_average_step_is_1_3_to_1_6(template):
    blinds = big_blinds(template)
    assert 1.3 <= (blinds[-1] / blinds[0]) ** (1 / (len(blinds) - 1)) <= 1.6


def test_blinds_rise_and_never_more_than_double(template):
    for before, after in pairwise(played(template)):
        assert after["blinds"][1] > before["blinds"][1]
        for old, new in zip(amounts([before]), amounts([after]), strict=True):
            assert old <= new <= 2 * old


def test_small_blind_is_at_least_half_the_big(template):
    for level in played(template):
        small, big = level["blinds"]
        assert big / 2 <= small < big


def test_chips_can_make_every_amount(template):
    stacks = [template[kind]["chips"] for kind in PURCHASES if kind in template]
    assert all(amount % 25 == 0 for amount in amounts(played(template)) + stacks)


def test_25s_leave_for_good_by_the_second_break(template):
    needed = [any(amount % 100 for amount in amounts(run)) for run in stretches(template)]
    assert needed == sorted(needed, reverse=True)
    assert not any(needed[2:])


def test_breaks_come_every_60_to_100_minutes(template):
    *before_breaks, last = [sum(level["minutes"] for level in run) for run in stretches(template)]
    assert before_breaks
    assert all(60 <= minutes <= 100 for minutes in before_breaks)
    assert last <= 100


def test_breaks_stand_between_levels(template):
    resting = [is_break(level) for level in template["levels"]]
    assert not resting[0] and not resting[-1]
    assert (True, True) not in pairwise(resting)


def test_forty_players_finish_before_the_levels_do(template):
    # Everyone buys one of everything. Nine real nights in ten end with 12 or more big blinds left.
    chips = 40 * sum(template[kind]["chips"] for kind in PURCHASES if kind in template)
    assert chips / big_blinds(template)[-1] <= 10


def test_the_last_latecomer_has_20_big_blinds(template):
    until = template["late_registration_until"]
    assert until >= 1
    # Registration runs through the break, so they may first play in the level after it.
    assert template["buy_in"]["chips"] / big_blinds(template)[until] >= 20


def test_rebuys_and_add_ons_close_at_the_first_break():
    template = read("rebuy")
    assert template["rebuy"]["until"] == template["add_on"]["until"] == len(stretches(template)[0])


def test_deep_stack_re_entry_closes_with_registration():
    template = read("deep")
    assert template["re_entry"]["until"] == template["late_registration_until"]


def test_bounty_leaves_most_of_the_price_for_the_pool():
    buy_in = read("bounty")["buy_in"]
    assert 0 < buy_in["bounty"] < buy_in["price"] / 2


def test_big_blind_ante_is_one_big_blind():
    template = read("big-blind-ante")
    assert template["big_blind_ante"] is True
    assert [level["ante"] for level in played(template)] == big_blinds(template)
