"""Templates as TOML."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path

import tomli_w

from floorman import limits
from floorman.errors import BadInput
from floorman.exchange.toml import load_toml
from floorman.figures import read_chips, read_number
from floorman.files import decode
from floorman.money import Currency
from floorman.names import tidy
from floorman.planning.levels import Level
from floorman.planning.payouts import Payouts
from floorman.tournament.template import GAMES, LIMITS, Kind, Offer, Template, check_template
from floorman.wording import quoted
from floorman_resources import TEMPLATES

BUILT_IN = ("standard", "turbo", "deep", "rebuy", "bounty", "big-blind-ante")

_FLAGS = ("big_blind_ante", "hold_after_break")
_TOP = (
    *("name", "description", "currency", "game", "limit", "seats_per_table"),
    *("late_registration_until", "late_penalty", "payouts", "levels", *_FLAGS, *Kind),
)
_BUY_IN = ("price", "fee", "bounty", "chips")


class _Section:
    """One TOML table, whose readers name the key and its place when a value is wrong."""

    def __init__(self, data: object, where: str, known: Collection[str]) -> None:
        if not isinstance(data, dict):
            raise BadInput(f"Expected a table of keys{where}.")
        self.data: dict[str, object] = data
        self.where = where
        for key in self.data:
            if key not in known:
                nearest = get_close_matches(key[:40].lower(), known, n=1, cutoff=0)[0]
                hint = f"did you mean “{nearest}”?"
                if key in _TOP:
                    hint = "it belongs at the top of the file, above every [section]."
                raise BadInput(f"Unknown key {quoted(key)}{where}; {hint}")

    def named(self, key: str) -> str:
        return f"“{key}”{self.where}"

    def need(self, key: str) -> object:
        if key not in self.data:
            raise BadInput(f"{self.named(key)} is missing.")
        return self.data[key]

    def text(self, key: str, default: str) -> str:
        value = self.data.get(key, default)
        if not isinstance(value, str):
            raise BadInput(f"{self.named(key)} must be text in quotes.")
        return value

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        value = self.text(key, default).strip().lower().replace(" ", "-").replace("'", "")
        if value not in choices:
            raise BadInput(
                f"{self.named(key)} is {quoted(value)}, not one of: {', '.join(choices)}."
            )
        return value

    def flag(self, key: str) -> bool:
        value = self.data.get(key, False)
        if not isinstance(value, bool):
            raise BadInput(f"{self.named(key)} must be true or false.")
        return value

    def items(self, key: str) -> list[object]:
        value = self.data.get(key, [])
        if not isinstance(value, list):
            raise BadInput(f"{self.named(key)} must be a list in square brackets.")
        if key in self.data and not value:
            raise BadInput(f"{self.named(key)} is empty.")
        return value

    def number(self, key: str, value: object) -> Decimal:
        if isinstance(value, str):
            return read_number(value.removesuffix("%"), self.named(key))
        if isinstance(value, bool) or not isinstance(value, int | Decimal):
            raise BadInput(f"{self.named(key)} must be a number.")
        if isinstance(value, Decimal) and value.is_nan():
            raise BadInput(f"{self.named(key)} must be a number.")
        if value > limits.CHIPS:
            raise BadInput(f"{self.named(key)} is too large.")
        number = Decimal(value)
        if number < 0:
            raise BadInput(f"{self.named(key)} cannot be negative, as {value} is.")
        if number != round(number, 6):
            raise BadInput(f"{self.named(key)} has too many decimals.")
        return number

    def whole(self, key: str, value: object) -> int:
        if isinstance(value, str):
            return read_chips(value, self.named(key))
        number = self.number(key, value)
        # TOML reads 10.000 as ten, which is not what somebody who wrote it for chips meant.
        if number % 1 or number.as_tuple().exponent == -3:
            raise BadInput(f"{self.named(key)} must be a whole number with no point, not {value}.")
        return int(number)

    def optional(self, key: str) -> int | None:
        return self.whole(key, self.data[key]) if key in self.data else None

    def money(self, key: str, value: object, currency: Currency) -> int:
        if isinstance(value, str):
            return currency.read(value, self.named(key))
        number = self.number(key, value)
        if number.as_tuple().exponent == -3 and currency.digits != 3:
            raise BadInput(f"{self.named(key)} of {value} can be read two ways; drop the point.")
        return currency.exact(number, self.named(key))


def read_template(text: str, name: str = "Tournament") -> Template:
    data = load_toml(text)
    top = _Section(data, "", _TOP)
    currency = Currency.named(top.text("currency", "")) if "currency" in data else Currency.local()
    game = top.choice("game", GAMES, "holdem")
    buy_in = _offer(_Section(top.need("buy_in"), " in [buy_in]", _BUY_IN), currency)
    top.need("levels")
    seats, description = top.optional("seats_per_table"), top.text("description", "").strip()
    template = Template(
        name=tidy(top.text("name", name)),
        description=description and tidy(description, "description", limits.MESSAGE_LENGTH),
        currency=currency,
        game=game,
        limit=top.choice("limit", LIMITS, GAMES[game].limit),
        seats_per_table=min(9, GAMES[game].seats) if seats is None else seats,
        buy_in=replace(buy_in, until=top.optional("late_registration_until")),
        late_penalty=tuple(top.whole("late_penalty", it) for it in top.items("late_penalty")),
        payouts=_payouts(data.get("payouts", {}), currency),
        levels=tuple(_level(level, at) for at, level in enumerate(top.items("levels"), start=1)),
        big_blind_ante=top.flag("big_blind_ante"),
        hold_after_break=top.flag("hold_after_break"),
    )
    for kind in (Kind.REBUY, Kind.RE_ENTRY, Kind.ADD_ON):
        if kind in data:
            section = _Section(data[kind], f" in [{kind}]", (*_BUY_IN, "until", "max_per_player"))
            template = template.with_offer(kind, _offer(section, currency))
    check_template(template)
    return template


def _offer(section: _Section, currency: Currency) -> Offer:
    return Offer(
        price=section.money("price", section.need("price"), currency),
        chips=section.whole("chips", section.need("chips")),
        fee=section.money("fee", section.data.get("fee", 0), currency),
        bounty=section.money("bounty", section.data.get("bounty", 0), currency),
        until=section.optional("until"),
        max_per_player=section.optional("max_per_player"),
    )


def _payouts(data: object, currency: Currency) -> Payouts:
    section = _Section(data, " in [payouts]", ("percent", "amounts", "round_to"))
    step = section.data.get("round_to")
    return Payouts(
        percent=tuple(section.number("percent", it) for it in section.items("percent")),
        amounts=tuple(section.money("amounts", it, currency) for it in section.items("amounts")),
        round_to=None if step is None else section.money("round_to", step, currency),
    )


def _level(data: object, position: int) -> Level:
    where = f" in entry {position} of [[levels]]"
    section = _Section(data, where, ("minutes", "blinds", "ante", "break"))
    seconds = round(section.number("minutes", section.need("minutes")) * 60)
    if section.flag("break"):
        if "blinds" in section.data or section.optional("ante"):
            raise BadInput(f"A break has no blinds or ante, but there are some{where}.")
        return Level(seconds, is_break=True)
    section.need("blinds")
    blinds = [section.whole("blinds", blind) for blind in section.items("blinds")]
    if len(blinds) != 2:
        raise BadInput(f"{section.named('blinds')} must be two numbers, such as [25, 50].")
    return Level(seconds, blinds[0], blinds[1], section.optional("ante") or 0)


def read_template_file(path: Path) -> Template:
    try:
        with path.open("rb") as file:
            data = file.read(limits.TEMPLATE_BYTES + 1)
        if len(data) > limits.TEMPLATE_BYTES:
            raise BadInput("A template can be at most 1 MB.")
        name = path.stem.encode(errors="replace").decode()[: limits.NAME_LENGTH].strip()
        return read_template(decode(data), name or "Tournament")
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except BadInput as error:
        raise BadInput(f"{path.name}: {error}") from error


def built_in(name: str) -> Template:
    return read_template_file(TEMPLATES / f"{name}.toml")


def write_template(template: Template) -> str:
    def number(value: Decimal) -> int | Decimal:
        return round(value, 6).normalize() if value % 1 else int(value)

    def money(amount: int | None) -> int | Decimal | None:
        return None if amount is None else number(template.currency.decimal(amount))

    def present(**keys: object) -> dict[str, object]:
        return {key: value for key, value in keys.items() if value is not None}

    data = present(
        name=template.name,
        description=template.description or None,
        currency=template.currency.code,
        game=template.game,
        limit=template.limit,
        seats_per_table=template.seats_per_table,
        late_registration_until=template.buy_in.until,
        late_penalty=list(template.late_penalty) or None,
        **{flag: getattr(template, flag) or None for flag in _FLAGS},
    )
    for kind in Kind:
        if offer := template.offer(kind):
            data[kind.value] = present(
                price=money(offer.price),
                fee=money(offer.fee),
                bounty=money(offer.bounty),
                chips=offer.chips,
                until=None if kind is Kind.BUY_IN else offer.until,
                max_per_player=offer.max_per_player,
            )
    if payouts := present(
        percent=[number(share) for share in template.payouts.percent] or None,
        amounts=[money(amount) for amount in template.payouts.amounts] or None,
        round_to=money(template.payouts.round_to),
    ):
        data["payouts"] = payouts
    data["levels"] = [
        {"minutes": number(Decimal(level.seconds) / 60)}
        | (
            {"break": True}
            if level.is_break
            else {"blinds": [level.small_blind, level.big_blind], "ante": level.ante}
        )
        for level in template.levels
    ]
    return tomli_w.dumps(data)
