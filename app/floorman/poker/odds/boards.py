"""Exact equity in games with a board, without visiting each board.

Suits aside, there are only 6,188 boards, so each multiset of ranks is scored once and weighted by
the boards that it stands for. At most one suit can have three cards on a board. For each suit, the
boards on which somebody could have that flush are scored apart, and their weight is moved.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from floorman.poker.cards import Cards
from floorman.poker.games import Game
from floorman.poker.lookup import Ints, nodes, spread_best, table
from floorman.poker.odds.tally import Chances, Floats, counted, shares
from floorman.poker.ranking import Ranking

_BOARD = 5
_CHOOSE = np.array([[comb(have, take) for take in range(_BOARD + 1)] for have in range(5)], float)


@cache
def _counts(size: int) -> Ints:
    """How often each rank is in each multiset of this size."""
    counts: Ints = (nodes().ranks[size][:, :, None] == np.arange(13)).sum(axis=1, dtype=np.int32)
    return counts


@cache
def _sets(size: int) -> tuple[Ints, Ints]:
    """Every set of this many different ranks: as ranks, and as bits."""
    ranks = nodes().ranks[size][_counts(size).max(axis=1) <= 1]
    return ranks, (1 << ranks).sum(axis=1, dtype=np.int32)


@cache
def _parts(size: int) -> Ints:
    """For each board, the nodes of every choice of this many of its ranks."""
    graph = nodes()
    ranks, start = graph.ranks[_BOARD], np.zeros((), np.int32)
    picks = combinations(range(_BOARD), size)
    return np.array([graph.walk(start, ranks.T[list(pick)]) for pick in picks]) - graph.starts[size]


def _multisets(size: int, left: Ints) -> tuple[Ints, Floats]:
    """Those that the cards left of each rank can make, and in how many ways."""
    ways = _CHOOSE[left].ravel().take(_counts(size) + np.arange(13) * (_BOARD + 1)).prod(axis=1)
    possible = ways > 0
    return nodes().ranks[size][possible], ways[possible]


def _plain(game: Game, ranking: Ranking, hole: Cards) -> Ints:
    """The hand's strength, flushes aside, on each of the boards."""
    graph, plain, ranks = nodes(), table(ranking).plain, [card >> 2 for card in hole]
    shared = _BOARD - (game.must_use or 0)
    start = np.arange(graph.starts[shared], graph.starts[shared + 1], dtype=np.int32)
    if game.must_use is None:
        return plain.take(graph.walk(start, ranks))
    picks = set(combinations(sorted(ranks), game.must_use))
    best = np.max([plain.take(graph.walk(start, pick)) for pick in picks], axis=0)
    strengths: Ints = best.take(_parts(shared)).max(axis=0)
    return strengths


def _flushes(game: Game, own: list[int]) -> Ints:
    """The best flush with these bits of a suit, for each set of that suit's ranks on the board."""
    suited, boards = table(game.ranking).suited, np.arange(1 << 13, dtype=np.int32)
    if game.must_use is None:
        return suited.take(boards | sum(own))
    best, (_, played) = np.zeros(1 << 13, np.int32), _sets(_BOARD - game.must_use)
    for pick in combinations(own, game.must_use):
        best[played] = np.maximum(best[played], suited.take(played | sum(pick)))
    spread_best(best)
    return best


def exact(game: Game, hands: Sequence[Cards], board: Cards, stub: Sequence[int]) -> list[Chances]:
    graph, to_come = nodes(), _BOARD - len(board)
    first, count = graph.starts[_BOARD], len(graph.ranks[_BOARD])
    have = np.zeros((13, 4), np.int32)
    have.ravel()[list(stub)] = 1
    left = have.sum(axis=1, dtype=np.int32)
    so_far = graph.walk(np.zeros(1, np.int32), [card >> 2 for card in board])

    ranks, ways = _multisets(to_come, left)
    weights = np.zeros(count)
    weights[graph.walk(so_far, ranks.T) - first] = ways
    plain = [_plain(game, game.ranking, hole) for hole in hands]
    boards: list[Ints] = []
    moved: list[Floats] = []
    highs: list[list[Ints]] = [[] for _ in hands]

    for suit in range(4):
        held = [[1 << (card >> 2) for card in hole if card & 3 == suit] for hole in hands]
        most = max(map(len, held))
        if game.must_use is not None and most < game.must_use:
            continue
        dealt = [1 << (card >> 2) for card in board if card & 3 == suit]
        flushes = [_flushes(game, own) for own in held]
        gone = int((1 << np.flatnonzero(have[:, suit] == 0)).sum())
        for size in range(max(_BOARD - (game.must_use or most) - len(dealt), 0), to_come + 1):
            suited, bits = _sets(size)
            possible = bits & gone == 0
            suited, bits = suited[possible], bits[possible] | sum(dealt)
            others, ways = _multisets(to_come - size, left - have[:, suit])
            if not len(suited) or not len(others):
                continue
            start = np.broadcast_to(graph.walk(so_far, suited.T), len(suited))
            where = graph.walk(start[:, None], others.T) - first
            boards.append(where.ravel())
            moved.append(np.tile(ways, len(suited)))
            for high, own_plain, flush in zip(highs, plain, flushes, strict=True):
                high.append(np.maximum(own_plain.take(where), flush.take(bits)[:, None]).ravel())

    for where, ways in zip(boards, moved, strict=True):
        weights -= np.bincount(where, ways, count)
    rest = np.flatnonzero(weights)
    every = np.concatenate([rest, *boards])
    won = shares(
        [np.concatenate([own.take(rest), *high]) for own, high in zip(plain, highs, strict=True)],
        [_plain(game, game.low, hole).take(every) for hole in hands] if game.low else [],
    )
    return counted(won, np.concatenate([weights[rest], *moved]))
