"""Odds and showdowns, put as a host would tell them to the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from floorman.poker.cards import Card, Cards, rank
from floorman.poker.games import Game
from floorman.poker.odds.deals import shares_last_card
from floorman.poker.odds.equity import HandOdds, odds, pot_shares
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
    part_outs: int  # How many of those would win only a part of the pot.
    leads: bool  # It wins something or, with cards to come, is the favourite.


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
    favourites = _favourites(found.hands)
    tip = _one_or_more([names[at] for at in favourites], "is the favourite", "are level")
    if not comparable:
        verdict, why = tip, "Add the rest of the cards to see who wins."
    else:
        verdict, why = _verdict(game, names, high, low, showdown), _why(highs, high, board)
        if low:
            why += f" For low: {_why(lows, low, board)}"
        elif game.low:
            why += " Nobody has a low." if showdown else " Nobody has a low yet."
        if showdown:
            why += _house_rule(game, highs)
        elif found.exact and found.hands[favourites[0]].chances.win > 1 - 1e-9:
            verdict = f"{names[favourites[0]]} cannot lose"
        elif favourites != high:
            why += f" With the cards to come, {tip}."
    answers, left = {}, len(game.deck) - sum(map(len, (*hands.values(), board, dead)))
    for at, hand in enumerate(found.hands):
        answers[names[at]] = HandAnswer(
            hand.chances,
            tuple(it for it in (highs[at], lows[at]) if it),
            hand.kept,
            hand.outs,
            sum(_share_with(game, playing, board, left, at, card) < 1 for card in hand.outs or ()),
            at in (high + low if showdown else favourites),
        )
    return OddsView(answers, found.exact, showdown, verdict, why)


def _share_with(
    game: Game, hands: list[Cards], board: Cards, left: int, at: int, card: Card
) -> float:
    if game.board_size or shares_last_card(game, hands, left):
        return pot_shares(game, hands, (*board, card))[at]
    return pot_shares(game, [*hands[:at], (*hands[at], card), *hands[at + 1 :]], board)[at]


def _favourites(hands: Sequence[HandOdds]) -> list[int]:
    """Several, where their margins overlap."""
    top = max(hand.chances.equity - hand.chances.margin for hand in hands) - 1e-9
    return [at for at, it in enumerate(hands) if it.chances.equity + it.chances.margin >= top]


def _one_or_more(names: list[str], one: str, more: str) -> str:
    return f"{listed(names)} {one if len(names) == 1 else more}"


def _house_rule(game: Game, hands: list[Made | None]) -> str:
    """What this game does differently, which is usually what the argument is about."""
    if game.must_use:
        return f" Exactly {game.must_use} hole cards play, with {5 - game.must_use} from the board."
    if game.ranking.low:
        return " The lowest hand wins: aces are low, and straights and flushes do not count."
    kinds = {hand.name.split(",")[0] for hand in hands if hand}
    if len(game.deck) < 52 and {"Flush", "Full house"} <= kinds:
        return " In Short Deck a flush beats a full house."
    if len(game.deck) < 52 and {"Straight", "Three of a kind"} <= kinds:
        return " Which of those two is higher is a house rule in Short Deck."
    return ""


def _verdict(game: Game, names: list[str], high: list[int], low: list[int], showdown: bool) -> str:
    def says(players: list[int], one: str, more: str) -> str:
        return _one_or_more([names[at] for at in players], one, more)

    one, more = ("wins", "split") if showdown else ("leads for", "tie for")
    if low and low != high:
        return f"{says(high, one, more)} the high; {says(low, one, more)} the low"
    if not showdown:
        return f"{says(high, 'is ahead', 'are level')} for now"
    return f"{says(high, 'scoops' if game.low else one, more)} the pot"


def _why(hands: list[Made | None], best: list[int], board: Cards) -> str:
    """The winning hand against the nearest loser, down to the card that tells them apart."""
    winner = hands[best[0]]
    assert winner
    others = [hand for at, hand in enumerate(hands) if hand and at not in best]
    if len(best) > 1 and sorted(map(rank, winner.cards)) == sorted(map(rank, board)):
        return f"{winner.name}. The board plays, and suits never break a tie."
    if len(best) > 1:
        return f"{winner.name}, with the same five ranks. Suits never break a tie."
    if not others:
        return f"{winner.name}."
    loser = max(others, key=lambda hand: hand.strength)
    if loser.name != winner.name:
        return f"{winner.name}, over {loser.name[0].lower()}{loser.name[1:]}."
    pairs = zip(map(rank, winner.cards), map(rank, loser.cards), strict=True)
    mine, theirs = next(pair for pair in pairs if pair[0] != pair[1])
    card = _RANKS[mine] if winner.name.startswith("Flush") else f"{_RANKS[mine]} kicker"
    return f"{winner.name} for both; the {card} beats the {_RANKS[theirs]}."
