"""Money, chips and names as people type and read them."""

from random import Random

import pytest

from floorman.errors import BadInput
from floorman.figures import read_chips, use_locale
from floorman.money import Currency
from floorman.names import name_key, split_list, tidy

LOCALES = ["en_US", "de_DE", "de_CH", "fr_FR", "sv_SE", "pt_BR", "en_IN", "ja_JP", "he_IL", "ar_KW"]


@pytest.mark.parametrize(
    ("locale", "code", "text", "amount"),
    [
        ("en_US", "USD", "20", 2000),
        ("en_US", "USD", "$12.5", 1250),
        ("en_US", "USD", "12,50", 1250),
        ("en_US", "USD", "1,500", 150_000),
        ("en_US", "USD", "1.500,50", 150_050),
        ("en_US", "USD", "20 usd", 2000),
        ("en_US", "JPY", "1.500", 1500),
        ("en_US", "KWD", "1.250", 1250),
        ("de_DE", "EUR", "1.500", 150_000),
        ("de_DE", "EUR", "12,50 €", 1250),
        ("de_CH", "CHF", "1’500.50", 150_050),
        ("sv_SE", "SEK", "1 500 kr", 150_000),
        ("en_IN", "INR", "₹1,50,000", 15_000_000),
    ],
)
def test_an_amount_is_read_as_its_writer_meant_it(locale, code, text, amount):
    use_locale(locale)
    assert Currency.named(code).read(text) == amount


@pytest.mark.parametrize(
    ("locale", "text", "cause"),
    [
        ("en_US", "1.500", "two ways"),
        ("de_DE", "1,500", "two ways"),
        ("fr_FR", "1.500", "two ways"),
        ("en_US", "-$5", "negative"),
        ("en_US", "0.005", "more decimals"),
        ("en_US", "1,2,3", "must be a number"),
        ("en_US", "1e3", "must be a number"),
        ("en_US", "20 30", "must be a number"),
        ("en_US", "2$50", "must be a number"),
        ("en_US", "$", "must be a number"),
    ],
)
def test_an_amount_that_is_unclear_is_refused(locale, text, cause):
    use_locale(locale)
    with pytest.raises(BadInput, match=cause):
        Currency.named("USD").read(text)


@pytest.mark.parametrize("locale", LOCALES)
def test_an_amount_put_in_a_field_reads_back_in_every_locale(locale):
    use_locale(locale)
    random = Random(0)
    for currency in map(Currency.named, ("USD", "JPY", "KWD")):
        for _ in range(50):
            amount = random.randrange(10 ** random.randint(1, 9))
            assert currency.read(currency.typed(amount)) == amount


@pytest.mark.parametrize("locale", LOCALES)
def test_an_amount_as_shown_reads_back_in_its_own_country(locale):
    use_locale(locale)
    currency = Currency.local()
    for amount in (0, 2000, 1250, 150_000, 123_456_789):
        assert currency.read(currency.text(amount)) == amount


@pytest.mark.parametrize(
    ("locale", "code", "amount", "text", "plain"),
    [
        ("en_US", "USD", 54_000, "$540", "540.00"),
        ("de_DE", "EUR", 125_050, "1.250,50\u00a0€", "1250.50"),
        ("en_US", "JPY", 3000, "¥3,000", "3000"),
        ("en_US", "KWD", 1250, "KWD\u00a01.250", "1.250"),
        ("no such place", "USD", 5, "$0.05", "0.05"),
    ],
)
def test_people_get_their_locale_and_programs_a_plain_decimal(locale, code, amount, text, plain):
    use_locale(locale)
    currency = Currency.named(code)
    assert (currency.text(amount), currency.plain(amount)) == (text, plain)


@pytest.mark.parametrize("text", ["12500", "12,500", "12.500", "12 500", "12.5k", "12,5K"])
def test_chips_are_whole_so_any_separator_means_thousands(text):
    assert read_chips(text) == 12_500


def test_a_name_is_one_line_and_is_the_same_name_in_any_case_or_accent():
    assert tidy(" Anna\t\x1b Lee\u202e\n") == "Anna Lee"
    assert name_key("ÉLODIE O’Straße") == name_key("elodie o'strasse")
    assert name_key("ハル") != name_key("パル")


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee, Bo; ann lee",
        "1. Ann Lee\r\n\r\n2) Bo\r\n",
        "1\tAnn\tLee\ta@b.se\n2\tBo\t\t555 0100",
    ],
)
def test_a_pasted_list_gives_each_name_once(text):
    assert split_list(text) == ["Ann Lee", "Bo"]


@pytest.mark.parametrize("name", ["C", "POSIX", "en_US_POSIX", "xx_YY", "", None])
def test_a_locale_with_no_conventions_takes_those_of_the_us(name):
    use_locale(name)
    assert Currency.named("USD").text(1_928_600) == "$19,286"
