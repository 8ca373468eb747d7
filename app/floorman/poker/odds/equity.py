"""The odds of some hands against each other: checking the question and choosing the method."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from floorman.errors import BadInput
from floorman.poker.cards import Cards, check_cards, text
from floorman.poker.games import Game
from floorman.poker.odds import boards, deals, discards
from floorman.poker.odds.tally import Chances
from floorman.poker.showdown import winners
from floorman.wording import listed, plural

# The same question always gets the same answer, sampled or not.
_SEED = 52


@dataclass(frozen=True, slots=True)
class HandOdds:
    cards: Cards
    chances: Chances
    kept: Cards | None  # The cards that play, where a discard was chosen for the player.
    outs: Cards | None  # Next cards that would win more of the pot than the hand does now.


@dataclass(frozen=True, slots=True)
class Odds:
    exact: bool
    hands: tuple[HandOdds, ...]


def board_sizes(game: Game) -> list[int]:
    """Stud's one card is the one that is shared when the deck runs short."""
    sizes = sorted({0, *accumulate(street.board for street in game.streets)})
    return [0, 1] if game.is_stud else sizes


def hand_sizes(game: Game, board: int) -> range:
    """The cards that a hand may be given, with this many on the board."""
    if game.is_stud and board:
        return range(game.hand_size - 1, game.hand_size)
    if not game.board_size:
        return range(1, game.hand_size + 1)
    dealt = len(game.face_up)
    undecided = dealt > game.hand_size and board <= game.board_at_discard
    return range(game.hand_size, (dealt if undecided else game.hand_size) + 1)


def check_deal(game: Game, hands: Sequence[Cards], board: Cards, dead: Cards = ()) -> None:
    if len(board) not in (sizes := board_sizes(game)):
        if not game.board_size:
            raise BadInput(f"{game.title} has no board.")
        allowed = listed([str(size) for size in sizes], "or")
        raise BadInput(f"A board has {allowed} cards, but {text(board)} has {len(board)}.")
    held = hand_sizes(game, len(board))
    for hole in hands:
        if len(hole) not in held:
            wanted = (
                f"{held[0]} to {held[-1]}" if len(held) > 2 else listed([*map(str, held)], "or")
            )
            when = (
                " once the discard is made"
                if len(game.face_up) > held[-1] and game.board_size
                else ""
            )
            raise BadInput(
                f"A hand of {game.title} takes {wanted} cards{when},"
                f" but {text(hole) or 'one'} has {plural(len(hole), 'card')}."
            )
    check_cards([*(card for hole in hands for card in hole), *board, *dead], game.deck)


def odds(game: Game, hands: Sequence[Cards], board: Cards = (), dead: Cards = ()) -> Odds:
    if not 2 <= len(hands) <= game.seats:
        raise BadInput(f"Odds in {game.title} take from 2 to {game.seats} hands, not {len(hands)}.")
    check_deal(game, hands, board, dead)
    out = {*(card for hole in hands for card in hole), *board, *dead}
    stub, random = [card for card in game.deck if card not in out], np.random.default_rng(_SEED)
    if len(stub) < (wanted := game.board_size - len(board)):
        raise BadInput(f"The board needs {wanted} more cards, and only {len(stub)} are left.")
    playing, exact = list(hands), True
    undecided = [at for at, hole in enumerate(hands) if len(hole) > game.hand_size]
    if not game.board_size:
        chances, exact = deals.chances(game, hands, board, stub, random)
    elif undecided and len(board) < game.board_at_discard:
        chances, exact = discards.before_the_flop(game, hands, stub, random), False
    else:
        for at in undecided:
            playing[at] = discards.keep(game, hands[at], board, np.random.default_rng(_SEED))
        chances = boards.exact(game, playing, board, stub)
    outs = _outs(game, playing, board, stub)
    return Odds(
        exact,
        tuple(
            HandOdds(hole, chances[at], None if playing[at] == hole else playing[at], outs[at])
            for at, hole in enumerate(hands)
        ),
    )


def pot_shares(game: Game, hands: Sequence[Cards], board: Cards) -> list[float]:
    """Each hand's part of the pot, were they shown down as they stand."""
    halves = [half for half in winners(game, hands, board) if half]
    return [
        sum(1 / len(half) for half in halves if at in half) / len(halves)
        for at in range(len(hands))
    ]


def _outs(game: Game, hands: list[Cards], board: Cards, stub: list[int]) -> list[Cards | None]:
    """None for a hand that has the whole pot, has no card to come, or cannot yet be compared."""
    found: list[Cards | None] = [None] * len(hands)
    shared_next = not board and all(len(hole) == game.hand_size - 1 for hole in hands)
    shared_next &= deals.shares_last_card(game, hands, len(stub))
    if game.board_size or shared_next:
        if shared_next or 0 < len(board) < game.board_size:
            now = pot_shares(game, hands, board)
            after = {card: pot_shares(game, hands, (*board, card)) for card in stub}
            for at, share in enumerate(now):
                if share < 1:
                    found[at] = tuple(card for card in stub[::-1] if after[card][at] > share)
        return found
    for at, hole in enumerate(hands):
        others = hands[:at] + hands[at + 1 :]
        if board or not 4 <= len(hole) < game.hand_size or min(map(len, others)) < 5:
            continue
        share = pot_shares(game, [hole, *others], ())[0] if len(hole) > 4 else 0
        if share < 1:
            better = (
                it for it in stub[::-1] if pot_shares(game, [(*hole, it), *others], ())[0] > share
            )
            found[at] = tuple(better)
    return found
