"""Counting every hand of a deck by its strength, through the tables that the games use."""

from collections import Counter
from functools import cache
from itertools import chain, combinations
from math import comb

import numpy as np

from floorman.poker.lookup import table
from floorman.poker.ranking import Category


@cache
def _combinations(deck, size):
    """By card and hand. Those of the lowest n cards come first, for any n."""
    flat = np.fromiter(chain.from_iterable(combinations(deck[::-1], size)), np.int8)
    return flat.reshape(-1, size)[::-1].T.copy()


def strengths_of_all(ranking, deck, size):
    """How many hands have each strength."""
    last = min(size - 1, 5)
    tails = _combinations(deck, last)
    counts = Counter()
    for head in combinations(deck, size - last):
        rest = tails[:, : comb(deck.index(head[0]), last)]
        if rest.size:
            found = table(ranking).strengths([*head, *rest.astype(np.int32)])
            values, times = np.unique(found, return_counts=True)
            counts.update(dict(zip(values.tolist(), times.tolist(), strict=True)))
    return counts


def by_category(ranking, counts):
    """From straight flushes down to high cards, in the order of the full deck."""
    totals = Counter()
    for strength, hands in counts.items():
        totals[ranking.order[strength >> 20]] += hands
    return [totals[category] for category in reversed(Category)]
