"""Odds and showdowns, put as a host would tell them to the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from floorman.poker.cards import Cards, rank
from floorman.poker.games import Game
from floorman.poker.odds.equity import HandOdds, odds
from floorman.poker.odds.tally import Chances
from floorman.poker.showdown import Made, made, winners
from floorman.wording import listed

_RANKS = (*"23456789", "10", "jack", "queen", "king", "ace")


@dataclass(frozen=True, slots=True)
class HandAnswer:
    chances: Chances
    made: tuple[Made, ...]  # What it is now, where it has five cards: its high, then any low.
    kept: Cards | None
    outs: Cards | None
    leads: bool


@dataclass(frozen=True, slots=True)
class OddsView:
    hands: dict[str, HandAnswer]
    exact: bool
    showdown: bool  # No cards are to come.
    verdict: str
    why: str


def odds_view(game: Game, hands: Mapping[str, Cards], board: Cards, dead: Cards) -> OddsView:
    """`hands` are by what the table calls them."""
    found, names = odds(game, list(hands.values()), board, dead), list(hands)
    playing = [hand.kept or hand.cards for hand in found.hands]
    showdown = all(len(it) + len(board) == game.hand_size + game.board_size for it in playing)
    comparable = all(len(it) + len(board) >= 5 for it in playing) and (board or not game.board_size)
    highs = [made(game, game.ranking, it, board) if comparable else None for it in playing]
    lows = [made(game, game.low, it, board) if comparable and game.low else None for it in playing]
    high, low = winners(game, playing, board) if comparable else ([], [])
    if comparable:
        verdict = _verdict(game, names, high, low, showdown)
        why = _why(highs, high)
        if low:
            why += f" For low: {_why(lows, low)}"
        elif game.low:
            why += " Nobody has a low." if showdown else " Nobody has a low yet."
    else:
        verdict, why = _favourite(names, found.hands), "Add the rest of the cards to see who wins."
    answers = {}
    for at, hand in enumerate(found.hands):
        best = tuple(it for it in (highs[at], lows[at]) if it)
        answers[names[at]] = HandAnswer(hand.chances, best, hand.kept, hand.outs, at in high + low)
    return OddsView(answers, found.exact, showdown, verdict, why)


def _favourite(names: list[str], hands: Sequence[HandOdds]) -> str:
    top = max(hand.chances.equity - hand.chances.margin for hand in hands)
    best = [
        name
        for name, it in zip(names, hands, strict=True)
        if it.chances.equity + it.chances.margin >= top - 1e-9
    ]
    return f"{best[0]} is the favourite" if len(best) == 1 else f"{listed(best)} are level"


def _verdict(game: Game, names: list[str], high: list[int], low: list[int], showdown: bool) -> str:
    def who(players: list[int]) -> str:
        return listed([names[at] for at in players])

    def takes(players: list[int], what: str) -> str:
        if not showdown:
            return f"{who(players)} {'leads' if len(players) == 1 else 'tie'} for {what}"
        return f"{who(players)} {'wins' if len(players) == 1 else 'split'} {what}"

    if low and low != high:
        return f"{takes(high, 'the high')}; {takes(low, 'the low')}"
    if not showdown:
        return f"{who(high)} {'is ahead' if len(high) == 1 else 'are level'} for now"
    return f"{who(high)} scoops the pot" if game.low and len(high) == 1 else takes(high, "the pot")


def _why(hands: list[Made | None], best: list[int]) -> str:
    """The winning hand against the nearest loser, down to the card that tells them apart."""
    winner = hands[best[0]]
    assert winner
    others = [hand for at, hand in enumerate(hands) if hand and at not in best]
    if len(best) > 1:
        return f"{winner.name}, with the same five ranks. Suits never break a tie."
    if not others:
        return f"{winner.name}."
    loser = max(others, key=lambda hand: hand.strength)
    if loser.name != winner.name:
        return f"{winner.name}, over {loser.name[0].lower()}{loser.name[1:]}."
    pairs = zip(map(rank, winner.cards), map(rank, loser.cards), strict=True)
    mine, theirs = next(pair for pair in pairs if pair[0] != pair[1])
    return f"{winner.name} for both, and then the {_RANKS[mine]} beats the {_RANKS[theirs]}."
