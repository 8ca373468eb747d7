"""Pineapple hands that still hold a card to throw away.

Nobody sees the other hands when they discard. Each player is taken to keep the cards that most
often beat one random hand, given the board at that point.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from floorman.poker.cards import Cards
from floorman.poker.games import Game
from floorman.poker.lookup import Ints, table
from floorman.poker.odds.deals import sample
from floorman.poker.odds.tally import Chances, sampled, shares

_RUN_OUTS = 60_000
_FLOPS, _BATCHES, _RUN_OUTS_A_FLOP = 10_000, 20, 96


def _best_keep(
    game: Game, hole: Cards, boards: Ints, run_outs: int, random: np.random.Generator
) -> Ints:
    """For each board so far (given by card and board), the cards to keep, by card and board."""
    strengths, keeps = table(game.ranking).strengths, list(combinations(hole, game.hand_size))
    to_come, unseen = game.board_size - len(boards), [it for it in game.deck if it not in hole]
    drawn = sample(unseen, to_come + game.hand_size, run_outs, random)
    # One set of run-outs serves every board, less those that hold one of its cards.
    known = boards[:, :, None]
    possible = (np.int64(1) << known).sum(axis=0) & (np.int64(1) << drawn).sum(axis=0) == 0
    board = [*known, *drawn[:to_come]]
    theirs = strengths([*board, *drawn[to_come:]])
    scores = [
        (np.sign(strengths([*keep, *board]) - theirs) * possible).sum(axis=-1) for keep in keeps
    ]
    kept: Ints = np.array(keeps, np.int32)[np.argmax(scores, axis=0)].T
    return kept


def keep(game: Game, hole: Cards, board: Cards, random: np.random.Generator) -> Cards:
    # The suits are put in a standard order, so that renaming them cannot tip a close choice.
    def pattern(suit: int) -> list[list[int]]:
        return [sorted(card >> 2 for card in cards if card & 3 == suit) for cards in (hole, board)]

    order = sorted(range(4), key=pattern)
    standard = {card & ~3 | order.index(card & 3): card for card in hole}
    flop = sorted(card & ~3 | order.index(card & 3) for card in board)
    boards = np.array(flop, np.int32).reshape(-1, 1)
    kept = _best_keep(game, tuple(sorted(standard)), boards, _RUN_OUTS, random)[:, 0].tolist()
    return tuple(card for card in hole if card in map(standard.get, kept))


def before_the_flop(
    game: Game, hands: Sequence[Cards], stub: Sequence[int], random: np.random.Generator
) -> list[Chances]:
    """Crazy Pineapple, in which what is kept turns on a flop that has yet to come."""
    seen, strengths = game.board_at_discard, table(game.ranking).strengths
    boards = sample(stub, game.board_size, _FLOPS, random)
    high = []
    for hole in hands:
        kept: Sequence[Ints | int] = hole
        if len(hole) > game.hand_size:
            batches = np.split(boards[:seen], _BATCHES, axis=1)
            kept = list(
                np.hstack([_best_keep(game, hole, it, _RUN_OUTS_A_FLOP, random) for it in batches])
            )
        high.append(strengths([*kept, *boards]))
    return sampled(shares(high, []))
