"""Checking the cards that people name against what a hand already knows of them."""

from floorman.errors import Refused
from floorman.poker.cards import UNKNOWN, Card, Cards, check_cards, text
from floorman.poker.events import BoardNamed, Dealt, Discarded, Shown
from floorman.poker.hand import Hand
from floorman.wording import plural


def _check_new(hand: Hand, cards: list[Card] | Cards) -> None:
    """None may have been seen already, unless a draw used up the deck and reshuffled them."""
    reshuffled = hand.game.streets[hand.street].draw and len(hand.stub) <= sum(hand.owed)
    holders = hand.live if reshuffled else range(len(hand.cards))
    seen = [*hand.board, *(card for player in holders for card in hand.cards[player])]
    if not reshuffled:
        seen += [card for pile in hand.discards for card in pile]
    check_cards([*set(seen), *cards], hand.game.deck)


def dealt(hand: Hand, player: int | None, cards: Cards | None) -> Dealt:
    # One burn a street, with the first of its cards.
    burn = (UNKNOWN,) if len(hand.burns) < hand.street else ()
    if cards is None:
        hands = tuple((it, (UNKNOWN,) * owed) for it, owed in enumerate(hand.owed) if owed)
        return Dealt(hands, (UNKNOWN,) * hand.board_owed, burn)
    if player is not None and not 0 <= player < len(hand.owed):
        raise Refused(f"There is no player {player + 1}.")
    owed = hand.board_owed if player is None else hand.owed[player]
    if not 0 < len(cards) <= owed:
        whom = "The board" if player is None else f"Player {player + 1}"
        raise Refused(f"{whom} is due {plural(owed, 'card')}, not {len(cards)}.")
    _check_new(hand, cards)
    return Dealt((), cards, burn) if player is None else Dealt(((player, cards),), (), burn)


def _newly_named(hand: Hand, held: Cards, named: Cards) -> list[Card]:
    """The named cards that stand for unknown ones. Refuses any that cannot be among those held."""
    check_cards(named, hand.game.deck)
    new = [card for card in named if card != UNKNOWN and card not in held]
    if len(new) > held.count(UNKNOWN):
        raise Refused(f"{text(new)} {'is' if len(new) == 1 else 'are'} not among the cards dealt.")
    _check_new(hand, new)
    return new


def _filled(hand: Hand, held: Cards, named: Cards) -> Cards:
    if len(named) != len(held):
        raise Refused(f"There are {len(held)} cards to show, not {len(named)}.")
    new = iter(_newly_named(hand, held, named))
    return tuple(next(new, UNKNOWN) if card == UNKNOWN else card for card in held)


def shown(hand: Hand, player: int, named: Cards | None) -> Shown:
    held = hand.cards[player]
    return Shown(player, held if named is None else _filled(hand, held, named))


def board_named(hand: Hand, named: Cards) -> BoardNamed:
    return BoardNamed(_filled(hand, hand.board, named))


def discarded(hand: Hand, player: int, cards: Cards) -> Discarded:
    street, held = hand.game.streets[hand.street], hand.cards[player]
    if street.discard and len(cards) != street.discard:
        raise Refused(f"Exactly {plural(street.discard, 'card')} must be discarded.")
    if len(_newly_named(hand, held, cards)) + cards.count(UNKNOWN) > held.count(UNKNOWN):
        raise Refused("Those are not the cards held.")
    return Discarded(player, cards)
