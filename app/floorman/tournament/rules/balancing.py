"""Proposing and making the moves that keep tables even and few (rules C2, C3 and C4)."""

from dataclasses import dataclass
from typing import Literal

from floorman.errors import Refused
from floorman.tournament.events.seats import CallSet, Seated
from floorman.tournament.journal import mention
from floorman.tournament.room import Call, Table
from floorman.tournament.rules import tables
from floorman.tournament.rules.draft import Command, Draft
from floorman.tournament.rules.seating import seat_text
from floorman.tournament.state import State
from floorman.wording import listed


@dataclass(frozen=True, slots=True)
class Proposal:
    kind: Literal["seat", "close", "break", "final", "move"]
    source: int = 0
    target: int = 0


def movable(state: State, table: Table) -> list[int]:
    return [who for who in table.players if not state.entrants[who].locked]


def propose(state: State) -> Proposal | None:
    """The next thing that the tables need, if anything."""
    if state.finish or not state.tables:
        return None
    order = tables.breaking_order(state)
    if sum(table.count for table in order) < state.players_left:
        return None if tables.room_is_full(state) else Proposal("seat")
    if len(order) == 1:
        return None
    first = next((table for table in order if not table.count), order[0])
    if state.players_left <= tables.capacity(order) - len(first.seats):
        if not first.count:
            return Proposal("close", first.number)
        return Proposal("final" if len(order) == 2 else "break", first.number, order[-1].number)
    sources = [table for table in order if movable(state, table)]
    targets = [table for table in reversed(order) if None in table.seats]
    if not sources or not targets:
        return None
    fullest = max(sources, key=lambda table: table.count)
    shortest = min(targets, key=lambda table: table.count)
    if fullest.count - shortest.count < 2:
        return None
    return Proposal("move", fullest.number, shortest.number)


def drop_stale_call(draft: Draft) -> None:
    """Take an announcement down once its move is made, or is no longer the one needed."""
    state = draft.state
    if call := state.call:
        proposal = propose(state)
        source, target = state.tables.get(call.source), state.tables.get(call.target)
        uneven = source and target and source.count - target.count > 1 and target.vacancies
        if not (uneven and proposal and proposal.kind == "move"):
            draft.emit(CallSet(None))


@dataclass(frozen=True, slots=True)
class Balance(Command):
    """Accept every proposal. With `announce`, the next big blind moves, not a random player."""

    announce: bool = False

    def run(self, draft: Draft) -> str:
        state = draft.state
        done: list[str] = []
        while proposal := propose(state):
            if proposal.kind == "move" and self.announce:
                call = Call(proposal.source, proposal.target)
                if call != state.call:
                    draft.emit(CallSet(call))
                done.append(
                    f"The next big blind at table {call.source} moves to table {call.target}"
                )
                break
            done.append(_carry_out(draft, proposal))
        if len(done) > 4:
            done[3:] = [f"and {len(done) - 3} more changes"]
        return "; ".join(done) or "No moves are needed"


def as_preferred(state: State, now: int, *, at_random: bool) -> Balance:
    """Before the start there is no big blind to move."""
    return Balance(announce=not at_random and state.phase(now) == "running")


@dataclass(frozen=True, slots=True)
class CancelCall(Command):
    def run(self, draft: Draft) -> str:
        if not draft.state.call:
            raise Refused("No move has been announced.")
        draft.emit(CallSet(None))
        return "The announced move is called off"


def _carry_out(draft: Draft, proposal: Proposal) -> str:
    state, random = draft.state, draft.random
    if proposal.kind == "seat":
        queue = tables.waiting(state)
        tables.draw_seats(draft, queue, announced=True)
        return f"Seated {listed([mention(it) for it in queue if state.entrants[it].seat])}"
    source = state.tables[proposal.source]
    if proposal.kind == "move":
        equals = [it for it in state.tables.values() if it.count == source.count]
        who = random.choice([who for table in equals for who in movable(state, table)])
        seat = random.choice(state.tables[proposal.target].vacancies)
        draft.emit(Seated(who, seat, announced=True))
        return f"{mention(who)} moves to {seat_text(state, seat)}"
    standing = tables.close_table(draft, source)
    if proposal.kind == "close":
        return f"Table {source.number} closed"
    if proposal.kind == "final":
        standing += tables.stand_up(draft, movable(state, state.tables[proposal.target]))
    tables.draw_seats(draft, standing, announced=True)
    if proposal.kind == "final":
        return f"Final table drawn at {state.tables[proposal.target].title}"
    return f"Table {source.number} broken, {len(standing)} moved"
