"""Cards, as numbers from 0 (2♣) to 51 (A♠) that sort by rank and then by suit."""

import re
from collections.abc import Iterable

from floorman.errors import BadInput
from floorman.wording import quoted

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
PIPS = "♣♦♥♠"
ACE = 12
UNKNOWN: Card = -1  # A card that is there, and that the app or the viewer has not seen.

FULL_DECK: Cards = tuple(range(52))
SHORT_DECK: Cards = FULL_DECK[16:]

_NAMED = {rank + suit: 4 * r + s for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}
_TEXT = {card: text for text, card in _NAMED.items()} | {UNKNOWN: "??"}
_SUIT_MARKS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_LONGEST = 1_000


def rank(card: Card) -> int:
    return card >> 2


def ace_low(card: Card) -> int:
    """A number to sort by in which the aces come first."""
    return (card + 4) % 52


def text(cards: Iterable[Card]) -> str:
    """'AhKh'."""
    return "".join(_TEXT[card] for card in cards)


def pretty(card: Card) -> str:
    """'10♠'."""
    return RANKS[rank(card)].replace("T", "10") + PIPS[card & 3]


def read_cards(typed: str, *, unknown: bool = False) -> Cards:
    """Read 'AhKh', 'ah kh' or 'A♥, 10♠'. With `unknown`, '??' is a card too."""
    if len(typed) > _LONGEST:
        raise BadInput(f"{quoted(typed)} is too long to be cards.")
    pairs = [_NAMED.get(typed[at : at + 2]) for at in range(0, len(typed), 2)]
    if None not in pairs:
        return tuple(card for card in pairs if card is not None)
    cards = []
    for word in re.findall(r"(?:10|[^\s,;])[^\s,;]?", typed.translate(_SUIT_MARKS)):
        name = word.replace("10", "T")
        card = _NAMED.get(name[0].upper() + name[1:].lower())
        # Histories may give a rank or a suit alone, which settles nothing.
        if card is None and unknown and re.fullmatch(r"[2-9TJQKA?]\?|\?[cdhs]", name):
            card = UNKNOWN
        if card is None:
            raise BadInput(
                f"{quoted(word)} is not a card. Write a rank and then a suit, such as Ah or 10♠."
            )
        cards.append(card)
    return tuple(cards)


def check_cards(cards: Iterable[Card], deck: Cards = FULL_DECK) -> None:
    """Refuse a card that appears twice, or that the deck does not hold."""
    seen = set()
    for card in cards:
        if card == UNKNOWN:
            continue
        if card in seen:
            raise BadInput(f"{text([card])} appears twice; a deck has no duplicate cards.")
        if card < deck[0]:
            raise BadInput(f"{text([card])} is not in a short deck, which runs from six to ace.")
        seen.add(card)
