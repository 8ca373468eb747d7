"""A template: the buy-in, purchases, payouts and levels that a tournament copies in."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from floorman import limits
from floorman.errors import BadInput
from floorman.money import Currency
from floorman.names import tidy
from floorman.planning.levels import Level, check_levels
from floorman.planning.payouts import Payouts, check_payouts


@dataclass(frozen=True, slots=True)
class Game:
    title: str
    limit: str
    seats: int


GAMES = {
    "holdem": Game("Hold’em", "no-limit", 10),
    "omaha": Game("Omaha", "pot-limit", 10),
    "omaha-hi-lo": Game("Omaha Hi-Lo", "fixed-limit", 10),
    "short-deck": Game("Short Deck", "no-limit", 9),
    "pineapple": Game("Pineapple", "no-limit", 10),
    "crazy-pineapple": Game("Crazy Pineapple", "no-limit", 10),
    "stud": Game("Seven-Card Stud", "fixed-limit", 8),
    "stud-hi-lo": Game("Stud Hi-Lo", "fixed-limit", 8),
    "razz": Game("Razz", "fixed-limit", 8),
    "five-card-draw": Game("Five-Card Draw", "no-limit", 7),
    "chinese": Game("Chinese Poker", "no-limit", 4),
    "open-face": Game("Open-Face Chinese", "no-limit", 4),
    "open-face-pineapple": Game("Pineapple Open-Face", "no-limit", 3),
    "horse": Game("HORSE", "fixed-limit", 8),
}
LIMITS = ("no-limit", "pot-limit", "fixed-limit")
_SCORED_IN_POINTS = ("chinese", "open-face", "open-face-pineapple")


class Kind(StrEnum):
    """The four things a player can buy. The values are stored, and are the template's keys."""

    BUY_IN = "buy_in"
    REBUY = "rebuy"
    RE_ENTRY = "re_entry"
    ADD_ON = "add_on"

    @property
    def noun(self) -> str:
        return self.replace("_", "-")


@dataclass(frozen=True, slots=True)
class Offer:
    price: int
    chips: int
    fee: int = 0
    bounty: int = 0
    until: int | None = None
    max_per_player: int | None = None


@dataclass(frozen=True, slots=True)
class Template:
    name: str
    currency: Currency
    buy_in: Offer  # Its `until` ends late registration.
    levels: tuple[Level, ...]
    description: str = ""
    game: str = "holdem"
    limit: str = "no-limit"
    seats_per_table: int = 9
    rebuy: Offer | None = None
    re_entry: Offer | None = None
    add_on: Offer | None = None
    payouts: Payouts = field(default_factory=Payouts)
    big_blind_ante: bool = False
    hold_after_break: bool = False
    late_penalty: tuple[int, ...] = ()  # Chips lost in level 1, 2, ...; the last figure carries on.

    def offer(self, kind: Kind) -> Offer | None:
        offer: Offer | None = getattr(self, kind)
        return offer

    def with_offer(self, kind: Kind, offer: Offer | None) -> "Template":
        match kind:
            case Kind.BUY_IN:
                return replace(self, buy_in=offer or self.buy_in)
            case Kind.REBUY:
                return replace(self, rebuy=offer)
            case Kind.RE_ENTRY:
                return replace(self, re_entry=offer)
            case Kind.ADD_ON:
                return replace(self, add_on=offer)

    def priced_at(self, price: int) -> "Template":
        """With another buy-in. Other purchases that cost the same as the old one follow it."""
        changed = self
        for kind in Kind:
            if (offer := self.offer(kind)) and offer.price == self.buy_in.price:
                changed = changed.with_offer(kind, replace(offer, price=price))
        return changed

    @property
    def game_title(self) -> str:
        title = GAMES[self.game].title
        return title if self.game in _SCORED_IN_POINTS else f"{self.limit.title()} {title}"


def check_template(template: Template) -> None:
    """Refuse a template that no tournament could run on, or that could not be read once saved."""
    tidy(template.name)
    if template.description.strip():
        tidy(template.description, "description", limits.MESSAGE_LENGTH)
    check_levels(template.levels)
    check_payouts(template.payouts)
    game = GAMES[template.game]
    if not 2 <= template.seats_per_table <= game.seats:
        raise BadInput(f"seats_per_table must be from 2 to {game.seats} for {game.title}.")
    for kind in Kind:
        if offer := template.offer(kind):
            _check_offer(offer, kind, template.currency)
    if max(template.late_penalty, default=0) >= template.buy_in.chips:
        raise BadInput("A latecomer's penalty must be smaller than the starting stack.")


def _check_offer(offer: Offer, kind: Kind, currency: Currency) -> None:
    if offer.chips <= 0:
        raise BadInput(f"The {kind.noun} must give more than 0 chips.")
    if min(offer.price, offer.fee, offer.bounty) < 0:
        raise BadInput(f"The {kind.noun}'s price, fee and bounty cannot be negative.")
    if offer.fee + offer.bounty > offer.price:
        raise BadInput(
            f"The {kind.noun}'s fee and bounty come out of its price, but they add up to"
            f" {currency.text(offer.fee + offer.bounty)} and the price is"
            f" {currency.text(offer.price)}."
        )
    if offer.max_per_player == 0:
        raise BadInput(f"The {kind.noun}'s max_per_player must be at least 1.")
