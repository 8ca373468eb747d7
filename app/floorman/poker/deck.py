"""Dealing from the app's own deck, and what happens when it runs short (rules D3 and D6)."""

from random import Random

from floorman.poker.cards import Card, Cards
from floorman.poker.events import Dealt
from floorman.poker.hand import Hand


def shuffled(cards: Cards | list[Card], random: Random) -> Cards:
    deck = list(cards)
    random.shuffle(deck)
    return tuple(deck)


def must_share(hand: Hand) -> bool:
    """Whether stud's last card must be one for all: the burn and the bottom card never play."""
    last = hand.game.is_stud and hand.street + 2 == len(hand.game.streets)
    return last and len(hand.stub) + len(hand.burns) < len(hand.live) + 2


def deal(hand: Hand, random: Random) -> Dealt:
    """Everything that this street is owed."""
    if hand.game.streets[hand.street].draw:
        return _replace_discards(hand, random)
    players = [it for it in hand.live if hand.owed[it]]
    wanted, stub = sum(hand.owed), hand.stub
    short = hand.game.is_stud and len(stub) < wanted + hand.board_owed + 2
    if short:
        stub = shuffled(stub + hand.burns, random)
    first = 1 if hand.street else 0
    last, end = first + wanted, first + wanted + hand.board_owed
    hands = tuple([(it, stub[first + at : last : len(players)]) for at, it in enumerate(players)])
    return Dealt(hands, stub[last:end], stub[:first], stub[end:] if short else None)


def _replace_discards(hand: Hand, random: Random) -> Dealt:
    burn, stub, spare = hand.stub[:1], list(hand.stub[1:]), list[Card]()
    if sum(hand.owed) > len(stub):
        folded = [
            card for it, cards in enumerate(hand.cards) if it not in hand.live for card in cards
        ]
        stub[-1:] = shuffled([*stub[-1:], *burn, *folded], random)
        spare = [card for cards in hand.discards for card in cards]
    hands = []
    for player in hand.live:
        cards, stub = stub[: hand.owed[player]], stub[hand.owed[player] :]
        while len(cards) < hand.owed[player]:
            cards.append(random.choice([it for it in spare if it not in hand.discards[player]]))
            spare.remove(cards[-1])
        if cards:
            hands.append((player, tuple(cards)))
    return Dealt(tuple(hands), (), burn, tuple(stub))
