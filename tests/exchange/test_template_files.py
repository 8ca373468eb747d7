"""Templates as TOML: read as people write them, and written so that they read back."""

import re
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from floorman.errors import BadInput
from floorman.exchange.templates import (
    BUILT_IN,
    built_in,
    read_template,
    read_template_file,
    write_template,
)
from floorman.figures import use_locale
from floorman.planning.levels import Level
from floorman.planning.payouts import Payouts
from floorman.tournament.template import Offer
from tests.properties.chance import some_template
from tests.support import ROOT, template, template_text

SMALLEST = "[buy_in]\nprice = 20\nchips = 5000\n[[levels]]\nminutes = 15\nblinds = [25, 50]\n"


def test_only_the_buy_in_and_the_levels_are_required(tmp_path):
    path = tmp_path / "Kitchen game.toml"
    path.write_text(SMALLEST)
    read = read_template_file(path)
    assert (read.name, read.currency.code, read.seats_per_table) == ("Kitchen game", "USD", 9)
    assert (read.buy_in, read.levels) == (Offer(2000, 5000), (Level(900, 25, 50),))
    assert (read.rebuy, read.re_entry, read.add_on, read.payouts) == (None, None, None, Payouts())


def test_the_manuals_example_reads_as_it_says():
    manual = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")
    read = read_template(re.search("```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert read.buy_in == Offer(2500, 10_000, bounty=500, until=4)
    assert read.rebuy == Offer(2000, 10_000, until=4, max_per_player=2)
    assert read.payouts == Payouts(percent=(50, 30, 20), round_to=500)
    assert read.levels == (Level(1200, 25, 50), Level(600, is_break=True))


def test_a_game_brings_its_usual_limit_and_its_largest_table():
    stud = read_template(f'game = "stud"\n{SMALLEST}')
    assert (stud.limit, stud.seats_per_table) == ("fixed-limit", 8)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved_or_pasted(tmp_path, encoding):
    text = template_text().replace("Friday", "Söder").replace(" = ", "\u00a0=\u00a0")
    path = tmp_path / "saved.toml"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_template_file(path) == replace(template(), name="Söder game")


def test_numbers_in_quotes_are_read_as_typed():
    assert template(buy_in='price = "$12.50"\nchips = "10,000"').buy_in == Offer(1250, 10_000)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("price", "prise", "“prise” in [buy_in]; did you mean “price”?"),
        ("[buy_in]", "[buyin]", "did you mean “buy_in”?"),
        ("chips = 5000", "chips = 5000\nname = 'x'", "belongs at the top"),
        ("chips = 5000", "", "“chips” in [buy_in] is missing"),
        ("5000", "5.000", "whole number"),
        ("5000", "5,000", "That line is “chips = 5,000”"),
        ("5000", "true", "must be a number"),
        ("5000", "0", "more than 0 chips"),
        ("5000", "9" * 5000, "too long"),
        ("5000", "0x" + "f" * 500_000, "too large"),
        ("20", "-20", "cannot be negative"),
        ("20", "1.500", "two ways"),
        ("20", "20.0001", "more decimals than USD"),
        ("20", "nan", "must be a number"),
        ("20", "inf", "too large"),
        ("20", "20\nfee = 15\nbounty = 6", "add up to $21 and the price is $20"),
        ("[25, 50]", "[25]", "two numbers"),
        ("[25, 50]", "'25/50'", "list in square brackets"),
        ("[25, 50]", "[" * 5000, "nested too deeply"),
        ("15", "0", "Level 1 must last"),
        ("15", "15\nbreak = true", "A break has no blinds"),
        ("[buy_in]", "currency = 'dollars'\n[buy_in]", "not a currency code"),
        ("[buy_in]", "game = 'snap'\n[buy_in]", "not one of: holdem"),
        ("[buy_in]", "seats_per_table = 11\n[buy_in]", "from 2 to 10"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_template_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(BadInput) as caught:
        read_template(SMALLEST.replace(old, new))
    assert cause in str(caught.value)


def test_any_value_under_any_key_is_read_or_refused():
    random, lines = Random(0), write_template(built_in("rebuy")).splitlines()
    values = ["0", "-0.0", "1e-9", "1e999999", "-inf", "1.5", "''", "'x'", "true", "2020-01-01"]
    values += ["[]", "[[]]", "[1, '2']", "{}", "{a = 1}"]
    keyed = [at for at, line in enumerate(lines[:45]) if " = " in line]
    for _ in range(400):
        at, changed = random.choice(keyed), lines.copy()
        changed[at] = f"{lines[at].split(' = ')[0]} = {random.choice(values)}"
        try:
            read = read_template("\n".join(changed))
        except BadInput:
            continue
        assert read_template(write_template(read)) == read


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_template_reads_back_once_written(name):
    assert read_template(write_template(built_in(name))) == built_in(name)


@pytest.mark.parametrize("locale", ["en_US", "de_DE"])
def test_dinars_seconds_and_fractional_percents_read_back(locale):
    use_locale(locale)
    random = Random(0)
    for _ in range(150):
        made = some_template(random)
        share = Decimal(random.randint(1, 49_999)) / random.choice([1000, 10**6])
        made = replace(
            made,
            name='Jo’s "big" \\ game',
            levels=(Level(random.randint(1, 86_400), 1, 2), *made.levels),
            payouts=random.choice([made.payouts, Payouts((100 - share, share), round_to=125)]),
        )
        assert read_template(write_template(made)) == made
