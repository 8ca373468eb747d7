"""Changing a tournament's terms, its room and the message on its display."""

from dataclasses import dataclass, replace

from floorman import limits
from floorman.errors import BadInput, Refused
from floorman.names import tidy
from floorman.tournament.events.players import Paid, PurchaseChanged
from floorman.tournament.events.setup import MessageShown, RoomSet, TemplateSet
from floorman.tournament.journal import StepKind
from floorman.tournament.room import Room
from floorman.tournament.rules import tables
from floorman.tournament.rules.clock import carried_clock
from floorman.tournament.rules.draft import Command, Draft
from floorman.tournament.state import Purchase, State
from floorman.tournament.template import Kind, Offer, Template, check_template
from floorman.wording import listed, plural

_PARTS = {
    "levels": ("levels", "big_blind_ante", "hold_after_break"),
    "buy-in": ("buy_in", "currency", "late_penalty"),
    "rebuys": ("rebuy",),
    "re-entries": ("re_entry",),
    "add-ons": ("add_on",),
    "payouts": ("payouts",),
    "name": ("name", "description"),
    "game": ("game", "limit"),
    "table size": ("seats_per_table",),
}


def moves_clock(old: Template, new: Template) -> bool:
    return (old.levels, old.hold_after_break) != (new.levels, new.hold_after_break)


def _buy_in(offer: Offer) -> Purchase:
    return Purchase(Kind.BUY_IN, offer.price, offer.fee, offer.bounty, offer.chips)


def repriceable(state: State, template: Template) -> list[int]:
    """Who bought in on the listed terms, if `template` changes those."""
    old = _buy_in(state.template.buy_in)
    if old == _buy_in(template.buy_in):
        return []
    return [number for number, it in state.entrants.items() if it.purchases[0] == old]


@dataclass(frozen=True, slots=True)
class ChangeTemplate(Command):
    """With `reprice`, the buy-ins already taken were on the new terms all along."""

    template: Template
    reprice: bool = False

    def run(self, draft: Draft) -> str:
        draft.need_unfinished()
        state, old, new = draft.state, draft.state.template, self.template
        check_template(new)
        if new == old:
            return "Nothing changed"
        if new.currency.digits != old.currency.digits and state.entrants:
            raise Refused(
                f"Money has been taken in {old.currency.code},"
                f" which has other decimals than {new.currency.code}."
            )
        repriced = repriceable(state, new) if self.reprice else []
        if repriced and state.hands and new.buy_in.bounty != old.buy_in.bounty:
            raise Refused("Bounties have been won, so those already bought cannot change.")
        if moves_clock(old, new):
            draft.emit(carried_clock(state, new, draft.now))
        draft.emit(TemplateSet(new))
        for entrant in repriced:
            account = state.entrants[entrant].account
            draft.emit(PurchaseChanged(entrant, 0, _buy_in(new.buy_in)))
            if account.paid >= old.buy_in.price:
                draft.emit(Paid(entrant, new.buy_in.price - old.buy_in.price))
            elif account.paid > new.buy_in.price:
                draft.emit(Paid(entrant, new.buy_in.price - account.paid))
        if new.seats_per_table != old.seats_per_table and not state.room:
            tables.refit_tables(draft)
        parts = [
            part
            for part, keys in _PARTS.items()
            if any(getattr(old, key) != getattr(new, key) for key in keys)
        ]
        also = f", and {plural(len(repriced), 'buy-in')} already taken" if repriced else ""
        return f"Changed the {listed(parts)}{also}"


def checked_room(room: Room) -> Room:
    if not 0 < len(room.tables) <= limits.ENTRIES // 2:
        raise BadInput("A room needs at least one table.")
    if sorted(room.breaking_order) != list(range(1, len(room.tables) + 1)):
        raise BadInput("The breaking order must name each table once.")
    for number, table in enumerate(room.tables, start=1):
        if not 2 <= table.seats <= limits.SEATS:
            raise BadInput(f"Table {number} must have from 2 to {limits.SEATS} seats.")
    named = (replace(it, name=tidy(it.name) if it.name.strip() else "") for it in room.tables)
    return replace(room, tables=tuple(named))


@dataclass(frozen=True, slots=True)
class UseRoom(Command):
    """With None, play on as many of the template's tables as it takes."""

    room: Room | None

    def run(self, draft: Draft) -> str:
        draft.need_unfinished()
        room = self.room and checked_room(self.room)
        if room == draft.state.room:
            return "The room is unchanged"
        draft.emit(RoomSet(room))
        tables.refit_tables(draft)
        if room is None:
            return f"Tables of {draft.state.template.seats_per_table}, as many as it takes"
        seats = sum(table.seats for table in room.tables)
        return f"Room of {plural(len(room.tables), 'table')}, {seats} seats"


@dataclass(frozen=True, slots=True)
class ShowMessage(Command):
    """An empty text takes the message down."""

    kind = StepKind.NOTE
    text: str

    def run(self, draft: Draft) -> str:
        text = tidy(self.text, "message", limits.MESSAGE_LENGTH) if self.text.strip() else ""
        if not text and not draft.state.message:
            raise Refused("No message is on the display.")
        draft.emit(MessageShown(text))
        return f"On the display: {text}" if text else "Message taken down"
