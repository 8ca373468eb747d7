"""How five cards rank, under each of the orders that the games use.

A strength is a number, and the larger wins: a category, then the five ranks in the order that
they count. Lows are counted down from a ceiling, so the larger wins there too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from floorman.poker.cards import ACE


class Category(Enum):
    HIGH_CARD = "high card"
    PAIR = "pair"
    TWO_PAIR = "two pair"
    TRIPS = "three of a kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full house"
    QUADS = "four of a kind"
    STRAIGHT_FLUSH = "straight flush"


_C = Category
_BY_GROUPS = {
    (4,): _C.QUADS,
    (3, 2): _C.FULL_HOUSE,
    (3,): _C.TRIPS,
    (2, 2): _C.TWO_PAIR,
    (2,): _C.PAIR,
}
_CEILING = 1 << 24
NO_HAND = 0


@dataclass(frozen=True, slots=True, eq=False)
class Ranking:
    order: tuple[Category, ...]  # Weakest first, as high hands go.
    wheel: tuple[int, ...] = (ACE, 3, 2, 1, 0)  # The straight in which the ace plays low.
    low: bool = False  # The lowest wins; aces are low, and straights and flushes do not count.
    worst: int | None = None  # The highest rank that a low may hold, where it must qualify.

    def arrange(self, ranks: Sequence[int], flush: bool) -> tuple[Category, list[int]]:
        """The category of up to five ranks, and those ranks from the most telling down."""
        shift = self.low
        ordered = sorted(ranks, key=lambda it: (ranks.count(it), (it + shift) % 13), reverse=True)
        groups = tuple(n for it in dict.fromkeys(ordered) if (n := ranks.count(it)) > 1)
        if groups or self.low or len(ranks) < 5:
            return _BY_GROUPS.get(groups, _C.HIGH_CARD), ordered
        wheel = tuple(ordered) == self.wheel
        if wheel or ordered[0] - ordered[4] == 4:
            return _C.STRAIGHT_FLUSH if flush else _C.STRAIGHT, ordered[wheel:] + ordered[:wheel]
        return _C.FLUSH if flush else _C.HIGH_CARD, ordered

    def strength(self, ranks: Sequence[int], flush: bool = False) -> int:
        category, ordered = self.arrange(ranks, flush)
        value = self.order.index(category)
        for place in range(5):
            value = value << 4 | (
                (ordered[place] + self.low) % 13 + 1 if place < len(ordered) else 0
            )
        if not self.low:
            return value
        unpaired = category is _C.HIGH_CARD and len(ranks) == 5
        if self.worst is not None and not (unpaired and ordered[0] <= self.worst):
            return NO_HAND
        return _CEILING - value


def _short(*middle: Category) -> Ranking:
    order = (_C.HIGH_CARD, _C.PAIR, _C.TWO_PAIR, *middle, _C.FULL_HOUSE, _C.FLUSH, _C.QUADS)
    return Ranking((*order, _C.STRAIGHT_FLUSH), wheel=(ACE, 7, 6, 5, 4))


HIGH = Ranking(tuple(Category))
SHORT = _short(_C.TRIPS, _C.STRAIGHT)
SHORT_TRIPS_HIGH = _short(_C.STRAIGHT, _C.TRIPS)
ACE_TO_FIVE = Ranking(tuple(Category), low=True)
EIGHT_OR_BETTER = Ranking(tuple(Category), low=True, worst=6)
