"""Carrying a division of the pool over to another pool, or to percents."""

from collections.abc import Sequence
from decimal import Decimal

from floorman.planning.payouts import Payouts, field_shares, prizes


def scaled(amounts: Sequence[int], total: int, step: int) -> tuple[int, ...]:
    """In the same proportions and multiples of `step`, adding up to `total` (rule C11)."""
    # Largest first, so that an amount which rounds to nothing cannot shift the places below it.
    order = sorted(range(len(amounts)), key=lambda place: -amounts[place])
    weights = Payouts(percent=tuple(Decimal(amounts[place]) for place in order))
    parts = prizes(weights, total, entries=0, people=len(order), buy_in=0, unit=step)
    by_place = dict(zip(order, parts, strict=False))
    return tuple(by_place.get(place, 0) for place in range(max(by_place, default=-1) + 1))


def as_percent(amounts: Sequence[int]) -> tuple[Decimal, ...]:
    """Best first, and in hundredths that add up to 100."""
    parts = scaled(sorted(amounts, reverse=True), 10_000, 1)
    return tuple(Decimal(part) / 100 for part in parts)


def field_percent(entries: int) -> tuple[Decimal, ...]:
    return as_percent([round(share * 10_000) for share in field_shares(entries)])
