"""Turning the strengths of many showdowns into each hand's share of the pot."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from floorman.poker.lookup import Ints

Floats = NDArray[np.float64]

_SURE = 1.96  # Standard errors, for a margin that holds 19 times in 20.


@dataclass(frozen=True, slots=True)
class Chances:
    equity: float
    win: float  # The whole pot.
    tie: float  # A part of it.
    margin: float = 0.0  # On the equity, where it was sampled.


def _split(strengths: Ints) -> tuple[Floats, NDArray[np.bool_]]:
    best = strengths.max(axis=0)
    winning = strengths == best
    return winning / winning.sum(axis=0, dtype=np.int8), best > 0


def shares(high: Sequence[Ints], low: Sequence[Ints]) -> Floats:
    """By hand and showdown. Each sequence holds one array a hand; `low` may be empty."""
    won, _ = _split(np.array(high))
    if not low:
        return won
    low_won, qualified = _split(np.array(low))
    return np.where(qualified, (won + low_won) / 2, won)


def counted(won: Floats, weights: Floats | None = None) -> list[Chances]:
    """Of every showdown there can be, each standing for as many deals as its weight."""
    weights = np.ones(won.shape[1]) if weights is None else weights
    whole, total = won == 1, weights.sum()
    # Not a matrix product, which would wake a pool of threads for a moment's work.
    equity, win, part = (np.einsum("ij,j->i", it, weights) / total for it in (won, whole, won > 0))
    return [
        Chances(*figures)
        for figures in zip(equity.tolist(), win.tolist(), (part - win).tolist(), strict=True)
    ]


def sampled(won: Floats) -> list[Chances]:
    trials = won.shape[1]
    # A hand that never won in the sample could still win 3 times in that many.
    margins = np.maximum(_SURE * won.std(axis=1) / np.sqrt(trials), 3 / trials).tolist()
    return [
        Chances(it.equity, it.win, it.tie, margin)
        for it, margin in zip(counted(won), margins, strict=True)
    ]
