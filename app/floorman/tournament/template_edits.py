"""Changes to a template that carry other terms along with them."""

from dataclasses import replace

from floorman.money import Currency
from floorman.planning.levels import level_numbers
from floorman.tournament.template import GAMES, Kind, Offer, Template


def with_game(template: Template, game: str) -> Template:
    """With its usual limit, and no more seats than its deck can serve."""
    if game == template.game:
        return template
    seats = min(template.seats_per_table, GAMES[game].seats)
    return replace(template, game=game, limit=GAMES[game].limit, seats_per_table=seats)


def with_currency(template: Template, currency: Currency) -> Template:
    """The figures stay as they read: 20 dollars become 20 yen, not 2,000."""

    def same(amount: int) -> int:
        return currency.exact(template.currency.decimal(amount), "An amount")

    old = template.payouts
    amounts, step = tuple(map(same, old.amounts)), old.round_to and same(old.round_to)
    new = replace(template, currency=currency, payouts=replace(old, amounts=amounts, round_to=step))
    for kind in Kind:
        if it := template.offer(kind):
            offer = replace(it, price=same(it.price), fee=same(it.fee), bounty=same(it.bounty))
            new = new.with_offer(kind, offer)
    return new


def usual_offer(template: Template, kind: Kind) -> Offer:
    """Terms to start from: the buy-in's, until registration closes or else the first break."""
    buy_in, levels = template.buy_in, template.levels
    breaks = (
        number for number, it in zip(level_numbers(levels), levels, strict=True) if it.is_break
    )
    until = buy_in.until or next(breaks, None)
    if kind is Kind.ADD_ON:
        return Offer(buy_in.price - buy_in.fee - buy_in.bounty, buy_in.chips, until=until)
    return replace(buy_in, until=until)
