"""A view of a hand as a hand history, holding only what that viewer saw."""

from collections.abc import Iterator, Sequence

import msgspec
import tomli_w

from floorman.exchange.phh import fields
from floorman.poker import events
from floorman.poker.cards import UNKNOWN, Card, Cards, text
from floorman.poker.dealer import Phase
from floorman.poker.view import HandView


def write_hand(seen: HandView, players: Sequence[str] = (), decimals: int = 0) -> str:
    """A .phh. With `decimals`, chips are units of that decimal."""
    return tomli_w.dumps(_record(seen, players, decimals))


def write_hands(hands: Sequence[tuple[HandView, Sequence[str]]], decimals: int = 0) -> str:
    """A .phhs, from each hand's view and its players' names."""
    return tomli_w.dumps({str(at): _record(*hand, decimals) for at, hand in enumerate(hands, 1)})


def _record(seen: HandView, players: Sequence[str], decimals: int) -> dict[str, object]:
    actions, winners, board = list[str](), list[fields.Winners](), iter(_board(seen))
    for event in _with_tabled_discards(seen):
        actions += _actions(event, board, decimals)
        if isinstance(event, events.Awarded) and event.award.declared:
            halves = (event.award.high, event.award.low)
            high, low = (tuple(share.player + 1 for share in half) for half in halves)
            winners.append(fields.Winners(len(actions), high, low))
        elif isinstance(event, events.BoardNamed) and winners:
            winners[-1] = msgspec.structs.replace(winners[-1], board=text(event.cards))
    record = fields.write_setup(seen.setup, decimals)
    record["actions"] = actions
    if winners:
        record["_winners"] = msgspec.to_builtins(winners)
    if seen.setup.seats:
        record["seats"] = list(seen.setup.seats)
    if players:
        record["players"] = list(players)
    if seen.phase is Phase.OVER:
        record["finishing_stacks"] = [fields.written(it.stack, decimals) for it in seen.players]
    return record


def _board(seen: HandView) -> Cards:
    """As it was last named, but before any pot was declared: the cards must not overrule that."""
    board: Cards = ()
    for event in seen.history:
        match event:
            case events.Dealt():
                board += event.board
            case events.BoardNamed():
                board = event.cards
            case events.Awarded() if event.award.declared:
                break
    return board


def _with_tabled_discards(seen: HandView) -> Iterator[events.Event]:
    """A card thrown from a hand that lay face up is the one that is no longer there."""
    tabled: dict[int, Cards] = {}
    for event in seen.history:
        if isinstance(event, events.Shown):
            tabled[event.player] = event.cards
        elif isinstance(event, events.Discarded) and event.player in tabled:
            kept = (UNKNOWN, *seen.players[event.player].cards)
            gone = tuple(card for card in tabled[event.player] if card not in kept)
            event = events.Discarded(event.player, gone or event.cards)
        yield event


def _actions(event: events.Event, board: Iterator[Card], decimals: int) -> Iterator[str]:
    match event:
        case events.Dealt():
            for player, cards in event.hands:
                yield f"d dh p{player + 1} {text(cards)}"
            if event.board:
                yield f"d db {text(next(board) for _ in event.board)}"
        case events.Folded():
            yield f"p{event.player + 1} f"
        case events.Called():
            yield f"p{event.player + 1} {'pb' if event.kind == 'bring-in' else 'cc'}"
        case events.Raised():
            yield f"p{event.player + 1} cbr {fields.from_chips(event.to, decimals):f}"
        case events.Discarded():
            yield f"p{event.player + 1} sd {text(event.cards)}".rstrip()
        case events.Shown() if event.cards:  # A draw can leave none, which would read as a muck.
            yield f"p{event.player + 1} sm {text(event.cards)}"
        case events.Mucked():
            yield f"p{event.player + 1} sm"
