"""Equity where players have their own cards to come: every deal if that is quick, else a sample."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

import numpy as np

from floorman.errors import BadInput
from floorman.poker.cards import Cards
from floorman.poker.games import Game
from floorman.poker.lookup import Ints, table
from floorman.poker.odds.tally import Chances, Floats, counted, sampled, shares

TRIALS = 100_000
_QUICK = 4_000_000  # Deals times players.


def sample(stub: Sequence[int], cards: int, trials: int, random: np.random.Generator) -> Ints:
    """The top cards of that many shuffles, by card and trial."""
    decks, each = np.repeat(np.array(stub, np.int8), trials).reshape(-1, trials), np.arange(trials)
    for top in range(cards):
        other = random.integers(top, len(stub), trials)
        decks[top], decks[other, each] = decks[other, each], decks[top].copy()
    return decks[:cards].astype(np.int32)


def shares_last_card(game: Game, hands: Sequence[Cards], left: int) -> bool:
    """Whether too few cards are left for a seventh each, so that one is shared (rule D3)."""
    needs = [game.hand_size - len(hole) for hole in hands]
    return game.is_stud and min(needs) > 0 and sum(needs) + 2 > left


def chances(
    game: Game,
    hands: Sequence[Cards],
    board: Cards,
    stub: Sequence[int],
    random: np.random.Generator,
) -> tuple[list[Chances], bool]:
    """Each hand's chances, and whether they are exact."""
    needs = [game.hand_size - len(hole) - len(board) for hole in hands]
    shared = 0
    if not board and shares_last_card(game, hands, len(stub)):
        needs, shared = [need - 1 for need in needs], 1
    if sum(needs) + shared > len(stub):
        raise BadInput(
            f"These hands need {sum(needs) + shared} more cards, and only {len(stub)} are left."
        )
    deals, tried, left = 1, 0, len(stub)
    for need in (*needs, shared):
        # From a short stub, most of the draws tried hold a card that has already gone.
        tried = max(tried, deals * comb(len(stub), need))
        deals, left = deals * comb(left, need), left - need
    exact = max(deals * len(hands), tried) <= _QUICK
    if exact:
        *drawn, common = _every_deal(stub, [*needs, shared])
    else:
        *drawn, common = np.split(
            sample(stub, sum(needs) + shared, TRIALS, random), np.cumsum(needs)
        )
    won = _showdowns(
        game,
        [(*hole, *board, *new, *common) for hole, new in zip(hands, drawn, strict=True)],
        deals if exact else TRIALS,
    )
    return counted(won) if exact else sampled(won), exact


def _every_deal(stub: Sequence[int], needs: Sequence[int]) -> list[Ints]:
    """For each need, its cards by card and deal."""
    used, drawn = np.zeros(1, np.int64), list[Ints]()
    for need in needs:
        choices = np.array(list(combinations(stub, need)), np.int32)
        bits = (np.int64(1) << choices).sum(axis=1)
        old, new = np.nonzero(used[:, None] & bits == 0)
        used = used[old] | bits[new]
        drawn = [*(cards[:, old] for cards in drawn), choices.T[:, new]]
    return drawn


def _showdowns(game: Game, hands: Sequence[Sequence[Ints | int]], deals: int) -> Floats:
    high, low = (
        [np.broadcast_to(table(ranking).strengths(cards), deals) for cards in hands]
        if ranking
        else []
        for ranking in (game.ranking, game.low)
    )
    return shares(high, low)
