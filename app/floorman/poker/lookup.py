"""Look-up tables of strengths, built with numpy at first use.

Suits aside, a hand is a multiset of ranks. Each multiset of up to seven is a numbered node, and
`Nodes.next` steps from one to the next by a rank, so a hand's strength is a walk and a look-up.
Flushes are looked up apart, by the thirteen bits of one suit's ranks.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from floorman.poker.cards import Card
from floorman.poker.ranking import Ranking

Ints = NDArray[np.int32]

MOST_CARDS = 7


@dataclass(frozen=True, slots=True, eq=False)
class Nodes:
    starts: tuple[int, ...]  # The nodes of n ranks run from starts[n] to starts[n + 1].
    next: Ints  # By node and rank.
    ranks: tuple[Ints, ...]  # For each size up to five, every node's ranks.

    def of_size(self, size: int) -> slice:
        return slice(self.starts[size], self.starts[size + 1])

    def walk(self, node: Ints, ranks: Iterable[Ints | int]) -> Ints:
        steps = self.next.ravel()
        for rank in ranks:
            node = steps.take(node * 13 + rank)
        return node


@cache
def nodes() -> Nodes:
    # A multiset's key holds each rank's count in three bits.
    shifts = 3 * np.arange(13, dtype=np.int64)
    keys, starts, steps, ranks = np.zeros(1, np.int64), [0, 1], [], []
    for size in range(MOST_CARDS):
        if size <= 5:
            counts = (keys[:, None] >> shifts & 7).ravel()
            every = np.tile(np.arange(13, dtype=np.int32), len(keys))
            ranks.append(np.repeat(every, counts).reshape(len(keys), size))
        keys, where = np.unique(keys[:, None] + (1 << shifts), return_inverse=True)
        steps.append(where.reshape(-1, 13) + starts[-1])
        starts.append(starts[-1] + len(keys))
    return Nodes(tuple(starts), np.concatenate(steps).astype(np.int32), tuple(ranks))


def spread_best(by_bits: Ints) -> None:
    """Give each set of ranks, in place, the best value of any set within it."""
    for rank in range(13):
        halves = by_bits.reshape(-1, 2, 1 << rank)
        np.maximum(halves[:, 0], halves[:, 1], out=halves[:, 1])


class Table:
    """One ranking's strengths: of the best five, or of all there are where there are fewer."""

    def __init__(self, ranking: Ranking) -> None:
        graph = nodes()
        self.plain: Ints = np.zeros(graph.starts[-1], np.int32)
        small = [ranking.strength(ranks) for size in graph.ranks for ranks in size.tolist()]
        self.plain[: len(small)] = small
        for size in range(5, MOST_CARDS):
            level = graph.of_size(size)
            np.maximum.at(self.plain, graph.next[level].ravel(), self.plain[level].repeat(13))
        self.suited: Ints = np.zeros(1 << 13, np.int32)
        if not ranking.low:
            for five in combinations(range(13), 5):
                self.suited[sum(1 << rank for rank in five)] = ranking.strength(five, flush=True)
            spread_best(self.suited)
        # A memoryview gives up one Python int far faster than an array does.
        self._next, self._plain = graph.next.ravel().data, self.plain.data
        self._suited = self.suited.data

    def strength(self, cards: Iterable[Card]) -> int:
        node, suits, steps = 0, [0, 0, 0, 0], self._next
        for card in cards:
            node = steps[node * 13 + (card >> 2)]
            suits[card & 3] |= 1 << (card >> 2)
        suited = self._suited
        return max(
            self._plain[node],
            suited[suits[0]],
            suited[suits[1]],
            suited[suits[2]],
            suited[suits[3]],
        )

    def strengths(self, cards: Iterable[Ints | Card]) -> Ints:
        """Many hands at once. Each item is one card of every hand, and they broadcast."""
        node: Ints = np.zeros((), np.int32)
        bits = np.zeros((), np.int64)
        for card in cards:
            node = nodes().walk(node, [card >> 2])
            bits = bits | _BITS.take(card)
        best: Ints = self.plain.take(node)
        for suit in range(4):
            best = np.maximum(best, self.suited.take(bits >> 13 * suit & 0x1FFF))
        return best


_BITS = np.array([1 << 13 * (card & 3) + (card >> 2) for card in range(52)], np.int64)


@cache
def table(ranking: Ranking) -> Table:
    return Table(ranking)
