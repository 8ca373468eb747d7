"""A view of a hand as a hand history, holding only what that viewer saw."""

from collections.abc import Iterator, Sequence

import tomli_w

from floorman.exchange.phh import fields
from floorman.poker import events
from floorman.poker.cards import text
from floorman.poker.dealer import Phase
from floorman.poker.view import HandView


def write_hand(seen: HandView, players: Sequence[str] = (), decimals: int = 0) -> str:
    """A .phh. With `decimals`, chips are units of that decimal."""
    return tomli_w.dumps(_record(seen, players, decimals))


def write_hands(hands: Sequence[tuple[HandView, Sequence[str]]], decimals: int = 0) -> str:
    """A .phhs, from each hand's view and its players' names."""
    return tomli_w.dumps({str(at): _record(*hand, decimals) for at, hand in enumerate(hands, 1)})


def _record(seen: HandView, players: Sequence[str], decimals: int) -> dict[str, object]:
    record = fields.write_setup(seen.setup, decimals)
    record["actions"] = list(_actions(seen, decimals))
    if declared := [award for award in seen.awards if award.declared]:
        record["_winners"] = [
            [[share.player + 1 for share in half] for half in (award.high, award.low)]
            for award in declared
        ]
    if seen.setup.seats:
        record["seats"] = list(seen.setup.seats)
    if players:
        record["players"] = list(players)
    if seen.phase is Phase.OVER:
        record["finishing_stacks"] = [fields.written(it.stack, decimals) for it in seen.players]
    return record


def _actions(seen: HandView, decimals: int) -> Iterator[str]:
    board = iter(seen.board)  # As it was named in the end, if it was dealt unseen.
    for event in seen.history:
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
            case events.Shown():
                yield f"p{event.player + 1} sm {text(event.cards)}"
            case events.Mucked():
                yield f"p{event.player + 1} sm"
