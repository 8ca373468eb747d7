"""A slow settler that shares no code with the engine: every five tried, every chip walked."""

from collections import Counter
from itertools import combinations, cycle
from math import gcd

from floorman.poker import events

_GROUPS = {
    (1, 1, 1, 1, 1): "high",
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two",
    (3, 1, 1): "trips",
    (3, 2): "house",
    (4, 1): "quads",
}
_USUAL = ("high", "pair", "two", "trips", "straight", "flush", "house", "quads", "both")
_SHORT = ("high", "pair", "two", "trips", "straight", "house", "flush", "quads", "both")
_TRIPS_HIGH = ("high", "pair", "two", "straight", "trips", "house", "flush", "quads", "both")


def _pips(card, low):
    return 1 if low and card // 4 == 12 else card // 4 + 2


def _grouped(five, low):
    groups = sorted(((n, pips) for pips, n in Counter(_pips(it, low) for it in five).items()))[::-1]
    return _GROUPS[tuple(n for n, _ in groups)], [pips for _, pips in groups]


def _high(five, setup):
    kind, pips = _grouped(five, low=False)
    short = setup.game == "short-deck"
    if kind == "high":
        flush = len({card % 4 for card in five}) == 1
        if pips == ([14, 9, 8, 7, 6] if short else [14, 5, 4, 3, 2]):
            pips = [*pips[1:], pips[4] - 1]
        if pips[0] - pips[4] == 4:
            kind = "both" if flush else "straight"
        elif flush:
            kind = "flush"
    order = (_TRIPS_HIGH if setup.trips_beat_straight else _SHORT) if short else _USUAL
    return [order.index(kind), *pips]


def _low(five, setup):
    kind, pips = _grouped(five, low=True)
    if setup.game != "razz" and (kind != "high" or pips[0] > 8):
        return []
    return [-_USUAL.index(kind), *(-it for it in pips)]


def _best(setup, cards, board, low):
    """The hand's value, and the cards played from the highest down."""
    if "omaha" in setup.game:
        fives = [a + b for a in combinations(cards, 2) for b in combinations(board, 3)]
    else:
        fives = combinations(cards + board, 5)
    value = _low if low else _high
    return max(
        (value(five, setup), sorted([(_pips(it, low), it % 4) for it in five], reverse=True))
        for five in fives
    )


def _winners(setup, hands, players):
    top = max(hands[it][0] for it in players)
    winners = [it for it in players if top and hands[it][0] == top]
    if "stud" in setup.game or setup.game == "razz":
        winners.sort(key=lambda it: hands[it][1], reverse=True)
    return winners


def _hand_out(stacks, amount, winners, unit):
    for winner in cycle(winners):
        if not amount:
            return
        stacks[winner] += min(unit, amount)
        amount -= min(unit, amount)


def _paid(setup, history):
    """What each player pushed forward, before any refund, and the dead antes apart."""
    paid, street, dead = [0] * len(setup.stacks), {}, [0] * len(setup.stacks)
    for player, (stack, ante, blind) in enumerate(
        zip(setup.stacks, setup.antes, setup.blinds, strict=True)
    ):
        ante = min(ante, max(stack - blind, 0) if setup.blind_first else stack)
        (dead if setup.dead_antes else paid)[player] = ante
        street[player] = min(blind, stack - ante)
    for event in history:
        if isinstance(event, events.Called):
            street[event.player] += event.chips
        elif isinstance(event, events.Raised):
            street[event.player] = event.to
        elif isinstance(event, events.Gathered):
            paid = [chips + street[player] for player, chips in enumerate(paid)]
            street = dict.fromkeys(street, 0)
    return paid, dead


def settle(setup, history, cards, board, declared=()):
    """The finishing stacks. `declared` maps a pot's players to its high and low winners."""
    paid, dead = _paid(setup, history)
    stacks = [stack - a - b for stack, a, b in zip(setup.stacks, paid, dead, strict=True)]
    folded = {it.player for it in history if isinstance(it, events.Folded)}
    mucked = [it.player for it in history if isinstance(it, events.Mucked)]
    live = tuple(it for it in range(len(paid)) if it not in folded)
    # Each player's first chip, then each player's second, and so on: who could win this one?
    pots = Counter({live: sum(dead)})
    value = gcd(*paid) or 1
    for chip in range(0, max(paid), value):
        payers = [player for player, chips in enumerate(paid) if chips > chip]
        pots[tuple(it for it in payers if it in live)] += len(payers) * value
    halves = [True] if setup.game == "razz" else [False, True][: 1 + ("hi-lo" in setup.game)]
    hands = None
    for players, amount in (+pots).items():
        standing = [it for it in players if it not in mucked] or [max(players, key=mucked.index)]
        if players in declared:
            high, low = map(sorted, declared[players])
        elif len(standing) == 1:
            high, low = standing, []
        else:
            hands = hands or [
                {it: _best(setup, cards[it], board, h) for it in live} for h in halves
            ]
            high, low = [*(_winners(setup, it, standing) for it in hands), []][:2]
        low_half = amount // (2 * setup.unit) * setup.unit if low else 0
        _hand_out(stacks, amount - low_half, high, setup.unit)
        _hand_out(stacks, low_half, low, setup.unit)
    return stacks
